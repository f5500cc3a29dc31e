"""What an author demands of an order."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ordering.errors import OptionError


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
        if not any(self):
            return frozenset()
        ends = (end for end in (self.first, self.last) if end is not None)
        return frozenset(ends).union(*self.before, *self.adjacent, *self.together)

    def adding(
        self,
        first: str | None = None,
        last: str | None = None,
        before: Iterable[Sequence[str]] = (),
        adjacent: Iterable[Sequence[str]] = (),
        together: Iterable[Sequence[str]] = (),
    ) -> "Constraints":
        """These constraints with a caller's: `first` and `last` replace, the others add."""
        return Constraints(
            self.first if first is None else str(first),
            self.last if last is None else str(last),
            self.before + _pairs("before", before),
            self.adjacent + _pairs("adjacent", adjacent),
            self.together + tuple(_group("together", group) for group in together),
        )


UNCONSTRAINED = Constraints()


def _group(kind: str, ids: Sequence[str]) -> tuple[str, ...]:
    if isinstance(ids, str) or not isinstance(ids, Iterable):
        raise OptionError(f"{kind} takes lists of ids, as in [['a', 'b']], not {ids!r}")
    return tuple(map(str, ids))


def _pairs(kind: str, pairs: Iterable[Sequence[str]]) -> tuple[tuple[str, str], ...]:
    groups = [_group(kind, pair) for pair in pairs]
    for group in groups:
        if len(group) != 2:
            raise OptionError(f"{kind} takes pairs of ids, not {list(group)}")
    return tuple((a, b) for a, b in groups)
