"""The colours of everything but the scenery, which keeps to darker, quieter tones of its own."""

from chasemat.core.scenario import Players, Side
from chasemat.rules.told import Tone

Color = tuple[int, int, int]

NIGHT: Color = (16, 18, 27)  # the window's background
PANEL: Color = (29, 33, 47)
RAISED: Color = (47, 53, 74)  # buttons and chips
LINE: Color = (84, 93, 124)
INK: Color = (18, 17, 24)  # outlines, and text on bright colours
PAPER: Color = (243, 238, 224)  # text, dice and cards
MUTED: Color = (178, 184, 203)
QUARRY: Color = (255, 184, 64)
PURSUER: Color = (104, 184, 255)
SIGHT: Color = (255, 236, 170)
GOOD: Color = (134, 226, 186)
BAD: Color = (255, 140, 122)
DANGER: Color = (148, 40, 36)  # behind PAPER text
SECRET: Color = (206, 170, 255)  # what the table does not know
FOG: Color = (17, 21, 38)


def side_color(side: Side, players: Players) -> Color:
    """The party is blue whether it flees or pursues. If the players have both sides, the pursuers are."""
    return PURSUER if (side == "fleeing") == (players == "fleeing") else QUARRY


def mix(first: Color, second: Color, share: float) -> Color:
    """`share` of the way from the first colour to the second."""
    (red, green, blue), (to_red, to_green, to_blue) = first, second
    return (
        round(red + (to_red - red) * share),
        round(green + (to_green - green) * share),
        round(blue + (to_blue - blue) * share),
    )


TONES: dict[Tone, Color] = {
    "good": GOOD,
    "bad": BAD,
    "plain": PAPER,
    "notable": SIGHT,
    "faint": MUTED,
    "secret": SECRET,
}
