"""Sentence planning: which messages of an order share a sentence.

Every way to cut the order into sentences has a cost, for its sentences, their length and their links, and dynamic
programming finds the cheapest.
"""

from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple

from realize.planning import breaks
from realize.planning.links import Costs, Draft, Link, follows, shares_tail
from realize.planning.messages import IMPLIED, TIME, Referent
from realize.planning.phrases import Phrase, Step, merge
from realize.planning.roles import by_prominence

ASIDES = ("relative", "apposition")  # the links that can stand between a subject and its verb
_MOST_PHRASES = 5
_SHORT_LIST = 4  # a longer one is not said over again to open the next sentence
_LONG_NAME = 3  # words
_COSTS = Costs()


class Linked(NamedTuple):
    """A step in its sentence."""

    step: Step
    link: Link
    said: Sequence[int]  # the arguments that it says itself, the most prominent first


def separate(steps: Sequence[Step]) -> list[list[Linked]]:
    """A sentence for each step."""
    return [[Linked(each, "main", by_prominence(each.frame))] for each in steps]


def group(steps: Sequence[Step], referents: Mapping[str, Referent], costs: Costs = _COSTS) -> list[list[Linked]]:
    """The steps in the sentences that cost least."""
    if len(steps) == 1:
        return separate(steps)
    phrases = merge(steps, referents)
    size = len(phrases)
    # For each prefix: its cost, and where its last sentence starts and how that is linked.
    best: list[tuple[float, int, Sequence[Link]]] = [(0, 0, ())] + [(inf, 0, ())] * size
    seen: set[str] = set()
    habit = _Habit(phrases)
    for start, opener in enumerate(phrases):
        cost = best[start][0] + costs.sentence + costs.habit * habit.of_break(start)
        cost += _cost_of_break(phrases[max(0, start - 2) : start], opener, costs) if start else 0
        draft = Draft(opener, seen.isdisjoint(opener.head))
        seen.update(opener.head, opener.tail)
        lone = costs.lone * (len(opener.steps) == 1) + costs.idle * (
            opener.steps[0].message.facts == (IMPLIED,) and len(opener.steps) == 1
        )
        for end in range(start + 1, min(start + _MOST_PHRASES, size) + 1):
            total = cost + lone + costs.word * max(0, draft.words - costs.easy_words) ** 2
            total += costs.habit * habit.of_sentence(start, end)
            if total <= best[end][0]:
                best[end] = (total, start, draft.links[:])
            if end == size or (price := draft.add(phrases[end], costs)) is None:
                break
            cost, lone = cost + price, 0
    sentences = []
    end = size
    while end:
        _, start, links = best[end]
        sentences.append(_linked(phrases[start:end], links))
        end = start
    return sentences[::-1]


def _cost_of_break(before: Sequence[Phrase], opener: Phrase, costs: Costs) -> float:
    """What is lost by starting a sentence with `opener`, after the last phrases of another."""
    last = before[-1]
    cost = costs.series * any(follows(each, opener) for each in before)
    if opener.head == last.head:
        cost += costs.interruption - costs.modifier * shares_tail(last, opener)
        cost += costs.renaming * (not opener.referent.pronoun)
    elif opener.head and opener.head == last.tail:
        first = opener.steps[0]
        cost += costs.renaming * (first.message.arguments[first.frame.head].words >= _LONG_NAME)
    return cost + costs.idle * max(0, len(opener.head) - _SHORT_LIST) * ({*opener.head} in ({*last.head}, {*last.tail}))


class _Habit:
    """How unusual people would find each break and each sentence; nothing for a text unlike those learned from."""

    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self._ends = [0]
        self._statements = []
        for phrase in phrases:
            self._ends.append(self._ends[-1] + sum([len(each.message.facts) for each in phrase.steps]))
            if statement := phrase.steps[0].message.statement:
                self._statements.append(statement)
        known = self._ends[-1] <= breaks.MOST_FACTS and len(self._statements) == len(phrases)
        self._weights = breaks.shipped_weights() if known else {}

    def of_break(self, at: int) -> float:
        if not at or not self._weights:
            return 0
        features = breaks.break_features(self._statements[at - 1], self._statements[at], self._statements[0])
        return sum([self._weights.get(each, 0) for each in features])

    def of_sentence(self, start: int, end: int) -> float:
        if not self._weights:
            return 0
        return self._weights.get(breaks.sentence_feature(self._ends[start], self._ends[end], self._ends[-1]), 0)


def _linked(phrases: Sequence[Phrase], links: Sequence[Link]) -> list[Linked]:
    sentence = []
    aside = links[0] in ASIDES  # the subject is said ahead of it, and not again after it
    for at, phrase in enumerate(phrases):
        link, run = links[at], phrase.steps
        has_head = link in ("conjoin", "where") or (at == 0 if aside else link == "main")
        has_tail = link != "where"
        if at + 1 < len(phrases):
            following = phrases[at + 1]
            if links[at + 1] in ("coordinate", "reduced") and shares_tail(phrase, following):
                has_tail = False
            elif run[-1].frame.rank == TIME and phrase.tail and following.head != phrase.head:
                run = (run[-1], *run[:-1])
        for each in run:
            sentence.append(Linked(each, link, by_prominence(each.frame)[not has_head : None if has_tail else 1]))
            link, has_head = "modifier", False
    return sentence
