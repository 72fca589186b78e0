"""Whatever chasemat lets in, from a file or a form, gives a save that opens again."""

import json
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from chasemat.boards.course import Course
from chasemat.core import events as ev
from chasemat.core.errors import ChaseError
from chasemat.core.scenario import Clock, Goal, Obstacle, Zone
from chasemat.files.library.own_figures import load_own_figures
from chasemat.files.saves import writer as save_writer
from chasemat.files.scenario.figure_keys import figure_keys
from chasemat.files.scenario.figure_reader import figure_names
from chasemat.files.scenario.keyed import Options, names
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.scenario.scenario_keys import scenario_keys
from chasemat.files.scenario.writer import write_scenario
from chasemat.play import deeds, edits, opening
from chasemat.play.commands import Edit, Next
from chasemat.play.headless import never
from chasemat.play.planning import cast, changes
from chasemat.play.planning.plan import Plan
from chasemat.rules import RULE_SETS
from chasemat.ui.forms.cards import CardForm
from chasemat.ui.forms.course import CourseObstacleForm
from chasemat.ui.forms.options import OptionsForm, StoryForm
from chasemat.ui.forms.route import ClockForm, GoalForm, LandForm, ObstacleForm
from chasemat.ui.forms.sheet import SheetForm
from tests.chases import RULES, chase, pursuer, quarry, standing
from tests.courses import walls
from tests.files.resealing import put
from tests.files.test_mutations import mutated
from tests.make_save_fixtures import FIXTURES
from tests.window import Window

NAMES = (
    *(
        "\u200b 1",
        "\u200b1",
        "\u0301 2 3",
        "\u200b\u200d 99",
        "\xa0a\u3000 1",
        "e\u0301 1",
        "a  1",
        "a ٣",
        "7",
    ),
    *("x" * 200, "x" * 198 + " 1", "x " + "9" * 198, "\u200b" * 199 + "x", "\u0958" * 100, "a" + " 1" * 99),
    *(
        "null",
        "none",
        "yes",
        "~",
        "#",
        "a: b",
        '"',
        "{}",
        "盗賊 2",
        "שלום\u200f",
        "👩\u200d🦰",
        "\ufeffa",
        "a\xadb",
    ),
)
NUMBERS = (
    *(
        "0",
        "1",
        "2",
        "7",
        "8",
        "12",
        "30",
        "64",
        "99",
        "120",
        "999",
        "1000000",
        "-1",
        "-4",
        "-99",
        "+8",
        "+99",
    ),
    *(
        "0.1",
        "0.01 ft",
        "1 ft",
        "7.5 ft",
        "33 ft",
        "300 ft",
        "1200 ft",
        "1 m",
        "5,000,000 ft",
        "٣",
        "²",
        "1e3",
    ),
)
OTHERS = (
    *("hide +99", "e\u0301 -99, a b +3", "ǅ +1", "İ +1", "\u200ba +1", "Athletics 99 or none 0", "Body save"),
    *("a\nb", "a\tb", "a\u2028b", "a\x00", "no", "red", "#fff"),
)
_SERIAL = count()


def typed(luck):
    return luck.choice(luck.choice((NAMES, NUMBERS, NUMBERS, OTHERS)))


def opens_again(session):
    path = session.writer.path
    session.close()
    again, notices = opening.look_at(path)
    assert (again.header, standing(again), notices) == (session.header, standing(session), ())


def begun(scenario, folder):
    """A refusal here is a failure: what was let in must be playable."""
    return opening.new_chase(scenario, 1, folder / f"{next(_SERIAL)}.chase").session


def play_and_open(scenario, folder):
    """Each figure is copied, split and edited too, since those make new names and store its sheet again."""
    session = begun(scenario, folder)
    for make in (
        lambda state, first: edits.add_several(state, first.sheet, 2),
        lambda state, first: deeds.split(state, first.id, 1),
        lambda state, first: edits.edit_figure(
            state, state.next_id - 1, state.figures[state.next_id - 1].sheet.replace(color="#010203"), 1
        ),
        lambda state, first: Next(),
    ):
        try:
            command = make(session.state, session.state.figures[0])
        except ChaseError:
            continue
        session.do(command, never)
    opens_again(session)


def each_once(scenarios):
    """Much of what is typed changes nothing, or is typed twice."""
    return {repr(scenario): scenario for scenario in scenarios}.values()


def is_written_and_read_back(scenario, folder):
    write_scenario(scenario, folder / "written.yaml", over=lambda old, whole: None)
    read = read_scenario(folder / "written.yaml").scenario
    assert [sheet.name for sheet in read.figures] == [sheet.name for sheet in scenario.figures]


def in_a_file(folder, rules, figure=(), **keys):
    figures = [{"name": "A", "side": "fleeing", **dict(figure)}, {"name": "B", "side": "pursuing"}]
    keys = {"obstacles": walls(4), **keys} if rules == "points" else keys
    text = json.dumps({"rules": rules, **keys, "figures": figures}, ensure_ascii=False)
    put(folder / "chase.yaml", text.replace("\u2028", "\\u2028").encode())
    return read_scenario(folder / "chase.yaml").scenario


def test_a_name_that_is_blank_but_for_its_number(folder):
    play_and_open(read_scenario(FIXTURES / "blank-stem.yaml").scenario, folder)


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_any_name_with_any_number_after_it(folder, name):
    for more in ({}, {"count": 10}, {"count": 3, "pack": "yes"}):
        scenario = in_a_file(folder, "track", {"name": name, **more}, title=name, players="pursuing")
        play_and_open(scenario, folder)
        for number in (1, 2):
            recounted = cast.with_number(scenario, cast.groups(scenario, "fleeing")[0], number)
            opens_again(begun(recounted, folder))
            is_written_and_read_back(recounted, folder)


@pytest.mark.parametrize("rules", RULES)
def test_any_value_of_any_key_in_a_file(folder, rules):
    luck, let_in = Random(1), []
    of_figure = [name for name in figure_names(figure_keys(Options(rules))) if name != "side"]
    of_scenario = sorted(set(names(scenario_keys(RULE_SETS[rules].KEYS))) - {"rules", "figures"})
    for _ in range(200):
        figure = {luck.choice(of_figure): typed(luck)}
        keys = {luck.choice(of_scenario): typed(luck)} if luck.random() < 0.4 else {}
        with suppress(ChaseError):
            let_in.append(in_a_file(folder, rules, figure if not keys or luck.random() < 0.3 else {}, **keys))
    for scenario in each_once(let_in):
        play_and_open(scenario, folder)
    assert len(let_in) > 30


def test_any_mutated_file(folder):
    luck, let_in = Random(7), 0
    for _ in range(150):
        put(folder / "chase.yaml", mutated(luck))
        try:
            scenario = read_scenario(folder / "chase.yaml").scenario
        except ChaseError:
            continue
        play_and_open(scenario, folder)
        let_in += 1
    assert let_in > 10


def forms(app, scenario, take):
    """Each of the editor's forms, ready to be opened. `take` gets the scenario that it leads to."""
    group = cast.groups(scenario, "fleeing")[0]

    def sheet_done(sheet, _):
        take(cast.edited(scenario, group, sheet))

    def edited(edit, new):
        return changes.edited(scenario, edit(changes.state_of(scenario), new).events)

    def part(form, shown, change):
        return lambda: form(app, scenario, shown, lambda new: take(change(new)), True)

    yield from [lambda: SheetForm(app, group.sheet, Options.of(scenario), sheet_done, remember=True)] * 5
    for form in (StoryForm, OptionsForm):
        yield lambda form=form: form(app, scenario, take)
    yield part(LandForm, scenario.land, lambda new: edited(edits.lay_land, new))
    yield part(ClockForm, Clock(5), lambda new: scenario.replace(clock=new))
    if RULE_SETS[scenario.rules].BOARD.allows("obstacle"):
        yield part(GoalForm, Goal(90), lambda new: scenario.replace(goal=new))
        yield part(ObstacleForm, Obstacle(30), lambda new: edited(edits.place_obstacle, new))
        yield part(LandForm, Zone.of("plains", 40), lambda new: edited(edits.set_zone, new))
    if isinstance(RULE_SETS[scenario.rules].BOARD, Course):
        wall, change = scenario.obstacles[0], lambda new: edited(edits.place_obstacle, new)
        yield from [lambda: CourseObstacleForm(app, scenario, wall, lambda new: take(change(new)), False)] * 3
    if scenario.deck:
        yield lambda: CardForm(
            app, scenario, scenario.deck[0], lambda new: take(changes.with_card(scenario, 0, new))
        )


@pytest.mark.parametrize("rules", RULES)
def test_anything_in_any_form(folder, rules):
    luck, let_in = Random(2), []
    plan = Plan(in_a_file(folder, rules, {"count": 2}))
    with Window() as window:
        for _ in range(200):
            choices = forms(window.app, plan.scenario, lambda new: let_in.append(plan.with_options(new)))
            form = luck.choice(list(choices))()
            options = {row.label: tuple(row.options) for row in form._all_rows}
            labels = [label for label in form.values if label != "Portrait"]  # it is never typed
            for label in luck.choices(labels, k=luck.randint(1, 2)):
                form.values[label] = luck.choice(options[label]) if options.get(label) else typed(luck)
            with suppress(ChaseError):
                form.accept()
            assert load_own_figures()[1] is None
    for scenario in each_once(each.finished() for each in let_in):
        play_and_open(scenario, folder)
    assert len(let_in) > 40


@pytest.mark.parametrize(
    "event",
    [ev.Noted("a\x00"), ev.Placed(0, 10**8), ev.FigureEdited(0, quarry(movement=3000), None)],
    ids=["text", "a number", "a sheet"],
)
def test_a_step_that_no_save_can_hold_is_refused_and_play_goes_on(folder, event):
    session = begun(chase().header.scenario, folder)
    before = standing(session)
    with pytest.raises(ChaseError, match="A save cannot hold this: "):
        session.do(Edit((event,)))
    assert standing(session) == before
    session.do(Next())
    opens_again(session)


def test_a_scenario_that_no_save_can_hold_leaves_no_file(folder, home):
    scenario = chase(quarry(movement=3000), pursuer()).header.scenario
    with pytest.raises(ChaseError, match='cannot hold this: the figure "Hare", movement'):
        begun(scenario, folder)
    assert "cannot hold this" in opening.new_chase(scenario).session.saving.unsaved
    assert [*folder.iterdir(), *(home / "chases").iterdir()] == []


def test_a_save_never_grows_too_large_to_open(folder, monkeypatch):
    session = begun(chase().header.scenario, folder)
    path = session.writer.path
    monkeypatch.setattr(save_writer, "MOST_BYTES", size := path.stat().st_size)
    session.do(Next())
    assert (path.stat().st_size, "can hold at most" in session.saving.unsaved) == (size, True)
