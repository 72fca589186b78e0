"""A battlemat for chase scenes in tabletop role-playing games.

The names in `__all__` are the whole Python API, as docs/commands.md describes it. Every module inside the
package is private, and may change in any release.
"""

from chasemat.api import Chase, load_save, load_scenario, odds, run
from chasemat.core.errors import ChaseError

__all__ = ["Chase", "ChaseError", "load_save", "load_scenario", "odds", "run"]
