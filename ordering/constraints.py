"""What an author demands of an order."""

from typing import NamedTuple


class Constraints(NamedTuple):
    """Demands by item id. `adjacent` means directly after; `together` one unbroken run, in any order."""

    first: str | None = None
    last: str | None = None
    before: tuple[tuple[str, str], ...] = ()
    adjacent: tuple[tuple[str, str], ...] = ()
    together: tuple[tuple[str, ...], ...] = ()

    @property
    def ids(self) -> frozenset[str]:
        """Every id that a constraint names."""
        ends = (end for end in (self.first, self.last) if end is not None)
        return frozenset(ends).union(*self.before, *self.adjacent, *self.together)
