"""A key that is held down repeats, which only a text field wants."""

import pygame

_ONCE = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE)


class HeldKey:
    def __init__(self) -> None:
        self._key: int | None = None
        self._spent = False

    def repeats(self, event: pygame.Event) -> bool:
        """Whether the event only comes of a key that has done its work. Give it every event."""
        if event.type == pygame.KEYDOWN and event.key != self._key:
            self._key, self._spent = event.key, event.key in _ONCE
            return False
        if event.type == pygame.WINDOWFOCUSLOST or (event.type == pygame.KEYUP and event.key == self._key):
            self._key, self._spent = None, False
        return self._spent and event.type in (pygame.KEYDOWN, pygame.TEXTINPUT)

    def spend(self) -> None:
        """It opened or closed something, so neither it nor its letter is for what is there now."""
        self._spent = True
