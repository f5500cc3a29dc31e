"""Few runs of linked items, where only NOCBs cost: Pósa's rotations, taken over a set of paths.

The end of a run links to a neighbour, which gives up one of its own links and so frees another end. No such move costs
anything, and two free ends that link save a NOCB.

>>> cover = Cover((("a",), ("b", "c"), ("c",), ("a", "b")), range(4), seed=0)
>>> cover.shrink(100, Deadline(60)), len(cover.runs)
(True, 1)
"""

from collections.abc import Iterable, Sequence
from random import Random

from ordering.costs import CF
from ordering.graph import holders
from ordering.solvers.problem import Deadline

_CHAIN = 30  # moves that follow one free end


class Cover:
    """The items as runs, which start as those of an order."""

    def __init__(self, cfs: Sequence[CF], order: Iterable[int], seed: int) -> None:
        self._random = Random(seed).random
        index = holders(cfs)
        self._entities = [[e for e in cf if len(index[e]) > 1] for cf in cfs]
        self._holders = index
        self.runs: list[list[int]] = []
        for item in order:
            if not self.runs or set(cfs[item]).isdisjoint(cfs[self.runs[-1][-1]]):
                self.runs.append([])
            self.runs[-1].append(item)
        self._run_of = {item: run for run in self.runs for item in run}

    def shrink(self, moves: int, deadline: Deadline) -> bool:
        """Try so many moves. True if there are then fewer runs than before."""
        before = len(self.runs)
        for _ in range(0, moves, _CHAIN):
            if len(self.runs) == 1 or deadline.passed:
                break
            run = self.runs[int(self._random() * len(self.runs))]
            if self._random() < 0.5:
                run.reverse()
            self._follow(run)
        return len(self.runs) < before

    def _follow(self, run: list[int]) -> None:
        """Move on from the run's last item."""
        random, run_of = self._random, self._run_of
        for _ in range(_CHAIN):
            if not (entities := self._entities[run[-1]]):
                return
            items = self._holders[entities[int(random() * len(entities))]]
            other = run_of[item := items[int(random() * len(items))]]
            at = other.index(item)
            if other is run:
                run[at + 1 :] = run[:at:-1]
                continue
            if at and (at == len(other) - 1 or random() < 0.5):
                other.reverse()
                at = len(other) - 1 - at
            taken = other[at:]
            del other[at:]
            run += taken
            run_of.update(dict.fromkeys(taken, run))
            if not other:
                self.runs.remove(other)
                return
            run = other
