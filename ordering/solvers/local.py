"""Good orders without a proof: greedy construction, and a local search that keeps the rules."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random

from ordering.graph import holders
from ordering.solvers.prices import Prices
from ordering.solvers.problem import NO_RULES, Deadline, Rules

_CHOICES = 12  # items that construction looks at for each entity
_BEFORE_PAIRS = 400  # a move may turn this many pairs round when `before` has to be summed over them
_LONG = 1000  # items; moving more takes so long that it has to gain something
_END = -1  # stands before and after the path


def construct(prices: Prices, start: int | None, deadline: Deadline) -> list[int]:
    """Always take the cheapest next item and, of equals, the one with the fewest other ways in."""
    cfs = prices.table.cfs
    index = holders(cfs)
    remotest_first = sorted(range(prices.size), key=lambda item: sum(len(index[e]) - 1 for e in cfs[item]))
    waiting: dict[str, dict[int, None]] = {entity: {} for entity in index}  # items not yet placed, in that order
    for item in remotest_first:
        for entity in cfs[item]:
            waiting[entity][item] = None

    def price(item: int) -> tuple[int, int]:
        step, next_cb, shift = prices.step(path[-1], item)
        return step + (shift if cb not in (None, next_cb) else 0), sum(len(waiting[e]) - 1 for e in cfs[item])

    queue, placed = deque(remotest_first), set()
    path: list[int] = []
    item, cb = remotest_first[0] if start is None else start, None
    while True:
        path.append(item)
        placed.add(item)
        for entity in cfs[item]:
            waiting[entity].pop(item, None)
        while queue and queue[0] in placed:
            queue.popleft()
        if not queue or deadline.passed:
            return path + [item for item in queue if item not in placed]
        options = [other for entity in cfs[item] for other in islice(waiting[entity], _CHOICES)]
        options += (other for other in islice(queue, _CHOICES) if other not in placed)
        item = min(options, key=price)
        cb = prices.step(path[-1], item)[1]


def join(prices: Prices, runs: list[list[int]], rules: Rules) -> list[int]:
    """The runs as one path, joined by NOCBs where it can. Those that open or close by rule go at the ends."""
    cfs, items = prices.cfs, prices.items
    ends = Counter(entity for run in runs for node in (run[0], run[-1]) for entity in cfs[node])
    hub = max(ends, key=ends.__getitem__, default=None)

    def urgency(run: list[int]) -> tuple[bool, ...]:
        """Taken in this order, runs that end in the commonest entity are kept apart whenever they can be."""
        opens, closes = hub in cfs[run[0]], hub in cfs[run[-1]]
        return items[run[0]] == rules.first, items[run[-1]] != rules.last, opens, opens != closes

    waiting = sorted(runs, key=urgency)
    path = waiting.pop()
    while waiting:
        last = set(cfs[path[-1]])
        unlinked = (k for k in range(len(waiting) - 1, 0, -1) if last.isdisjoint(cfs[waiting[k][0]]))
        spare = 0 if rules.last is None and last.isdisjoint(cfs[waiting[0][0]]) else -1
        path += waiting.pop(next(unlinked, spare))
    return path


class Walk:
    """A path under seeded random moves, none of which raises its price or breaks a rule.

    A move swaps two neighbouring stretches, reverses one where direction is free, or changes an item's CF list.
    Most start from a costly step and aim to put a linked item there.
    """

    def __init__(self, prices: Prices, rules: Rules, seed: int) -> None:
        self.prices, self.rules, self.random = prices, rules, Random(seed).random
        level = prices.level
        self._step = lru_cache(maxsize=2**19)(self._price_step)
        self._shifts = any(level.shift)
        self._reversible = level.rank_blind and not level.by_item
        self._ruled = rules != NO_RULES
        self._floor = min(level.link)
        index = holders(prices.table.cfs)
        self._partners = [[[index[e] for e in cf if len(index[e]) > 1] for cf in prices.table.cfs]] * 2
        self._strays = 0.2  # the share of partners that are drawn from all items
        self._nodes = prices.nodes()
        self.start(range(prices.size))

    def aim(self, partners: list[list[list[list[int]]]]) -> None:
        """From now on, draw what is to go before an item, or after it, from one of its lists of partners."""
        self._partners, self._strays = partners, 0.03

    def start(self, path: Sequence[int]) -> None:
        """Go on from this path, which must keep the rules."""
        self._path = [_END, *path, _END]  # so places count from 1, and cut k lies just before place k
        self._place = [0] * self.prices.size
        self._index(1, len(path) + 1)
        self._queue = deque(range(self.prices.size))  # items whose step onwards may cost more than the least
        self._queued = set(self._queue)

    @property
    def path(self) -> list[int]:
        return self._path[1:-1]

    def improve(self, moves: int, deadline: Deadline) -> Iterator[list[int]]:
        """Try so many moves, and yield the path whenever a batch of them has lowered its price."""
        batch = 50 + self.prices.size
        for done in range(0, moves, batch):
            gain = 0
            for _ in range(min(batch, moves - done)):
                if deadline.passed:
                    break
                gain += self._move()
            if gain:
                yield self.path
            if deadline.passed:
                return

    def neighbours(self, reach: int, deadline: Deadline) -> Iterator[list[int]]:
        """The paths that keep the rules with one item moved by up to `reach` places, cheapest first."""
        path, end = self._path, self.prices.size + 1
        swaps = (
            (p, q, r)
            for p in range(1, end)
            for r in range(p + 2, min(p + reach + 1, end) + 1)
            for q in {p + 1, r - 1}
            if not deadline.passed
        )
        gains = {cuts: gain for cuts in swaps if (gain := self._swap_gain(*cuts)) is not None}
        for p, q, r in sorted(gains, key=gains.__getitem__, reverse=True):
            if deadline.passed:
                return
            if self._allows_swap(p, q, r):
                yield path[1:p] + path[q:r] + path[p:q] + path[r:-1]

    def plain(self) -> list[int]:
        """The path, with each alternative CF list given up where that costs nothing."""
        changed = True
        while changed:
            changed = False
            for place, node in enumerate(self._path):
                if node >= self.prices.size:
                    changed |= self._reword(place, self.prices.items[node]) is not None
        return self.path

    def _move(self) -> int:
        """Try one move, and return what it gained."""
        random, path, size = self.random, self._path, self.prices.size
        place = self._pick()
        nodes = self._nodes[self.prices.items[path[place]]]
        if len(nodes) > 1 and random() < 0.3:
            return self._reword(place, nodes[int(random() * len(nodes))]) or 0
        side = int(random() * 2)  # 1: find the item a successor; 0: a predecessor
        if not side and place < size:
            place += 1
        cut, partner = place + side, self._partner(place, side)
        if self._reversible and random() < 0.5:
            return self._reverse(*sorted((cut, partner + side)))
        second = partner + 1 - side
        chance = random()  # the third cut: close by, where it makes another link, at a costly step or an end
        if chance < 0.35:
            third = second + (2 * side - 1) * (1 + int(random() ** 2 * 4))
        elif chance < 0.6:
            third = self._partner(second - side, side) + 1 - side
        elif chance < 0.8:
            third = self._partner(cut - 1 + side, 1 - side) + side
        else:
            third = self._pick() + 1 if chance < 0.92 else 1 + size * (chance < 0.96)
        p, q, r = sorted((cut, second, third))
        return self._swap(p, q, r) if 1 <= p < q < r <= size + 1 else 0

    def _pick(self) -> int:
        """A place, most often one whose step onwards costs more than the least."""
        while self._queue and self.random() < 0.9:
            place = self._place[item := self._queue.popleft()]
            if self._stretch(self._path[place - 1 : place + 2], 1) > self._floor:
                self._queue.append(item)
                return place
            self._queued.remove(item)
        return 1 + int(self.random() * self.prices.size)

    def _partner(self, place: int, side: int) -> int:
        """The place of an item that could well go on that side of this place's, or now and then of any item."""
        random, node = self.random, self._path[place]
        lists = () if node == _END else self._partners[side][self.prices.items[node]]
        if not lists or random() < self._strays:
            return 1 + int(random() * self.prices.size)
        items = lists[int(random() * len(lists))]
        return self._place[items[int(random() * len(items))]]

    def _swap(self, p: int, q: int, r: int) -> int:
        gain = self._swap_gain(p, q, r)
        if gain is None or gain < (r - p > _LONG) or not self._allows_swap(p, q, r):
            return 0
        path = self._path
        beside_cuts = path[p - 1], path[p], path[q - 1], path[q], path[r - 1], path[r]
        path[p:r] = path[q:r] + path[p:q]
        self._moved(p, r, beside_cuts)
        return gain

    def _allows_swap(self, p: int, q: int, r: int) -> bool:
        return self._allows(lambda k: k + r - q if p <= k < q else k + p - q if q <= k < r else k)

    def _swap_gain(self, p: int, q: int, r: int) -> int | None:
        """What it saves to swap the stretches between three cuts, unless that is too slow to work out."""
        path, step = self._path, self._step
        a, b, c, d, e, f = path[p - 1], path[p], path[q - 1], path[q], path[r - 1], path[r]
        gain = step(a, b)[0] + step(c, d)[0] + step(e, f)[0] - step(a, d)[0] - step(e, b)[0] - step(c, f)[0]
        if self._shifts:
            gain += self._shift_gain(p, q, r)
        if (before := self.prices.level.before) is not None:
            if (q - p) * (r - q) > _BEFORE_PAIRS:
                return None
            earlier, later = ([self.prices.items[v] for v in part] for part in (path[p:q], path[q:r]))
            gain += sum(before[i][j] - before[j][i] for i in earlier for j in later)
        return gain

    def _shift_gain(self, p: int, q: int, r: int) -> int:
        """What a swap saves in shifts, which change only at the items beside its cuts."""
        path = self._path
        previous = {p: r - 1, q: p - 1, r: q - 1}
        following = {r - 1: p, p - 1: q, q - 1: r}
        gain = 0
        for k in {p - 1, p, q - 1, q, r - 1, r}:
            if (node := path[k]) != _END:
                gain += self._shift(path[k - 1], node, path[k + 1])
                gain -= self._shift(path[previous.get(k, k - 1)], node, path[following.get(k, k + 1)])
        return gain

    def _reverse(self, p: int, r: int) -> int:
        path, step = self._path, self._step
        if r - p < 2:
            return 0
        a, b, c, d = path[p - 1], path[p], path[r - 1], path[r]
        gain = step(a, b)[0] + step(c, d)[0] - step(a, c)[0] - step(b, d)[0]
        if gain < (r - p > _LONG) or not self._allows(lambda k: p + r - 1 - k if p <= k < r else k):
            return 0
        path[p:r] = path[p:r][::-1]
        self._moved(p, r, (a, b, c, d))
        return gain

    def _reword(self, place: int, node: int) -> int | None:
        start = max(place - 2, 0)
        old = self._path[start : place + 3]
        new = [*old[: place - start], node, *old[place - start + 1 :]]
        gain = self._stretch(old, 0) - self._stretch(new, 0)
        if gain < 0:
            return None
        self._path[place] = node
        return gain

    def _allows(self, moved: Callable[[int], int]) -> bool:
        return not self._ruled or self.rules.hold(lambda item: moved(self._place[item]) - 1, self.prices.size)

    def _moved(self, start: int, end: int, beside_cuts: Sequence[int]) -> None:
        self._index(start, end)
        for node in beside_cuts:
            if node != _END and (item := self.prices.items[node]) not in self._queued:
                self._queued.add(item)
                self._queue.append(item)

    def _index(self, start: int, end: int) -> None:
        place, items = self._place, self.prices.items
        for k, node in enumerate(self._path[start:end], start):
            place[items[node]] = k

    def _stretch(self, nodes: list[int], start: int) -> int:
        """The price of the steps onwards from index `start`."""
        return sum(
            self._step(nodes[k], nodes[k + 1])[0] + (self._shift(*nodes[k - 1 : k + 2]) if k else 0)
            for k in range(start, len(nodes) - 1)
        )

    def _shift(self, u: int, v: int, w: int) -> int:
        _, cb, shift = self._step(v, w)
        return shift if shift and self._step(u, v)[1] not in (None, cb) else 0

    def _price_step(self, v: int, w: int) -> tuple[int, str | None, int]:
        if _END not in (v, w):
            return self.prices.step(v, w)
        costs = self.prices.level.first if v == _END else self.prices.level.last
        return 0 if costs is None else costs[self.prices.items[max(v, w)]], None, 0
