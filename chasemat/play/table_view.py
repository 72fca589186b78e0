"""All that the players are shown. The TV and their exports are given a TableView and nothing else."""

from typing import ClassVar, NamedTuple

from chasemat.core.frozen import Frozen
from chasemat.core.phrases import percentages
from chasemat.core.prompts import Prompt
from chasemat.play.pages import Page, View


class Chance(NamedTuple):
    name: str
    caught: float
    escaped: float
    undecided: float = 0.0

    @property
    def words(self) -> list[str]:
        return percentages((self.caught, self.escaped, self.undecided))


class Chances(NamedTuple):
    quarries: tuple[Chance, ...]
    rough: int = 0  # the number of chases, while they are too few to trust


class TableView(Frozen):
    """Nothing that can be reached from it is a secret. play/table_feed.py makes these."""

    name: ClassVar[View] = "table"
    page: Page  # it links to every earlier page of the table's
    prompt: Prompt | None = None  # the open question, if it is put to the players
    chances: Chances | None = None  # the odds, if the GM has shared them

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, TableView)
            and (self.prompt, self.chances) == (other.prompt, other.chances)
            and self.page.same_as(other.page)
        )

    def __ne__(self, other: object) -> bool:
        return not self == other


class GmView(Frozen):
    """What an export is given in place of a TableView when the GM asks for the secrets."""

    name: ClassVar[View] = "gm"
    page: Page


EitherView = TableView | GmView
