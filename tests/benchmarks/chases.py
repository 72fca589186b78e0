"""The chases that the benchmark plays, and a window that plays them on a clock of its own."""

import time

import pygame

from chasemat.core.scenario import MAIN_ROUTE, Way, Zone
from chasemat.files.disk.bundled import icon_names
from chasemat.files.scenario.deck_keys import bundled_deck
from chasemat.play.headless import play_out
from chasemat.play.opening import new_chase
from chasemat.ui.app import FRAME, App
from chasemat.ui.first_look import BareWindow
from tests.keyed import scenario_of, sheet_of


def endless(figures, lead=14, weather="light mist"):
    """Nobody hides, gives up or misses a fork, and a catch is always slipped."""
    icons = icon_names()
    common = {"hides": False, "skills": {"track": 99}, "body_save": 8}
    sheets = [
        sheet_of(f"Thief {n + 1}", "fleeing", lead + n, speed_save=1, icon=icons[n], **common)
        for n in range(figures // 4)
    ]
    sheets += [
        sheet_of(f"Guard {n + 1}", "pursuing", n % 6, speed_save=5, icon=icons[n % len(icons)], **common)
        for n in range(figures - len(sheets))
    ]
    land = Zone.of("city streets")
    return scenario_of(
        tuple(sheets), land=land, weather=weather, give_up=10**6, contact="grab", players="both"
    )


def with_ways(figures=24):
    """Three run beside the main route for the whole chase, and each has a quarter of either side."""
    lands = (Zone.of(terrain, 20, known=True) for terrain in ("rooftops", "sewers", "market"))
    ways = tuple(Way(land.terrain.capitalize(), 20, 220, 200, land) for land in lands)
    scenario, names = endless(figures), [MAIN_ROUTE, *(way.name for way in ways)]
    sheets = (sheet.replace(takes=(names[n % 4],)) for n, sheet in enumerate(scenario.figures))
    return scenario.replace(ways=ways, figures=tuple(sheets))


def along_path(map, figures=24):
    """To and fro across the map, for longer than the chase is played."""
    path = tuple((x, y) for row, y in enumerate(range(8, 100, 21)) for x in ((6, 94), (94, 6))[row % 2])
    scenario = endless(figures)
    return scenario.replace(land=scenario.land.replace(map=map.replace(across=400, path=path)))


def in_bands(figures):
    sheets = endless(figures).figures
    land, deck = Zone.of("city streets"), bundled_deck()
    return scenario_of(sheets, rules="increments", land=land, deck=deck, contact="grab", players="both")


class Bench:
    """The real app, with each frame a sixtieth of a second on from the last however long it took."""

    def __init__(self, size):
        self.now = 0.0
        self.app = App(BareWindow(size), clock=lambda: self.now)

    def open(self, scenario, rounds=0, seed=1):
        opened = new_chase(scenario, seed)
        play_out(opened.session, rounds)
        self.app.show_chase(opened)
        self.rest()

    @property
    def chase(self):
        return self.app.screen.chase

    def step(self):
        self.now += FRAME
        began = time.perf_counter()
        self.app.step()
        return time.perf_counter() - began

    def rest(self, frames=45):
        """As long as a quick GM waits between rounds."""
        for _ in range(frames):
            self.step()

    def press(self, key=pygame.K_SPACE, mod=0):
        """Until the engine has answered."""
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode="", scancode=0))
        self.app.step()
        while self.chase.sent:
            time.sleep(0.0002)
            self.app.step()

    def slide(self):
        """Play on, and time each frame in which the ground moves."""
        self.press()
        times = []
        while self.chase.stage.playing:
            ground = self.chase.stage.shot.camera.ground
            page = self.chase.stage.shot.page
            took = self.step()
            shot = self.chase.stage.shot
            if shot.camera.ground != ground and shot.page is page:
                times.append(took)
        self.rest()
        return times
