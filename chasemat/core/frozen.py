"""The base of everything that is never changed in place."""

from typing import TYPE_CHECKING, Any, Self, dataclass_transform

from msgspec import Struct, field


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen(Struct, frozen=True):
    """Like a frozen dataclass, but far quicker to declare, to make and to copy."""

    @classmethod
    def by_default(cls) -> Self:
        """One to read the defaults from, which the class itself does not show. Its other fields are None."""
        return cls(*[None] * (len(cls.__struct_fields__) - len(cls.__struct_defaults__)))

    if TYPE_CHECKING:

        def replace(self, **changes: Any) -> Self:
            """A copy with these fields changed."""

    else:
        replace = Struct.__replace__
