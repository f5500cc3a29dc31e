"""The ways in which a phrase can join a sentence, when each is open to it, and what it costs."""

from typing import Literal, NamedTuple

from realize.planning.messages import FROM
from realize.planning.phrases import Phrase

Link = Literal[
    "main",  # Ada lives in York
    "modifier",  # was born in Leeds | on 4 March
    "coordinate",  # lives in York | and works for Brill
    "conjoin",  # lives in York, | and her employer is Brill
    "attribute",  # Venn's city is York | and phone number is 555
    "relative",  # works for Brill, | which makes pumps;  Brill, whose motto is Flow, | makes pumps
    "where",  # lives in York, | where Eve was born
    "restrictive",  # is a company | that makes pumps
    "reduced",  # is a company | founded in 1987
    "apposition",  # works for Brill, | a company;  Ada, a chemist, | lives in York
    "address",  # lives in York, | England
    "fronted",  # Born in Leeds, | she lives in York
]
_SIMPLE = (["main"], ["main", "reduced"])
_SIDE_BY_SIDE = ("coordinate", "conjoin", "attribute")
_LONGEST_CHAIN = {"where": 1, "address": 1, "attribute": 4}  # of phrases about one head, by the last link; else 3
_LONG_ASIDE = 13  # words


class Costs(NamedTuple):
    """What a reader pays for each part of a sentence."""

    sentence: float = 10
    lone: float = 1.5  # a sentence of one clause, where a text has several
    idle: float = 100  # a sentence that holds no fact
    interruption: float = 1  # a break between two messages about one thing
    renaming: float = 3  # a break after which a name must be said again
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
    attribute: float = 7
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
        if self.last.frame.final or any(each.closes or each.alone for each in (self.last.frame, phrase.frame)):
            return None
        same = bool(phrase.head) and phrase.head == self.last.head
        link: Link | None = "main"
        if same and (aside := self._aside(phrase)):
            price, self.links[0], self.chain = (getattr(costs, aside), aside, [])
        elif link := self._continuation(phrase) if same else self._digression(phrase):
            price = self._price(link, phrase, costs, same)
            if not same:
                self.embedded = link not in _SIDE_BY_SIDE
                self.chain = [self.opener] if link == "coordinate" else []
            elif link == "coordinate" and self._fronts():
                self.links[:] = ["fronted", "main"]
                price -= costs.repeat / 2
        if link is None:
            return None
        self.chain.append(phrase)
        self.links.append(link)
        self.words += phrase.words + 1 + (link in ("conjoin", "where"))
        self.last = phrase
        return float(price)

    def _price(self, link: Link, phrase: Phrase, costs: Costs, same: bool) -> float:
        last = self.last
        if link in ("coordinate", "reduced") and shares_tail(last, phrase):
            return costs.modifier
        price: float = getattr(costs, link) + costs.repeat * self.links.count(link) * (link != "attribute")
        if link == "relative" and phrase.owned and self.embedded and last.owned and not same:
            price += costs.repeat  # "whose venue is Orla Hall, whose address is"
        if link in _SIDE_BY_SIDE and (last.listing or phrase.listing):
            price += costs.repeat / 2
        if same and link in (*_SIDE_BY_SIDE, "restrictive"):
            turns = phrase.group != last.group
            price += costs.turn * turns - costs.parallel * (phrase.frame.verb == last.frame.verb)
            price += costs.unlike * (link == "conjoin" and phrase.owned != last.owned and turns)
        return price

    def _aside(self, phrase: Phrase) -> Link | None:
        """The link by which the opener can stand between its head and the phrase, which is then the main clause."""
        opener, frame = self.opener, phrase.frame
        if len(self.links) > 1 or phrase.owned or not frame.joins or len(opener.head) > 1:
            return None
        if opener.owned:
            return "relative" if (self.new or not opener.referent.pronoun) and opener.words < _LONG_ASIDE else None
        introduces = self.new and opener.referent.person and opener.frame.classifies
        apart = any((frame.reducible, frame.nominal, opener.listing, phrase.personal))
        return "apposition" if introduces and apart else None

    def _fronts(self) -> bool:
        """Whether three predicates of one subject are better said with the first, a time or a place, ahead of it."""
        first = self.opener.frame
        sets_scene = bool(first.stem) and (first.rank > 0 or self.opener.group == "origin")
        parallel = self.last.frame.reducible or self.last.frame.classifies or shares_tail(self.opener, self.last)
        return self.links == ["main", "coordinate"] and first.reducible and sets_scene and not parallel

    def _continuation(self, phrase: Phrase) -> Link | None:
        """The link for more about the head of the last phrase."""
        if len(self.chain) >= _LONGEST_CHAIN.get(self.links[-1], 3):
            return None
        if not (phrase.frame.joins and self.last.frame.joins):
            return None if "conjoin" in self.links else "conjoin"
        if link := self._on_the_class(phrase) or self._on_the_noun(phrase):
            return link
        if self.links[-1] == "reduced" and phrase.frame.reducible:
            return "reduced" if self.links.count("reduced") == 1 else None
        if self.embedded:
            return self._within_a_clause(phrase)
        if phrase.owned or self.last.owned:
            return self._second_subject(phrase)
        return self._second_verb(phrase)

    def _on_the_class(self, phrase: Phrase) -> Link | None:
        """ "is a company | founded in 1987", or "| that makes pumps"."""
        if not self.last.frame.classifies or self.last.listing or self.links[-1] not in ("main", "apposition"):
            return None
        if phrase.frame.reducible:
            return "reduced"
        unfit = phrase.frame.nominal or phrase.group == "end" or (phrase.owned and phrase.referent.person)
        return None if unfit else "restrictive"

    def _on_the_noun(self, phrase: Phrase) -> Link | None:
        """ "its runway is 900 m long | and is made of grass"."""
        noun = phrase.frame.noun
        shared = noun and all(each.frame.noun == noun and not each.listing for each in (*self.chain, phrase))
        return "coordinate" if shared and self.links[-1] in ("main", "relative", "coordinate") else None

    def _within_a_clause(self, phrase: Phrase) -> Link | None:
        """ "Brill, which makes pumps | and owns Kiln", or "| and whose motto is Flow"."""
        link = self.links[-1]
        if link in ("reduced", "apposition") or len(self.chain) == 2 + (not phrase.referent.named):
            return None
        if not (phrase.owned or self.last.owned):
            return "coordinate"
        return link if (phrase.owned or phrase.referent.relative) and link in ("relative", "restrictive") else None

    def _second_verb(self, phrase: Phrase) -> Link | None:
        last, frame = self.last.frame, phrase.frame
        if last.reducible and not last.past and frame.past and frame.roles[1 - frame.head] == "object":
            return None  # "is owned by Ada and acquired Corla" would read as two passives
        return "coordinate" if self.links[-1] != "conjoin" else None

    def _second_subject(self, phrase: Phrase) -> Link | None:
        """ "lives in York, | and her employer is Brill"."""
        last = self.last
        if not phrase.frame.describes and any(each.frame.describes for each in self.chain):
            return None  # in "its source is 900 m high, and it is 40 km long", as the source
        parallel = phrase.owned and all(each.owned for each in self.chain)
        if not phrase.referent.pronoun:
            return "attribute" if parallel and self._shares_its_possessor(phrase) else None
        if last.tail and (last.personal if phrase.referent.person else last.owned and not phrase.owned):
            return None  # its pronoun would be read as the tail
        return "conjoin" if parallel or self.links in _SIMPLE else None

    def _shares_its_possessor(self, phrase: Phrase) -> bool:
        plain = not (self.last.listing or phrase.frame.describes) and len(phrase.head) == 1
        return plain and self.links[-1] in ("main", "attribute")

    def _digression(self, phrase: Phrase) -> Link | None:
        """The link for a phrase about something else."""
        if phrase.frame.joins and self.last.tail and {*phrase.head} == {*self.last.tail}:
            return self._on_the_tail(phrase)
        if self._is_at_the_same_place(phrase):
            return "where"
        if self.links == ["main"] and _parallel(self.last, phrase):
            return "conjoin"  # "Salt was released in 2001, and Ember was released in 2008"
        return "coordinate" if self._resumes(phrase) else None

    def _on_the_tail(self, phrase: Phrase) -> Link | None:
        frame, single = phrase.frame, len(phrase.head) == 1
        if frame.encloses and phrase.referent.kind == "place" and single and len(phrase.tail) == 1:
            return "address"
        if not phrase.referent.named and not frame.classifies:
            return "reduced" if frame.reducible else None if "restrictive" in self.links else "restrictive"
        if frame.nominal and single and self.links[-1] != "apposition":
            return "apposition"
        return "relative" if self._takes_relative(phrase) else None

    def _takes_relative(self, phrase: Phrase) -> bool:
        last, link = self.last, self.links[-1]
        # After "Lahore, Pakistan", a clause could be about either.
        placed = link == "address" or sum(1 < each.frame.rank < FROM for each in last.steps) > 1
        # One "who" does not hang on another, nor one "which".
        nested = link in ("relative", "restrictive") and not (phrase.owned or last.owned)
        nested = nested and bool(last.referent.person) == bool(phrase.referent.person)
        return (phrase.owned or phrase.referent.relative) and not (placed or nested or phrase.steps[0].prominent)

    def _is_at_the_same_place(self, phrase: Phrase) -> bool:
        if not (phrase.frame.locative and len(phrase.steps) == len(phrase.tail) == 1):
            return False
        further = self.links[-1] == "relative" and self.embedded and len(self.chain) == 1
        return phrase.tail == self.last.tail or (further and phrase.tail == self.last.head)

    def _resumes(self, phrase: Phrase) -> bool:
        """The main subject can be taken up again only after one aside, which the new verb cannot be read as part of."""
        if self.links[0] != "main" or len(self.links) != 2 or phrase.head != self.opener.head or not self.embedded:
            return False
        apart = self.last.owned or self.links[-1] in ("apposition", "address", "where")
        return apart and not (self.last.listing or phrase.owned or self.opener.owned)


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
