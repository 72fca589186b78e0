"""What a figure is: its mind and its size."""

from typing import Literal, get_args

Mind = Literal["thinking", "beast", "mindless"]
Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]

MINDS: tuple[Mind, ...] = get_args(Mind)
SIZES: tuple[Size, ...] = get_args(Size)
