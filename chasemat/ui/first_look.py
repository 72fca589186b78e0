"""Opening the GM's window, and showing the mat in it before the rest of the program has been loaded.

Launch is as quick as this module's imports, so it imports nothing that the first picture does not need.
"""

from chasemat.files.library.settings import load_settings
from chasemat.mat.layout import PLAYING
from chasemat.mat.painter import Painter
from chasemat.play.pages import Page
from chasemat.ui.displays.connected import at_launch, gms_display, mirror_awaits
from chasemat.ui.displays.windows import new_window, start_video

SHARE = 0.86  # of its display, that the window takes


class BareWindow:
    """The window before it has a screen or any controls. An `App` takes it over."""

    def __init__(self, size: tuple[int, int] | None = None) -> None:
        start_video()
        self.settings, self.notice = load_settings()
        self.displays = at_launch(self.settings)
        self.may_be_mirrored = mirror_awaits(self.settings, self.displays)
        self.window = new_window("chasemat", SHARE, gms_display(self.settings, self.displays), size)

    def first_look(self, page: Page) -> None:
        """Show the GM's view, as a sketch and then whole, unless a TV may be showing this screen."""
        if not self.may_be_mirrored:
            surface = self.window.get_surface()
            painter = Painter(surface.size, "gm", PLAYING, self.settings.log)
            shot = painter.still(page)
            for paint in painter.sketch, painter.paint:
                paint(surface, shot)
                self.window.flip()
