"""Exact search for small inputs, in plain Python."""

from heapq import heappop, heappush

from ordering.costs import CostTable, link
from ordering.solvers.problem import Candidate, Rules


def search(table: CostTable, rules: Rules, top: int) -> list[Candidate]:
    n = len(table.cfs)
    nodes = [(i, cf) for i in range(n) for cf in table.choices(i)]
    needs = [0] * n
    for a, b in rules.before + rules.adjacent:
        needs[b] |= 1 << a
    for i in range(n):
        if rules.first not in (None, i):
            needs[i] |= 1 << rules.first
        if rules.last not in (None, i):
            needs[rules.last] |= 1 << i
    groups = [sum(1 << i for i in set(g)) for g in rules.together + rules.adjacent]
    layer = {(0, -1, None): [((0,) * len(table.levels) + (0,), (), ())]}
    for _ in range(n):
        following = {}
        for (used, v, cb), paths in layer.items():
            for w, (j, cf) in enumerate(nodes):
                if used >> j & 1 or needs[j] & ~used or any(0 != used & g != g and not g >> j & 1 for g in groups):
                    continue
                c, kind = link(nodes[v][1], cf) if used else (None, 0)
                step = [
                    ((l.link[kind] + (c is not None and cb not in (None, c)) * l.shift[kind] + (l.after[nodes[v][0]][j] if l.after is not None else 0)) if used else (l.first[j] if l.first is not None else 0))
                    + (sum(l.before[i][j] for i in range(n) if used >> i & 1) if l.before is not None else 0)
                    + (l.last[j] if l.last is not None and (used | 1 << j) == 2**n - 1 else 0)
                    for l in table.levels
                ] + [cf != table.cfs[j]]
                kept = following.setdefault((used | 1 << j, w, c), [])
                kept += [(tuple(map(sum, zip(g, step))), (*o, j), (*f, cf)) for g, o, f in paths]
        layer = {state: sorted(paths)[:top] for state, paths in following.items()}
    return [Candidate(g[:-1], o, tuple(cf for _, cf in sorted(zip(o, f)))) for g, o, f in sorted(p for ps in layer.values() for p in ps)[:top]]
