"""An evening's chase with every trick in it: five characters on real dice flee nine goblins and a wolf."""

from contextlib import contextmanager

from chasemat.core.prompts import Roll
from chasemat.files.scenario.deed_keys import ready_deeds
from chasemat.games import games
from tests.chases import pursuer, quarry
from tests.gm import made

SEED = 32
PARTY = {"Ysolde": "ranger", "Maelis": "wizard", "Tuck": "rogue", "Hrolf": "fighter", "Dunna": "dwarf"}
# The party's own Haste is for one figure, where the ready-made one takes them all.
HASTE = next(deed for deed in ready_deeds(games()["old-school"]) if deed.name == "Haste").replace(targets=1)
WARREN = made(
    *(
        quarry(
            name, at, movement=6 if icon == "dwarf" else 12, dice="table", control="ask", icon=icon
        ).replace(deeds=(HASTE,))
        for (name, icon), at in zip(PARTY.items(), (24, 23, 22, 21, 21), strict=True)
    ),
    *(pursuer(f"Goblin {n}", 6 - n // 2, morale=7, icon="goblin") for n in range(1, 10)),
    pursuer("Wolf", 1, movement=15, morale=8, icon="wolf"),
    title="Out of the goblin warren",
    terrain="bumpy floor",
    players="fleeing",
)


def play_to(gm, name, this_round):
    """As far as that figure's movement dice. The players roll middling dice, and never hide."""
    for _ in range(100):
        prompt = gm.prompt
        if not prompt:
            gm.press("space")
        elif not isinstance(prompt, Roll):
            gm.choose("Run on" if prompt.purpose == "hide" else "Straight on")
        elif (prompt.purpose, prompt.figure, gm.state.round) == ("movement", gm.figure(name).id, this_round):
            return
        else:
            gm.press(*("32" * prompt.dice)[: prompt.dice] if prompt.sides == 6 else "17", "return")
    raise AssertionError(f"{name} was not asked in round {this_round}")


def play_the_evening(gm, done=lambda trick: None):
    """Returns the clicks that each trick took."""
    clicks = {}

    @contextmanager
    def trick(name):
        before = gm.clicks
        yield
        clicks[name] = gm.clicks - before
        done(name)

    play_to(gm, "Ysolde", 1)
    with trick("Haste"):
        gm.choose("Deed…", "Cast…", "Haste", "Hrolf", "Cast")
    play_to(gm, "Maelis", 1)
    with trick("Burning oil"):
        gm.choose("Deed…", "Drop…", "Burning oil")
    play_to(gm, "Tuck", 1)
    with trick("Rations"):
        gm.choose("Deed…", "Drop…", "Rations")
    play_to(gm, "Hrolf", 1)
    with trick("Carry"):
        gm.choose("Deed…", "Carry…", "Half", "Carry")
    with trick("Gold"):
        gm.pick("Dunna")
        gm.choose("Drop…", "Gold")

    play_to(gm, "Ysolde", 2)
    with trick("Spiked door"):
        gm.choose("Deed…", "Drop…", "Spiked door")

    play_to(gm, "Maelis", 4)
    with trick("Sleep"):
        gm.choose("Deed…", "Cast…", "Sleep", "Cast")

    play_to(gm, "Tuck", 4)
    with trick("Shot"):
        gm.choose("Deed…", "Shoot…", "Drops it")
        if gm.button("Wolf").style != "chosen":
            gm.choose("Wolf")
        gm.choose("Shoot")
    with trick("Morale"):
        gm.pick(gm.state.in_chase("pursuing")[0].name)
        gm.choose("All pursuers", "Morale")
    return clicks
