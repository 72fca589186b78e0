"""Hit points, armour classes and a figure's own deeds in a scenario."""

import pytest

from chasemat.core.errors import ChaseError
from chasemat.files.scenario.deed_keys import read_deed, ready_deeds, write_deed
from chasemat.files.scenario.keyed import Options
from chasemat.files.scenario.reader import read_scenario
from chasemat.files.yaml.nodes import Source
from chasemat.files.yaml.reader import read_yaml
from chasemat.files.yaml.style import to_yaml
from chasemat.games import games
from chasemat.play import opening
from chasemat.play.session import Session


def read(tmp_path, deeds):
    path = tmp_path / "chase.yaml"
    figures = f"  - {{name: Hound, side: pursuing}}\n  - name: Hare\n    side: fleeing\n    deeds: {deeds}\n"
    path.write_text(f"rules: dash\ngame: fifth\nfigures:\n{figures}", encoding="utf-8")
    return read_scenario(str(path)).scenario


def test_own_deeds_are_read_and_kept_in_a_save_but_not_shown_to_the_table(tmp_path):
    scenario = read(
        tmp_path, "[misty step, {like: Web, name: Silk, dc: 16}, {name: Bow, attack: +5, hit: {damage: 1d8}}]"
    )
    step, silk, bow = scenario.figures[1].deeds
    assert (step.cost, step.targets, bow.kind, bow.trial.attack) == ("bonus action", 0, "shot", 5)
    assert (silk.effect.condition.name, silk.trial.save[0].dc, silk.trial.again[0].dc) == ("Silk", 16, 16)
    session = Session.start(scenario, 1)
    session.save_to(tmp_path / "a.chase")
    session.close()
    moment = opening.look_at(tmp_path / "a.chase").session.moment
    assert (moment.state.scenario, moment.table.state.figures[1].sheet.deeds) == (scenario, ())


@pytest.mark.parametrize("name", list(games()))
def test_every_ready_made_deed_is_written_and_read_back(name, tmp_path):
    options, path = Options(save_dc=games()[name].save_dc, named_game=name), tmp_path / "deed.yaml"
    for deed in ready_deeds(options.game):
        path.write_text(to_yaml(write_deed(deed, options.keys)), encoding="utf-8")
        assert read_deed(read_yaml(Source(path)), options.game) == deed


@pytest.mark.parametrize(
    ("deeds", "cause"),
    [
        ("[Sleap]", "Did you mean"),
        ("[{attack: +3}]", 'needs "name"'),
        ("[{name: A, attack: +3, save: Wisdom 12}]", "Keep one"),
        ("[{name: A, save: Athletics 12}]", "unknown save"),
        ("[{name: A, effect: {damage: 2d7}}]", "no d7"),
        ("[{name: A, otherwise: {damage: 3}}]", "either way"),
        ("[{name: A, save: Wisdom 12, again: yes, effect: {held: 2}}]", "needs a condition"),
        ("[{name: A, attack: +1, again: yes}]", "no save to repeat"),
        ("[{name: A, dc: 12}]", "needs a check or a save"),
        ("[{name: A, cost: reaction}]", "cost"),
        ("[Web, Web]", "two deeds"),
        (f"[{', '.join(f'{{name: D{n}}}' for n in range(11))}]", "at most 10"),
    ],
)
def test_a_bad_deed_is_refused_with_its_line_and_its_cause(tmp_path, deeds, cause):
    with pytest.raises(ChaseError, match=rf"chase\.yaml.*7.*{cause}"):
        read(tmp_path, deeds)
