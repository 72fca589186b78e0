"""The fields of the figure form: what they come to, how some follow others, and pasting a stat block."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from chasemat.core.deeds import MOST_DEEDS, ReadyDeed
from chasemat.core.errors import ChaseError
from chasemat.core.phrases import counted, listed
from chasemat.core.reading import bonuses, movement, values
from chasemat.core.reading.rates import Mode
from chasemat.core.scenario import Sheet
from chasemat.core.skills import ABILITIES
from chasemat.files.library.ready_made import ready_made_for
from chasemat.files.pictures.icons import icon_for
from chasemat.files.pictures.opening import is_picture
from chasemat.files.scenario.deed_keys import read_deeds
from chasemat.files.scenario.figure_keys import figure_keys
from chasemat.files.scenario.figure_numbers import with_abilities, with_chances, with_chances_as_bonuses
from chasemat.files.scenario.keyed import CommonKey, Options, is_used, usual, warnings_of
from chasemat.files.scenario.stats import SAVE_KEYS, deeds_of, typed_stats
from chasemat.files.stat_blocks.block import StatBlock, Unreadable
from chasemat.files.yaml.nodes import Node, NoFile
from chasemat.ui.dialogs.form import Form, Row, words
from chasemat.ui.screen import Host

NEW_FIGURE = "New figure"
_MOST_FATIGUE = 999

# What a stat block replaces, even where it is silent.
_NUMBERS = (
    *(*ABILITIES, *SAVE_KEYS, "skills", "initiative", "run", "stunt", "morale", "flies"),
    *("will_save", "wands_save", "paralysis_save", "spells_save"),
    *("cunning", "passive_perception", "proficiency", "hp", "ac", "mind", "hands", "size"),
)
_OTHER_PARTS = {"hp": "hit points", "ac": "armour class", "size": "size", "mind": "mind"}


class Pasted(NamedTuple):
    words: str
    warnings: list[str]


def is_stat_block(pasted: str) -> bool:
    """Any text of many lines counts as one, so that the GM is told why it cannot be read."""
    from chasemat.files.stat_blocks.reader import is_stored  # the readers are slow to load

    if len(pasted.strip().splitlines()) > 4 or is_stored(pasted):
        return True
    try:
        return len(_parts(_read(pasted))) > 1
    except ChaseError:
        return False


def is_block(path: Path) -> bool:
    """Whether the GM means a stat block by this file."""
    if is_picture(path):
        return False
    from chasemat.files.stat_blocks.reader import is_block_file

    return is_block_file(path)


def block_in(path: Path) -> tuple[StatBlock, str]:
    from chasemat.files.stat_blocks.reader import read_block_file

    return read_block_file(path)


def _read(pasted: str) -> StatBlock:
    from chasemat.files.stat_blocks.reader import read_stat_block

    try:
        return read_stat_block(pasted)
    except Unreadable as refusal:
        raise ChaseError(f"on line {refusal.line}, {refusal}" if refusal.line > 1 else str(refusal)) from None


def _parts(block: StatBlock) -> list[str]:
    skills = len(block.skills)
    parts = {
        "speed" if block.is_speed else "movement": block.pace,
        "abilities": block.abilities,
        "saves": block.saves.words(),
        counted(skills, "skill"): skills,
    }
    return [name for name, found in parts.items() if found]


def _text(key: CommonKey[Any], value: Any) -> str:
    if key.choices:
        return next(word for word, meaning in key.choices.items() if meaning == value)
    return "" if value is None else key.write(value)


class SheetFields(Form):
    """It has a row for the fatigue if it is given one. A subclass lays out the abilities."""

    def __init__(self, app: Host, sheet: Sheet, options: Options, fatigue: int | None) -> None:
        self._sheet, self._options = sheet, options
        self._all = {key.name: key for key in figure_keys(options)}
        self.abilities = [self._all[name] for name in ABILITIES]
        others = [
            key
            for key in self._all.values()
            if key.name not in ABILITIES and key.label and is_used(key, options.keys)
        ]
        self._keys = [*self.abilities, *others]  # in this order, as skills and saves depend on abilities
        self._pace_label = self._all["movement"].label
        self._moves: Mode | None = None
        self._shots: tuple[ReadyDeed, ...] = ()  # the deeds that the last paste gave
        self._pasted: Pasted | None = None  # the last paste, until something else is changed
        rows = [Row(key.name, key.label, words(*key.choices)) for key in others]
        if fatigue is not None:
            rows.append(Row("fatigue", options.keys.labels.get("fatigue", "Fatigue")))
        texts = {key.name: key.shown(sheet) if key.shown else _text(key, sheet[key]) for key in self._keys}
        texts["fatigue"] = str(fatigue)
        super().__init__(app, sheet.name, rows, texts, apart=[Row(k.name, k.label) for k in self.abilities])

    def sheet(self) -> Sheet:
        """Only changed texts are read, as one may be rounded."""
        sheet, changed = self._sheet, {}
        for key in self._keys:
            if self.values[key.label] != self._as_opened[key.label]:
                sheet = sheet.having(key, self.read(key.name, partial(self._value, key, sheet)))
                changed[key.name] = self.values[key.label]
        sheet = with_chances(sheet, changed, self._options)
        sheet = sheet if sheet.skills is self._sheet.skills else with_abilities(sheet)
        return with_chances_as_bonuses(sheet) if changed else sheet

    def fatigue(self) -> int:
        read = partial(values.whole_number, least=0, most=_MOST_FATIGUE)
        return self.read("fatigue", read) if "fatigue" in self.texts() else 0

    def so_far(self) -> Sheet:
        return self.leniently(self.sheet)

    def hint(self) -> str:
        return " ".join(key.hint for key in self._keys if key.hint)

    def _put(self, label: str, value: str) -> None:
        self._set(label, value)
        self._pasted = None
        super()._put(label, value)

    def _set(self, label: str, value: str) -> None:
        """A save at its default follows its ability. A figure that uses its flying speed flies."""
        before = self.so_far()
        self.values[label] = value
        after = self.so_far()
        for key in self._keys:
            following = key.name in SAVE_KEYS and key.label != label and before[key] == usual(key, before)
            if following and usual(key, after) != before[key]:
                self.values[key.label] = key.write(usual(key, after))
        if label == self._pace_label and "flies" in self._all and "fly" in self._modes():
            self._fill(self._all["flies"], "yes" if self.moves == "fly" else "no")

    def _paste(self, pasted: str) -> None:
        """Raises ChaseError, with nothing changed."""
        if not pasted.strip():
            raise ChaseError("there is no text on the clipboard. Copy a whole stat block first.")
        block = _read(pasted)
        texts, warnings = typed_stats(block, self._options)
        if block.pace:  # with a label, if the field would take it for the other kind
            label = "speed " if block.is_speed else "movement "
            texts["movement"] = block.pace if block.is_speed == self._options.in_speed else label + block.pace
        else:
            warnings.insert(0, "it has no speed or movement: type that in.")
        if block.name and self.values["Name"] in (
            "",
            NEW_FIGURE,
            *(each.name for each in ready_made_for(self._options)),
        ):
            texts |= {"name": block.name, "icon": icon_for(block.name) or ""}
        self._moves = None
        shots = read_deeds(Node.of(deeds_of(block, self._options.game), NoFile()), self._options.game)
        replaced, self._shots = {shot.name for shot in (*self._shots, *shots)}, shots
        own = [deed for deed in self._sheet.deeds if deed.name not in replaced]
        self._sheet = self._sheet.replace(deeds=(*own, *shots)[:MOST_DEEDS])
        for key in [*self.abilities, *self._all.values()]:
            if key.name in texts and key.name != "movement":
                self._fill(key, texts[key.name])
            elif key.name in _NUMBERS:
                self._fill(key, _text(key, usual(key, self.so_far())))
        if block.pace:
            self._set(self._pace_label, texts["movement"])
            rates = self.rates()
            if rates.get("fly", 0) > rates.get("walk", 0):  # as in the bestiary
                self.move_by("fly")
        self.ticked = {key.label for key in self._keys if texts.get(key.name)}
        parts = [*_parts(block), *(words for key, words in _OTHER_PARTS.items() if key in block.keys)]
        are = "is one of" if len(shots) == 1 else "are among"
        more = f" {listed([shot.name for shot in shots])} {are} its deeds." if shots else ""
        self._pasted = Pasted(f"Took from the stat block, as ticked: {', '.join(parts)}.{more}", warnings)

    def warnings(self) -> Mapping[str, str]:
        """The warnings that a file would get, by the labels of their fields."""
        keys = [key for key in self._keys if not key.choices and key.name != "portrait"]
        texts = {key.name: self.values[key.label] for key in keys} | {"moves": self.moves or ""}
        if self._options.in_speed:
            texts["speed"] = texts.pop("movement")
        found = warnings_of(keys, texts, self.so_far())
        return {key.label: found[key.name] for key in keys if key.name in found}

    @property
    def moves(self) -> Mode | None:
        modes = self._modes()
        return self._moves if self._moves in modes else next(iter(modes), None)

    def rates(self) -> dict[Mode, float]:
        """Points for each way of moving that the text gives."""
        text, found = self.values[self._pace_label], {}
        for mode in self._modes():
            with suppress(ChaseError):
                found[mode] = self._points(text, mode)
        return found

    def move_by(self, mode: Mode) -> None:
        self._moves = mode
        self._set(self._pace_label, self.values[self._pace_label])

    def _points(self, text: str, mode: Mode | None) -> float:
        return movement.pace(text, self._options.in_speed, mode, by_round=self._options.by_round).points

    def _modes(self) -> list[Mode]:
        try:
            return movement.modes(self.values[self._pace_label])
        except ChaseError:
            return []

    def _fill(self, key: CommonKey[Any], text: str) -> None:
        """It sets the key even if the form has no field for it."""
        if key in self._keys:
            self._set(key.label, text)
        else:
            self._sheet = self._sheet.having(key, self._value(key, self._sheet, text))

    def _value(self, key: CommonKey[Any], so_far: Sheet, text: str) -> Any:
        if key.choices:
            return key.choices[text]
        if key.default is None and text.strip().lower() in ("", "none", *key.blank):
            return None
        if key.name == "movement":
            return self._points(text, self.moves)
        if key.name == "skills":
            abilities = {name: getattr(so_far, name) for name in ABILITIES}
            return bonuses.skills(text, abilities, self._options.in_speed)
        return key.read(text)
