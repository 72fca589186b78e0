"""What the players see on one screen in place of something that has no table's view, such as the editor."""

from functools import partial

import pygame

from chasemat.mat.layout import grid
from chasemat.mat.palette import MUTED
from chasemat.mat.text import lettering
from chasemat.ui.screen import Layer
from chasemat.ui.widgets.keys import key_name
from chasemat.ui.widgets.kinds import Button, Widget


class Cover(Layer):
    covers = True

    def widgets(self) -> list[Widget]:
        app, px = self.app, self.app.px
        row = pygame.Rect(0, 0, px(800), px(80)).move_to(midtop=(app.size[0] // 2, app.size[1] // 2 + px(40)))
        show = Button(row, "Show it", partial(app.close_dialog, self), glyph="eye", key="V")
        if len(app.dialogs) > 1:  # leaving would lose what is in the covered one
            return [show]
        left, right = grid(row, 2, 1, px(10))
        back = Button(right, "Start screen", partial(app.screen.leave, app.show_start), glyph="home")
        return [show.replace(rect=left), back]

    def draw(self, surface: pygame.Surface) -> None:
        px, (x, y) = self.app.px, surface.get_rect().center
        lettering.write(surface, "For the GM's eyes", px(48), bold=True, center=(x, y - px(90)))
        lettering.write(
            surface, "Press V once the players are not looking.", px(28), MUTED, center=(x, y - px(20))
        )

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and key_name(event) == "V":
            self.app.close_dialog(self)
