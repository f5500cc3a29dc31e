"""Sentence planning: which messages of an order share a sentence, and how each joins it.

Every way to cut the order into sentences has a cost, for its sentences, their length and their links, and dynamic
programming finds the cheapest.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from realize.planning.messages import TIME, Frame, Message, Referent

Link = Literal[
    "main",  # Ada lives in York
    "modifier",  # was born in Leeds | on 4 March
    "coordinate",  # lives in York | and works for Brill
    "conjoin",  # lives in York, | and her employer is Brill
    "relative",  # works for Brill, | which makes pumps;  Brill, whose motto is Flow, | makes pumps
    "where",  # lives in York, | where Eve was born
    "restrictive",  # is a company | that makes pumps
    "reduced",  # is a company | founded in 1987
    "apposition",  # works for Brill, | a company;  Ada, a chemist, | lives in York
    "address",  # lives in York, | England
    "fronted",  # Born in Leeds, | she lives in York
]


class Costs(NamedTuple):
    """What a reader pays for each part of a sentence."""

    sentence: float = 10
    lone: float = 1.5  # a sentence of one clause, where a text has several
    interruption: float = 1  # a break between two messages about one thing
    easy_words: int = 19  # each word past these costs more than the last
    word: float = 0.06
    modifier: float = -8
    address: float = -2
    reduced: float = 0
    apposition: float = 1
    restrictive: float = 2
    coordinate: float = 3
    relative: float = 4
    where: float = 4
    conjoin: float = 7
    turn: float = 1.5  # two facts of different classes side by side
    parallel: float = 1.5  # taken off where they have one verb, or are both about something of the head's
    repeat: float = 5  # for each earlier link of the same sort in the sentence


class Step(NamedTuple):
    """A message in its frame, with how it joins its sentence."""

    at: int  # its place in the order
    message: Message
    frame: Frame
    link: Link = "main"
    shares: bool = False  # it leaves its last argument to the next step: was written | and directed by Ada

    @property
    def head(self) -> tuple[str, ...]:
        arguments = self.message.arguments
        return arguments[self.frame.head].members if arguments else ()

    @property
    def tail(self) -> tuple[str, ...]:
        """The entities of the other argument of a two-place message."""
        arguments = self.message.arguments
        if len(arguments) != 2 or (other := arguments[1 - self.frame.head]).fixed:
            return ()
        return other.members

    @property
    def group(self) -> str:
        return self.message.statement.group if self.message.statement else ""

    @property
    def owned(self) -> bool:
        """Whether the head is only the possessor of the subject."""
        return bool(self.frame.roles) and self.frame.roles[self.frame.head] == "possessor"


class _Phrase(NamedTuple):
    """Steps that merge into one clause, in the order in which they are said."""

    steps: tuple[Step, ...]
    head: tuple[str, ...]
    referent: Referent  # of the head
    tail: tuple[str, ...]  # what a relative clause after it would be about
    frame: Frame
    owned: bool
    words: int
    group: str  # the class of its predicate
    listing: bool  # it ends in a list, so another "and" would be hard to follow


_MOST_PHRASES = 5
_LONG_ASIDE = 13  # words
_NOBODY = Referent(pronoun=False)


def group(
    steps: Sequence[Step], referents: Mapping[str, Referent], costs: Costs = Costs()
) -> list[tuple[Step, ...]]:
    """The steps in sentences, each with its link."""
    phrases = _merge(steps, referents)
    news: list[bool] = []
    seen: set[str] = set()
    for phrase in phrases:
        news.append(seen.isdisjoint(phrase.head))
        seen.update(*(step.head + step.tail for step in phrase.steps))
    # For each prefix: its cost, and where its last sentence starts and how that is linked.
    best: list[tuple[float, int, tuple[Link, ...]]] = [(0, 0, ())] + [(float("inf"), 0, ())] * len(phrases)
    for start, opener in enumerate(phrases):
        cost = best[start][0] + costs.sentence
        if start and phrases[start - 1].head == opener.head:
            cost += costs.interruption
        draft = _Draft(opener, news[start])
        for end in range(start + 1, min(start + _MOST_PHRASES, len(phrases)) + 1):
            if end > start + 1:
                if (price := draft.add(phrases[end - 1], costs)) is None:
                    break
                cost += price
            total = cost + costs.word * max(0, draft.words - costs.easy_words) ** 2
            total += costs.lone * (end == start + 1 and len(opener.steps) == 1)
            if total <= best[end][0]:
                best[end] = (total, start, tuple(draft.links))
    sentences = []
    end = len(phrases)
    while end:
        _, start, links = best[end]
        sentences.append(_spoken(phrases[start:end], links))
        end = start
    return sentences[::-1]


def mergeable(frame: Frame, others: Sequence[Frame]) -> bool:
    """Whether the frame can be one more modifier in the clause of the others."""
    return bool(frame.stem) and all(frame.stem == other.stem and frame.rank != other.rank for other in others)


def _merge(steps: Sequence[Step], referents: Mapping[str, Referent]) -> list[_Phrase]:
    runs: list[list[Step]] = []
    for step in steps:
        if (
            runs
            and mergeable(step.frame, [each.frame for each in runs[-1]])
            and step.head == runs[-1][0].head
        ):
            runs[-1].append(step)
        else:
            runs.append([step])
    return [_phrase(run, referents) for run in runs]


def _modifies(step: Step, run: Sequence[Step]) -> bool:
    first, frames = run[0], [each.frame for each in run]
    if step.head == first.tail and step.frame.rank and first.frame.voice == "active":
        # "Ada founded Brill" takes the modifiers of "Brill was founded".
        frames[0] = next((each for each in first.message.frames if each.voice == "passive"), first.frame)
    elif step.head != first.head:
        return False
    return mergeable(step.frame, frames)


def _phrase(run: list[Step], referents: Mapping[str, Referent]) -> _Phrase:
    last = first = run[0]
    if len(run) > 1:
        run = sorted(run, key=lambda step: step.frame.rank)
        # A date can move ahead, so what comes before it is within a relative clause's reach.
        last = run[-2] if run[-1].frame.rank == TIME else run[-1]
    words = first.frame.words + len(run) - 1
    listing = False
    for step in run:
        for at, argument in enumerate(step.message.arguments):
            if at != step.frame.head:
                words += argument.words
                listing = listing or len(argument.members) > 1
    frame = last.frame if last.frame.classifies else run[0].frame
    head, tail = first.head, last.tail if last.frame.open and run[-1].head == first.head else ()
    referent = referents.get(head[0], _NOBODY) if head else _NOBODY
    return _Phrase(tuple(run), head, referent, tail, frame, first.owned, words, first.group, listing)


class _Draft:
    """A sentence that grows by one phrase at a time, each joined by the best link open to it."""

    __slots__ = ("chain", "embedded", "last", "links", "new", "opener", "words")

    def __init__(self, opener: _Phrase, new: bool) -> None:
        self.opener = self.last = opener
        self.new = new and len(opener.head) == 1  # it opens with an entity's first mention
        self.links: list[Link] = ["main"]
        self.chain = [opener]  # the phrases, up to the last, that are said of its head in parallel
        self.embedded = False
        self.words = opener.words + 2

    def add(self, phrase: _Phrase, costs: Costs) -> float | None:
        """Join the phrase and return the price, or None if it cannot join."""
        same = bool(phrase.head) and phrase.head == self.last.head
        link: Link | None = "main"
        if same and (aside := self._aside(phrase)):
            price, self.links[0], self.chain = getattr(costs, aside), aside, []
        elif link := self._continuation(phrase) if same else self._digression(phrase):
            price = getattr(costs, link) + costs.repeat * self.links.count(link)
            if link in ("coordinate", "conjoin") and (self.last.listing or phrase.listing):
                price += costs.repeat / 2
            if link in ("coordinate", "reduced") and _share(self.last, phrase):
                price = costs.modifier
            elif same and link in ("coordinate", "conjoin", "restrictive"):
                price += costs.turn * (phrase.group != self.last.group)
                price -= costs.parallel * (phrase.frame.verb == self.last.frame.verb)
            if not same:
                self.embedded = link not in ("coordinate", "conjoin")
                self.chain = [self.opener] if link == "coordinate" else []
            elif link == "coordinate" and self._fronts():
                self.links[:] = ["fronted", "main"]
                price -= costs.repeat / 2
        else:
            return None
        self.chain.append(phrase)
        self.links.append(link)
        self.words += phrase.words + 1 + (link in ("conjoin", "where"))
        self.last = phrase
        return float(price)

    def _aside(self, phrase: _Phrase) -> Link | None:
        """The link by which the opener can stand between its head and the phrase, which is then the main clause."""
        opener, frame = self.opener, phrase.frame
        if len(self.links) > 1 or phrase.owned or not frame.joins or len(opener.head) > 1:
            return None
        if opener.owned:
            return (
                "relative"
                if (self.new or not opener.referent.pronoun) and opener.words < _LONG_ASIDE
                else None
            )
        introduces = self.new and opener.referent.person and opener.frame.classifies
        return "apposition" if introduces and (frame.reducible or frame.nominal or opener.listing) else None

    def _fronts(self) -> bool:
        """Whether three predicates of one subject are better said with the first, a time or a place, ahead of it."""
        first = self.opener.frame
        parallel = self.last.frame.reducible or self.last.frame.classifies
        return self.links == ["main", "coordinate"] and first.reducible and bool(first.stem) and not parallel

    def _continuation(self, phrase: _Phrase) -> Link | None:
        """The link for more about the head of the last phrase."""
        link, last, frame = self.links[-1], self.last, phrase.frame
        if len(self.chain) == 3 or link in ("where", "address"):
            return None
        if not (frame.joins and last.frame.joins):
            return None if "conjoin" in self.links else "conjoin"
        if last.frame.classifies and not last.listing and link in ("main", "apposition"):
            if frame.reducible:
                return "reduced"
            if not frame.nominal and not (phrase.owned and phrase.referent.person):
                return "restrictive"
        if link == "reduced" and frame.reducible:
            return "reduced" if self.links.count("reduced") == 1 else None
        if self.embedded:
            if link in ("reduced", "apposition") or len(self.chain) == 2 + (not phrase.referent.named):
                return None
            if phrase.owned or last.owned:
                return link if link in ("relative", "restrictive") else None
            return "coordinate"
        if not phrase.owned and not last.owned:
            return "coordinate" if link != "conjoin" else None
        parallel = phrase.owned and all(each.owned for each in self.chain)
        return "conjoin" if phrase.referent.pronoun and (parallel or len(self.links) == 1) else None

    def _digression(self, phrase: _Phrase) -> Link | None:
        """The link for a phrase about something else."""
        frame, last, link = phrase.frame, self.last, self.links[-1]
        single = len(last.tail) == 1
        if frame.joins and last.tail and phrase.head == last.tail:
            if frame.encloses and phrase.referent.kind == "place" and single and len(phrase.tail) == 1:
                return "address"
            if not phrase.referent.named and not frame.classifies:
                return "reduced" if frame.reducible else "restrictive"
            if frame.nominal and single and link != "apposition":
                return "apposition"
            return "relative" if phrase.owned or phrase.referent.relative else None
        if single and phrase.steps[-1].tail == last.tail and len(phrase.steps) == 1:
            return "where" if frame.locative else "conjoin" if frame.joins and len(self.links) == 1 else None
        # The main subject can be taken up again only after an aside too short to lose it in.
        if self.links in (["main", "apposition"], ["main", "address"]) and phrase.head == self.opener.head:
            return None if phrase.owned or self.opener.owned else "coordinate"
        return None


def _share(one: _Phrase, other: _Phrase) -> bool:
    """Whether two phrases side by side can say their common last argument once."""
    return (
        one.frame.preposition is not None
        and (one.head, one.tail, one.frame.preposition) == (other.head, other.tail, other.frame.preposition)
        and len(one.steps) == len(other.steps) == 1
    )


def _spoken(phrases: Sequence[_Phrase], links: Sequence[Link]) -> tuple[Step, ...]:
    steps: list[Step] = []
    for at, (phrase, link) in enumerate(zip(phrases, links, strict=True)):
        run = phrase.steps
        following = links[at + 1] if at + 1 < len(links) else None
        if (
            run[-1].frame.rank == TIME
            and following
            and phrase.tail in (phrases[at + 1].head, phrases[at + 1].tail)
        ):
            run = (run[-1], *run[:-1])
        shares = following in ("coordinate", "reduced") and _share(phrase, phrases[at + 1])
        steps += (
            Step(each.at, each.message, each.frame, "modifier" if n else link, shares)
            for n, each in enumerate(run)
        )
    return tuple(steps)
