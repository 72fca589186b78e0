"""What a figure is, in a scenario file and in the bestiary."""

import pytest

from chasemat.core.errors import ChaseError
from chasemat.files.library.bestiary import bundled_creature, creatures
from chasemat.files.library.own_figures import OwnFigure, keep_figure, load_own_figures
from chasemat.files.scenario.keyed import Options
from chasemat.files.scenario.writer import write_scenario
from chasemat.rules.increments.keys import RUN

FIFTH = Options("dash", 10)


def chase(keys="", top="rules: dash"):
    return (
        f"{top}\nfigures:\n  - {{name: Hare, side: fleeing}}\n  - name: Ada\n    side: pursuing\n    {keys}\n"
    )


def test_a_mount_is_a_name_in_the_bestiary(read):
    scenario, warnings = read(chase("mount: riding  HORSE"))
    mount = scenario.figures[1].mount
    assert (mount.name, mount.movement, mount.size, mount.hp, mount.ac) == (
        "Riding Horse",
        24,
        "large",
        13,
        11,
    )
    assert (scenario.figures[1].movement, warnings) == (12, ())


def test_a_mount_can_be_like_one_in_the_bestiary(read):
    mount = read(chase("mount: {name: Bess, like: Griffon, hp: 70}")).scenario.figures[1].mount
    assert (mount.name, mount.movement, mount.flies, mount.hp, mount.ac) == ("Bess", 32, True, 70, 12)
    assert read(chase("mount: {like: Warhorse, movement: 90'}")).scenario.figures[1].mount.movement == 9


@pytest.mark.parametrize("top", ["rules: track", "rules: increments", "rules: dash"])
@pytest.mark.parametrize("mount", ["Horse", "Warhorse", "{name: Bess, speed: 30 ft, run: yes, flies: yes}"])
def test_a_mount_is_written_as_briefly_as_it_can_be_and_reads_back(read, folder, top, mount):
    scenario = read(chase(f"mount: {mount}", top)).scenario
    write_scenario(scenario, folder / "again.yaml")
    text = (folder / "again.yaml").read_text(encoding="utf-8")
    assert read(text).scenario == scenario
    assert (f"mount: {mount}\n" in text) or mount.startswith("{")


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("mount: warhose", 'the bestiary has no "warhose". Did you mean "Warhorse"'),
        ("mount: {like: zzz}", 'the bestiary has no "zzz"'),
        ("mount: {name: Bess}", 'a mount needs a "speed"'),
        ("mount: {speed: 60 ft}", 'a mount needs "name"'),
        ("mount: {like: Horse, mount: Pony}", 'key "mount"'),
        ("mount: {like: Horse, at: 3}", 'key "at"'),
        ("mount: [Horse, Pony]", "this is a list"),
        ("mind: clever", "clever"),
        ("size: vast", "vast"),
        ("hands: three", "three"),
    ],
)
def test_a_bad_key_is_refused_with_its_line_and_cause(read, keys, cause):
    with pytest.raises(ChaseError, match=f"chase.yaml, line 6: .*{cause}"):
        read(chase(keys))


@pytest.mark.parametrize(
    ("top", "cause"),
    [
        ("obstacles: [{at: 9, tempts: dogs}]", 'mind "dogs"'),
        ("deck: [{title: A, effect: {gain: 1}, needs: [mind, hnads]}]", 'Did you mean "hands"'),
    ],
)
def test_a_bad_temptation_or_need_is_refused(read, top, cause):
    with pytest.raises(ChaseError, match=f"chase.yaml, line 1: .*{cause}"):
        read(chase(top=top))


def test_an_obstacle_can_change_whom_a_ready_made_one_tempts(read):
    top = "obstacles: [{at: 9, like: Gold}, {at: 10, like: Gold, tempts: all}, {at: 11, tempts: beasts}]"
    assert [each.tempts for each in read(chase(top=top)).scenario.obstacles] == [
        ("thinking",),
        (),
        ("beast",),
    ]


def test_every_creature_says_what_it_is():
    for creature in creatures(FIFTH):
        sheet = creature.sheet(FIFTH, "pursuing")
        assert sheet.mind != "unknown" and (creature.origin != "SRD 5.2" or (sheet.hp and sheet.ac)), (
            sheet.name
        )


@pytest.mark.parametrize(
    ("name", "nature"),
    [
        ("Dire Wolf", ("beast", None, "large", 22, 14)),
        ("Ogre Zombie", ("mindless", True, "large", 85, 8)),
        ("Adult Red Dragon", ("thinking", False, "huge", 256, 19)),
        ("Goblin Warrior", ("thinking", None, "small", 10, 15)),
    ],
)
def test_the_bestiary_has_minds_sizes_and_hit_points(name, nature):
    sheet = bundled_creature(name, FIFTH)
    assert (sheet.mind, sheet.hands, sheet.size, sheet.hp, sheet.ac) == nature


def test_a_remembered_rider_keeps_its_mount_and_the_mounts_saves_follow_the_game(read):
    rider = read(chase("mount: {like: Horse, run: yes, body_save: +3}")).scenario.figures[1]
    keep_figure(OwnFigure(rider, True))
    (kept,), _ = load_own_figures()
    assert kept.sheet == rider and kept.sheet.mount[RUN]
    assert kept.under(None).mount.body_save == 12
