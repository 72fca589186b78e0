"""What a figure is: its mind and its size, and what a card may need it to have."""

from typing import Literal, get_args

Mind = Literal["thinking", "beast", "mindless", "unknown"]
Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
Need = Literal[
    "mind",  # it thinks
    "instinct",  # it thinks or is a beast, so it can feel pain and fear
    "beast",
    "mindless",
    "hands",
    "no hands",
    "ground",  # it does not fly, though it may ride or swim
    "feet",  # it is on the ground and on its own feet
    "flight",
    "mount",
    "small",  # it is no larger than medium
]

MINDS: tuple[Mind, ...] = get_args(Mind)
SIZES: tuple[Size, ...] = get_args(Size)
NEEDS: tuple[Need, ...] = get_args(Need)


def thinks(mind: Mind) -> bool:
    """A figure whose sheet does not say is taken for a person."""
    return mind in ("thinking", "unknown")


def has_hands(mind: Mind, hands: bool | None) -> bool:
    return thinks(mind) if hands is None else hands


def could_ride(mind: Mind, hands: bool | None) -> bool:
    """Whether it is mounted along with the rest of its side. The party's dog is not."""
    return has_hands(mind, hands) and mind != "beast"


def is_tempted(mind: Mind, tempts: tuple[Mind, ...]) -> bool:
    """`tempts` is an obstacle's. One that names no mind works on everybody."""
    return not tempts or mind in tempts or (thinks(mind) and "thinking" in tempts)
