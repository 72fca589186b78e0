"""A battlemat for chase scenes in tabletop role-playing games.

The names in `__all__` are the whole Python API, as docs/commands.md describes it. Every module inside the
package is private, and may change in any release.
"""

from typing import TYPE_CHECKING, Any

from chasemat.core.errors import ChaseError

if TYPE_CHECKING:
    from chasemat.api import Chase, load_save, load_scenario, odds, run

__all__ = ["Chase", "ChaseError", "load_save", "load_scenario", "odds", "run"]


def __getattr__(name: str) -> Any:
    """The API is loaded at its first use, as the window opens sooner without it."""
    if name not in __all__:
        raise AttributeError(f"module 'chasemat' has no attribute {name!r}")
    from chasemat import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
