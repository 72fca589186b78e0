"""The Body and Speed saves, as bonuses or as numbers to reach, and turning the one into the other."""

import re
from typing import NamedTuple

from chasemat.core.reading import values

USUAL_DC = 15


class Saves(NamedTuple):
    body: int | None
    speed: int | None
    bonuses: bool  # or else numbers to reach

    def under(self, save_dc: int | None) -> "Saves":
        """As a chase with this `save_dc` keeps them, with the same chance on a d20."""
        if self.bonuses == (save_dc is not None):
            return self

        def turned(save: int | None) -> int | None:
            if save is None:
                return None
            return min(values.MOST_DC, max(0, USUAL_DC - save)) if save_dc is None else save_dc - save

        return Saves(turned(self.body), turned(self.speed), not self.bonuses)

    def words(self) -> str:
        form = "{} {:+}" if self.bonuses else "{} {}"
        named = ("Body", self.body), ("Speed", self.speed)
        return " and ".join(form.format(name, save) for name, save in named if save is not None)

    def turned_warning(self, save_dc: int | None) -> str | None:
        """What `under` does to them, if anything."""
        turned = self.under(save_dc)
        if turned.bonuses == self.bonuses or not self.words():
            return None
        if self.bonuses:
            return (
                f"{self.words()} are bonuses, and this chase has no save_dc, so they are read against "
                f"DC {USUAL_DC}: {turned.words()} to reach. With a save_dc they stay bonuses."
            )
        return (
            f"{self.words()} are numbers to reach, and this chase has a save_dc, so they are read as "
            f"{turned.words()}, which pass as often."
        )


def armour_class(printed: int, from_d20: bool, to_d20: bool) -> int:
    """One under 10 counts down from 9 where saves are numbers to reach, and up where they are bonuses."""
    if printed >= 10 or from_d20 == to_d20:
        return printed
    return 10 if from_d20 else 19 - printed


def other_saves(five: tuple[int, ...]) -> dict[str, str]:
    """Of the five old-school saves, the three besides Body and Speed, as a figure's keys."""
    return {"wands_save": str(five[1]), "paralysis_save": str(five[2]), "spells_save": str(five[4])}


def is_a_line(text: str) -> bool:
    """Whether this is more than one save's number, with any footnote."""
    return bool(re.search(r"[^\W0-9]|[0-9][ ,/]+[0-9](?![0-9]{2})", without_notes(text)))


def without_notes(text: str) -> str:
    return re.sub(r"\([^()]*\)|[*†‡]", "", text).strip() or text
