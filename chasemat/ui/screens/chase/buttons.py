"""The big button and the odds beside the tray, and the offers that come and go on the toolbar."""

from functools import partial

import pygame

from chasemat.core.phrases import percentages
from chasemat.mat.layout import grid
from chasemat.mat.panels.odds import odds_height, paint_odds
from chasemat.play import deeds
from chasemat.play.fight import has_a_fight
from chasemat.play.morale import morale_due
from chasemat.play.odds.counting import Odds
from chasemat.ui.dialogs.fight import FightSheet
from chasemat.ui.screens.chase import saving
from chasemat.ui.screens.chase.actions import Playing
from chasemat.ui.screens.chase.live import LiveChase
from chasemat.ui.widgets.kinds import Button, Widget, lit

_MOST_IN_TIP = 32  # quarries


def odds_area(chase: LiveChase) -> pygame.Rect:
    side = chase.stage.painter.layout.side
    quarries = sum(each.side == "fleeing" for each in chase.state.figures.values())
    height = chase.app.px(odds_height(quarries))
    return side.move_to(top=side.bottom - height, height=height)


def offers(chase: LiveChase) -> list[Button]:
    foot = chase.stage.painter.layout.foot
    return [*morale_button(chase, foot), *_call_button(chase, foot), *_fight_button(chase, foot)]


def _fight_button(chase: LiveChase, rect: pygame.Rect) -> list[Button]:
    if chase.stage.playing or not (chase.shows_secrets and has_a_fight(chase.state)):
        return []

    def show() -> None:
        chase.app.open_dialog(FightSheet(chase.app, chase.state))

    tip = "Who is there, when the others would come, and how each stands"
    return [Button(rect, "Sheet for the fight", show, glyph="fight", tip=tip)]


def side_buttons(screen: Playing) -> list[Widget]:
    chase, app = screen.chase, screen.chase.app
    px, side, state = app.px, chase.stage.painter.layout.side, chase.state
    big = side.move_to(height=odds_area(chase).top - side.top - px(68))
    left, right = grid(side.move_to(top=big.bottom + px(8), height=px(50)), 2, 1, px(8))
    if state.over and not chase.stage.playing:
        if chase.ending_waits:
            tip = "The table does not know yet that the trail is cold."
            detail = "to the table: click or Space"
            return [
                Button(
                    big, "Show the ending", screen.advance, "primary", "tv", None, detail, tip=tip, size=32
                )
            ]
        # Under the big button's place, so that a last click to skip the ending leaves it on the screen.
        again = left.union(right).move_to(height=px(54))
        export, home = grid(again.move(0, px(60)), 2, 1, px(8))
        return [
            Button(
                big,
                "The chase is over",
                screen.advance,
                detail="Undo, or put a figure back",
                enabled=False,
                size=30,
            ),
            Button(again, "Watch it again", partial(saving.watch, chase), "primary", "play"),
            Button(export, "Export", partial(saving.export, chase), glyph="star"),
            Button(home, "New chase", partial(saving.go_home, chase), glyph="home"),
        ]
    label = "Play on" if state.round > state.played else "Next round" if state.round else "Run!"
    label = "Skip" if chase.stage.playing else label
    deed = big.move_to(left=big.right - px(112), width=px(112))
    big.width -= deed.width + px(8)
    sent = app.feed.chances is not None
    return [
        Button(big, label, screen.advance, "primary", detail="click, Space or clicker", size=36),
        Button(
            left,
            "One turn",
            lambda: screen.advance(whole_round=False),
            glyph="step-on",
            tip="Shift+Space",
            size=20,
        ),
        Button(
            right,
            "Hide odds" if sent else "Show odds",
            chase.send_odds,
            lit(sent),
            "tv",
            tip="Send the odds to the table (U). Not while a quarry is unseen.",
            enabled=chase.may_send_odds,
            size=20,
        ),
        deed_button(screen, deed),
    ]


def morale_button(chase: LiveChase, rect: pygame.Rect) -> list[Button]:
    """In the table's view it waits until the whole side is in sight, since it tells of a loss."""
    moment = chase.update.moment
    if chase.stage.playing or not (due := morale_due(moment)):
        return []
    side = moment.state.figures[due.figures[0]].side
    unseen = any(not each.seen for each in moment.state.figures.values() if each.side == side)
    if unseen and not chase.shows_secrets:
        return []

    def send() -> None:
        if chase.past_skipping:
            chase.send(deeds.roll_morale(moment.state, due.figures))

    tip = f"Roll 2d6 for the {side} side. Whoever has a lower morale than the total gives up."
    return [Button(rect, f"Morale: {due.reason}", send, "chosen", "morale", tip=tip)]


def _call_button(chase: LiveChase, rect: pygame.Rect) -> list[Button]:
    if chase.stage.playing or not (call := chase.call):
        return []
    chance = f"{int(100 * call.chance)}%"
    tip = f"End the chase here. Played out on Auto, each quarry ends this way at least {chance} of the time."

    def send() -> None:
        if chase.past_skipping:  # or a late click on the mat, to skip, might land here
            chase.send(call.edit)

    return [Button(rect, f"Call it: {call.words}", send, "chosen", "flag", tip=tip)]


def deed_button(screen: Playing, rect: pygame.Rect) -> Button:
    tip = "Have a figure drop something, shoot, cast or carry (E). Or click the figure."
    style = lit(bool(screen.deeds.figures))
    return Button(
        rect, "Deed…", screen.deeds.offer, style, tip=tip, enabled=not screen.chase.state.over, size=24
    )


def paint_side(surface: pygame.Surface, chase: LiveChase) -> None:
    """The table's view has the odds only once they have been sent."""
    chances = chase.chances if chase.shows_secrets else chase.app.feed.chances
    if (chances or chase.shows_secrets) and (chase.stage.playing or not chase.state.over):
        paint_odds(surface, odds_area(chase), chances, chase.app.px)


def odds_tip(odds: Odds) -> str:
    lines = []
    for each in odds.figures[:_MOST_IN_TIP]:
        caught, escaped, undecided = percentages(each.shares)
        rest = f", undecided {undecided}" if each.undecided else ""
        lines.append(f"{each.name}: caught {caught}, escapes {escaped}{rest}")
    basis = f"From {odds.chases:,} chases on Auto, give or take {odds.margin:.0%}."
    return "\n".join([*lines, f"It usually ends in round {odds.median_rounds:g}.", basis])
