"""A smallest set of rules that cannot all hold.

>>> rules = Rules(first=0, before=((0, 1), (1, 2), (2, 3), (3, 1)), adjacent=((2, 1),))
>>> [describe(rule, "abcd") for rule in smallest_conflict(rules, 4, Deadline(1))]
["'b' before 'c'", "'b' directly after 'c'"]
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from ordering.errors import InputError
from ordering.solvers.arrangement import arrange
from ordering.solvers.problem import Deadline, Rules

_SHOWN = 12  # rules in a message, and ids in a rule


class Rule(NamedTuple):
    kind: Literal["first", "last", "before", "adjacent", "together"]
    items: tuple[int, ...]


def check(rules: Rules, ids: Sequence[str], deadline: Deadline) -> None:
    """Raise an error that names a smallest conflict, if there is one."""
    if arrange(range(len(ids)), rules) is None:
        conflict = [describe(rule, ids) for rule in smallest_conflict(rules, len(ids), deadline)]
        verdict = "this cannot hold" if len(conflict) == 1 else "these cannot all hold"
        raise InputError(f"{verdict}: {_listed(conflict, '; ')}", place="constraints")


def describe(rule: Rule, ids: Sequence[str]) -> str:
    names = [repr(ids[item]) for item in rule.items]
    match rule.kind:
        case "before":
            return f"{names[0]} before {names[1]}"
        case "adjacent":
            return f"{names[1]} directly after {names[0]}"
        case _:
            return f"{_listed(names, ', ')} {rule.kind}"


def _listed(parts: list[str], separator: str) -> str:
    rest = f" and {len(parts) - _SHOWN} more" if len(parts) > _SHOWN else ""
    return separator.join(parts[:_SHOWN]) + rest


def smallest_conflict(rules: Rules, size: int, deadline: Deadline) -> list[Rule]:
    """A smallest conflict among rules that have one; at the deadline, the smallest found."""
    pool = _separate(rules)
    conflict = _shrink(pool, size, deadline)
    # A conflict with no rule to spare is connected through its items, so only such sets need trying.
    rules_on = defaultdict(list)
    for k, rule in enumerate(pool):
        for item in rule.items:
            rules_on[item].append(k)
    subsets: Iterable[frozenset[int]] = [frozenset({k}) for k in range(len(pool))]
    for _ in range(1, len(conflict)):
        tried = {}
        for subset in subsets:
            if deadline.passed:
                return conflict
            if subset not in tried:
                tried[subset] = [pool[k] for k in sorted(subset)]
                if _conflicting(tried[subset], size):
                    return tried[subset]
        subsets = (
            subset | {k}
            for subset, chosen in tried.items()
            for rule in chosen
            for item in rule.items
            for k in rules_on[item]
            if k not in subset
        )
    return conflict


def _shrink(conflict: list[Rule], size: int, deadline: Deadline) -> list[Rule]:
    """Drop rules, in ever smaller batches, while the rest still conflict."""
    batch = len(conflict)
    while batch > 1:
        batch, start = (batch + 1) // 2, 0
        while start < len(conflict) and not deadline.passed:
            rest = conflict[:start] + conflict[start + batch :]
            if _conflicting(rest, size):
                conflict = rest
            else:
                start += batch
    return conflict


def _separate(rules: Rules) -> list[Rule]:
    pool = [] if rules.first is None else [Rule("first", (rules.first,))]
    pool += [] if rules.last is None else [Rule("last", (rules.last,))]
    pool += [Rule("before", pair) for pair in rules.before]
    pool += [Rule("adjacent", pair) for pair in rules.adjacent]
    pool += [Rule("together", group) for group in rules.together]
    return list(dict.fromkeys(pool))


def _conflicting(chosen: list[Rule], size: int) -> bool:
    of = defaultdict(list)
    for kind, items in chosen:
        of[kind].append(items)
    rules = Rules(
        next((items[0] for items in of["first"]), None),
        next((items[0] for items in of["last"]), None),
        tuple((a, b) for a, b in of["before"]),
        tuple((a, b) for a, b in of["adjacent"]),
        tuple(of["together"]),
    )
    named = rules.items
    bystander = islice((item for item in range(size) if item not in named), 1)  # one stands for them all
    return arrange([*named, *bystander], rules) is None
