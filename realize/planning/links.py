"""The ways in which a phrase can join a sentence, when each is open to it, and what it costs."""

from typing import Literal, NamedTuple

from realize.planning.messages import FROM
from realize.planning.phrases import Phrase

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
_SIMPLE = (["main"], ["main", "reduced"])
_LONG_ASIDE = 13  # words


class Costs(NamedTuple):
    """What a reader pays for each part of a sentence."""

    sentence: float = 10
    lone: float = 1.5  # a sentence of one clause, where a text has several
    idle: float = 100  # a sentence that holds no fact
    interruption: float = 1  # a break between two messages about one thing
    series: float = 8  # a break within a series: "has 14 wins, 3 draws and 5 losses"
    habit: float = 6  # the weight of what people do in short texts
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
    parallel: float = 2.5  # taken off where they have one verb, or are both about something of the head's
    unlike: float = 4  # two clauses that have neither their class nor their shape in common
    repeat: float = 5  # for each earlier link of the same sort in the sentence


class Draft:
    """A sentence that grows by one phrase at a time, each joined by the best link open to it."""

    __slots__ = ("chain", "embedded", "last", "links", "new", "opener", "words")

    def __init__(self, opener: Phrase, new: bool) -> None:
        self.opener = self.last = opener
        self.new = new and len(opener.head) == 1  # it opens with an entity's first mention
        self.links: list[Link] = ["main"]
        self.chain = [opener]  # the phrases, up to the last, that are said of its head in parallel
        self.embedded = False
        self.words = opener.words + 2

    def add(self, phrase: Phrase, costs: Costs) -> float | None:
        """Join the phrase and return the price, or None if it cannot join."""
        if self.last.frame.final or self.last.frame.closes or phrase.frame.closes:
            return None
        same = bool(phrase.head) and phrase.head == self.last.head
        link: Link = "main"
        if same and (aside := self._aside(phrase)):
            price, self.links[0], self.chain = (getattr(costs, aside), aside, [])
        elif found := self._continuation(phrase) if same else self._digression(phrase):
            link = found
            price = getattr(costs, link) + costs.repeat * self.links.count(link)
            if link == "relative" and phrase.owned and self.embedded and self.last.owned and not same:
                price += costs.repeat  # "whose venue is Orla Hall, whose address is"
            if link in ("coordinate", "conjoin") and (self.last.listing or phrase.listing):
                price += costs.repeat / 2
            if link in ("coordinate", "reduced") and shares_tail(self.last, phrase):
                price = costs.modifier
            elif same and link in ("coordinate", "conjoin", "restrictive"):
                price += costs.turn * (phrase.group != self.last.group)
                price -= costs.parallel * (phrase.frame.verb == self.last.frame.verb)
                if link == "conjoin" and phrase.owned != self.last.owned and phrase.group != self.last.group:
                    price += costs.unlike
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

    def _aside(self, phrase: Phrase) -> Link | None:
        """The link by which the opener can stand between its head and the phrase, which is then the main clause."""
        opener, frame = self.opener, phrase.frame
        if len(self.links) > 1 or phrase.owned or not frame.joins or len(opener.head) > 1:
            return None
        if opener.owned:
            return "relative" if self.new and opener.words < _LONG_ASIDE else None
        introduces = self.new and opener.referent.person and opener.frame.classifies
        return (
            "apposition"
            if introduces and (frame.reducible or frame.nominal or opener.listing or phrase.personal)
            else None
        )

    def _fronts(self) -> bool:
        """Whether three predicates of one subject are better said with the first, a time or a place, ahead of it."""
        first = self.opener.frame
        sets_scene = bool(first.stem) and (first.rank > 0 or self.opener.group == "origin")
        parallel = self.last.frame.reducible or self.last.frame.classifies or shares_tail(self.opener, self.last)
        return self.links == ["main", "coordinate"] and first.reducible and sets_scene and not parallel

    def _continuation(self, phrase: Phrase) -> Link | None:
        """The link for more about the head of the last phrase."""
        link, last, frame = self.links[-1], self.last, phrase.frame
        if len(self.chain) == 3 or link in ("where", "address"):
            return None
        if not (frame.joins and last.frame.joins):
            return None if "conjoin" in self.links else "conjoin"
        if last.frame.classifies and not last.listing and link in ("main", "apposition"):
            if frame.reducible:
                return "reduced"
            if not frame.nominal and phrase.group != "end" and not (phrase.owned and phrase.referent.person):
                return "restrictive"
        nouns = {each.frame.noun if not each.listing else "" for each in (*self.chain, phrase)}
        if frame.noun and nouns == {frame.noun} and link in ("main", "relative", "coordinate"):
            return "coordinate"
        if link == "reduced" and frame.reducible:
            return "reduced" if self.links.count("reduced") == 1 else None
        if self.embedded:
            if link in ("reduced", "apposition") or len(self.chain) == 2 + (not phrase.referent.named):
                return None
            if phrase.owned or last.owned:
                sayable = phrase.owned or phrase.referent.relative
                return link if sayable and link in ("relative", "restrictive") else None
            return "coordinate"
        if not phrase.owned and not last.owned:
            if last.frame.reducible and not last.frame.past and frame.past and frame.roles[1 - frame.head] == "object":
                return None  # "is owned by Ada and acquired Corla" would read as two passives
            return "coordinate" if link != "conjoin" else None
        if last.tail and (last.personal if phrase.referent.person else last.owned and not phrase.owned):
            return None  # its pronoun would be read as the tail
        if last.frame.describes and not frame.describes:
            return None  # in "its source is 900 m high, and it is 40 km long", as the source
        parallel = phrase.owned and all(each.owned for each in self.chain)
        return "conjoin" if phrase.referent.pronoun and (parallel or self.links in _SIMPLE) else None

    def _digression(self, phrase: Phrase) -> Link | None:
        """The link for a phrase about something else."""
        frame, last, link = phrase.frame, self.last, self.links[-1]
        single = len(last.tail) == 1
        if frame.joins and last.tail and phrase.head == last.tail:
            if frame.encloses and phrase.referent.kind == "place" and single and len(phrase.tail) == 1:
                return "address"
            if not phrase.referent.named and not frame.classifies:
                return "reduced" if frame.reducible else None if "restrictive" in self.links else "restrictive"
            if frame.nominal and single and link != "apposition":
                return "apposition"
            # After "Lahore, Pakistan", a clause could be about either.
            placed = link == "address" or sum(1 < each.frame.rank < FROM for each in last.steps) > 1
            # One "who" does not hang on another, nor one "which".
            nested = link in ("relative", "restrictive") and not (phrase.owned or last.owned)
            nested = nested and bool(last.referent.person) == bool(phrase.referent.person)
            sayable = (phrase.owned or phrase.referent.relative) and not (placed or nested)
            return "relative" if sayable and not phrase.steps[0].prominent else None
        if frame.locative and len(phrase.steps) == len(phrase.tail) == 1:
            further = link == "relative" and self.embedded and len(self.chain) == 1 and phrase.tail == last.head
            if phrase.tail == last.tail or further:
                return "where"
        if self.links == ["main"] and _parallel(last, phrase):
            return "conjoin"  # "Salt was released in 2001, and Ember was released in 2008"
        # The main subject can be taken up again only after one aside, which the new verb cannot be read as part of.
        if self.links[0] != "main" or len(self.links) != 2 or phrase.head != self.opener.head or not self.embedded:
            return None
        if last.listing:
            return None
        apart = last.owned or link in ("apposition", "address", "where")
        return "coordinate" if apart and not phrase.owned and not self.opener.owned else None


def _parallel(one: Phrase, other: Phrase) -> bool:
    """Whether two short phrases say different things of two subjects, in the same words."""
    alike = one.frame == other.frame and one.frame.joins and not (one.listing or other.listing)
    return alike and one.steps[0].message.arguments[1 - one.frame.head] not in other.steps[0].message.arguments


def follows(one: Phrase, other: Phrase) -> bool:
    """Whether the second phrase goes on with the first one's series or noun, and is short enough to join it."""
    first, second = one.frame, other.frame
    alike = (first.series == second.series and first.turn < second.turn) or first.noun == second.noun != ""
    return alike and one.head == other.head and not other.listing


def shares_tail(one: Phrase, other: Phrase) -> bool:
    """Whether two phrases side by side can say their common last argument once."""
    return (
        one.frame.preposition is not None
        and (one.head, one.tail, one.frame.preposition) == (other.head, other.tail, other.frame.preposition)
        and (one.frame.preposition != "by" or one.frame.past == other.frame.past)
        and len(one.steps) == len(other.steps) == 1
    )
