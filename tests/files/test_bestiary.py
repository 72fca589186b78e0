import csv
from textwrap import indent

import pytest

from chasemat.core.scenario import Sheet
from chasemat.core.skills import ABILITIES
from chasemat.files.disk import bundled
from chasemat.files.disk.folders import own_figures_file
from chasemat.files.library.bestiary import corrected_ready_made, creatures, search
from chasemat.files.library.own_figures import OwnFigure, forget_figure, keep_figure, load_own_figures
from chasemat.files.saves.stored import check_sheet
from chasemat.files.scenario.keyed import Options

D20, OLD_SCHOOL = Options(save_dc=15), Options()
LINES = bundled.BESTIARY.read_text(encoding="utf-8").splitlines()
ROWS = list(csv.DictReader(line for line in LINES if not line.startswith("#")))


def modifiers(row):
    return {name[:3]: (int(row[name[:3]]) - 10) // 2 for name in ABILITIES}


def saves(row):
    return {name: int(row.get(f"{name}_save") or bonus) for name, bonus in modifiers(row).items()}


def skills_line(row):
    return f"Skills {row['skills'].title()}\n" if row["skills"] else ""


def printed_in_2014(row):
    cells = " ".join(f"{row[name]} ({bonus:+})" for name, bonus in modifiers(row).items())
    trained = ", ".join(
        f"{name.title()} {saves(row)[name]:+}" for name in ("dex", "con") if row[f"{name}_save"]
    )
    throws = f"Saving Throws {trained}\n" if trained else ""
    return f"Speed {row['speed']}\nSTR DEX CON INT WIS CHA\n{cells}\n{throws}{skills_line(row)}"


def printed_in_2024(row):
    cells = [
        f"{name.title()} {row[name]} {bonus:+} {saves(row)[name]:+}" for name, bonus in modifiers(row).items()
    ]
    table = f"MOD SAVE MOD SAVE MOD SAVE\n{' '.join(cells[:3])}\n{' '.join(cells[3:])}"
    return f"HP 9 (2d8)\nSpeed {row['speed'].title().replace('Ft', 'ft')}\n{table}\n{skills_line(row)}"


@pytest.mark.parametrize("printed", [printed_in_2014, printed_in_2024])
@pytest.mark.parametrize("start", range(0, len(ROWS), 60))
def test_every_creature_is_read_back_from_its_stat_block(read, printed, start):
    rows, text = ROWS[start : start + 60], "save_dc: 15\nfigures:\n- {name: Hare, side: fleeing}\n"
    for row in rows:
        block = f"{row['name']}\nAC 12\n{printed(row).replace('-', '−')}Senses passive Perception 9\n"
        text += f"- name: {row['name']}\n  side: pursuing\n  stats: |\n{indent(block, '    ')}"
    scenario, warnings = read(text)
    assert warnings == ()
    for row, sheet in zip(rows, scenario.figures[1:], strict=True):
        feet = next(int(word) for word in row["speed"].split() if word.isdigit() and word != "0")
        skills = dict(each.rsplit(" ", 1) for each in row["skills"].split(", ") if each)
        assert sheet.movement * 2.5 == feet
        assert (sheet.body_save, sheet.speed_save) == (saves(row)["con"], saves(row)["dex"])
        assert {name: f"{bonus:+}" for name, bonus in sheet.skills.items()} == skills
        assert [getattr(sheet, name) for name in ABILITIES] == list(modifiers(row).values())


def test_every_creature_makes_a_sound_sheet_and_nearly_all_have_an_icon():
    for game in (OLD_SCHOOL, Options("dash", 10)):  # Only in fifth edition does no stock figure replace one.
        sheets = [each.sheet(game, "fleeing") for each in creatures(game) if each.origin == "SRD 5.2"]
        for sheet in sheets:
            check_sheet(sheet)
    assert len(sheets) == len(ROWS) == 330
    assert [sheet.name for sheet in sheets if not sheet.icon] == [
        "Commoner",
        "Doppelganger",
        "Noble",
        "Rust Monster",
    ]


def found(typed, game=D20, own=()):
    return search(typed, creatures(game, own))


def test_the_creatures_that_the_source_package_lacks_or_gets_wrong():
    def sheet(name):
        return found(name)[0].sheet(D20, "pursuing")

    assert [sheet(name).movement for name in ("giant centipede", "giant wasp", "werewolf")] == [12, 20, 12]
    assert sheet("ancient gold dragon").speed_save == 9
    assert [sheet(name).skill("hide") for name in ("giant frog", "shambling mound", "werewolf")] == [4, 3, 4]
    assert sheet("ancient gold dragon").own["proficiency"] == 7
    dashers = [row["name"] for row in ROWS if row["cunning"]]
    assert dashers == ["Assassin", "Spy", "Vampire Familiar", "Vampire Spawn"]


def test_a_creature_has_the_numbers_of_the_game():
    d20, old = (found("assassin", game)[0].sheet(game, "fleeing") for game in (D20, OLD_SCHOOL))
    assert (d20.movement, d20.body_save, d20.speed_save, d20.skill("hide"), d20.initiative) == (
        12,
        2,
        7,
        10,
        4,
    )
    assert (d20.at, d20.control, d20.icon) == (6, "auto", "rogue")
    assert old == d20.replace(body_save=13, speed_save=8)
    goblin = found("goblin", OLD_SCHOOL)[0].sheet(OLD_SCHOOL, "pursuing")
    assert (goblin.movement, goblin.body_save, goblin.speed_save) == (6, 14, 17)
    assert found("goblin warrior")[0].sheet(D20, "pursuing").icon == "goblin"


@pytest.mark.parametrize(
    ("name", "rates"),
    [
        ("eagle", [("fly", 24), ("walk", 4)]),
        ("aboleth", [("swim", 16), ("walk", 4)]),
        ("giant crocodile", [("walk", 12), ("swim", 20)]),
    ],
)
def test_a_creature_chases_at_its_likeliest_rate(name, rates):
    creature = found(name)[0]
    assert list(creature.rates.items()) == rates
    assert [creature.sheet(D20, "fleeing", mode).movement for mode in (None, rates[1][0])] == [
        r for _, r in rates
    ]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        *[("gob", "Goblin"), ("Wolves", "Wolf"), ("harpies", "Harpy"), ("rat", "Rat"), ("horses", "Horse")],
        *[
            ("dragon, red adult", "Adult Red Dragon"),
            ("asassin", "Assassin"),
            ("will o wisp", "Will-o'-Wisp"),
        ],
        *[("undead", "Ghast"), ("liches", "Lich"), ("wyrmling gold", "Gold Dragon Wyrmling")],
    ],
)
def test_the_best_match_comes_first(typed, first):
    assert found(typed)[0].name == first


def test_a_name_that_nobody_has():
    assert found("xyzzy") == []


def test_own_figures_are_remembered_and_stand_in_for_bundled_ones():
    for sheet in (
        Sheet("goblin", "fleeing"),
        Sheet("Zoë", "fleeing"),
        Sheet("Goblin", "fleeing", body_save=11),
    ):
        keep_figure(OwnFigure(sheet, d20=False))
    own, notice = load_own_figures()
    assert ([each.sheet.name for each in own], notice) == (["Goblin", "Zoë"], None)
    (goblin,) = [each for each in found("goblin", own=own) if each.name == "Goblin"]
    assert (goblin.origin, goblin.sheet(D20, "pursuing").body_save) == ("yours", 4)
    assert [each.name for each in corrected_ready_made(D20, own) if each.origin == "yours"] == ["Goblin"]
    assert found("zoe", own=own)[0].name == "Zoë"
    forget_figure("GOBLIN")
    assert found("goblin", own=load_own_figures()[0])[0].origin == "ready-made"


@pytest.mark.parametrize(
    "figures", ["", "3", '[{"d20": true}]', '[{"d20": true, "sheet": {"name": "", "side": "fleeing"}}]']
)
def test_a_damaged_file_of_figures_is_set_aside(figures):
    own_figures_file().parent.mkdir(parents=True, exist_ok=True)
    own_figures_file().write_text(f'{{"format": 1, "figures": {figures}}}')
    assert "is damaged" in keep_figure(OwnFigure(Sheet("Imp", "fleeing"), d20=True))
    assert own_figures_file().with_stem("figures-unread").read_text().endswith(f"{figures}}}")
    assert len(load_own_figures()[0]) == 1
