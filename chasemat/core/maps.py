"""A GM's own map, and how it lies under the route. Its fields are part of the save format."""

from chasemat.core.frozen import Frozen

COPY_PIXELS = 8_000_000  # the most that a picture has
TURNS = (0, 90, 180, 270)
LEAST_ACROSS, MOST_ACROSS = 10, 10_000  # feet


class Map(Frozen):
    picture: str  # a JPEG file, in base64
    across: float | None = None  # feet, along the picture's top edge before any turn. None fills the mat
    turn: int = 0  # degrees clockwise
    band: int = 50  # the middle of the route, in per cent of the way down the turned picture
    fog: bool = True  # the table is shown only what somebody has seen

    def __post_init__(self) -> None:
        sized = self.across is None or LEAST_ACROSS <= self.across <= MOST_ACROSS
        if not (sized and self.turn in TURNS and 0 <= self.band <= 100):
            raise ValueError(f"{self} is out of bounds")
