"""A fact with the wording that is chosen for it."""

from typing import NamedTuple

from ordering.values import Value
from realize.facts import Fact
from realize.meaning.claims import Claim
from realize.meaning.senses import Sense
from realize.planning.optimality import Tableau
from realize.wording.candidates import Candidate, Occasion
from realize.wording.language import Phrasing, Source
from realize.wording.values import Said


class Place(NamedTuple):
    """What fills one place of a compound wording."""

    members: tuple[Said, ...]
    sense: Sense


class Worded(NamedTuple):
    claim: Claim
    source: Source
    phrasing: Phrasing
    object: str | Value  # as it is to be said
    unit: str  # of a range or an estimate
    tableau: Tableau[Candidate, Occasion] | None
    shown: str = ""  # the very words for its number or date
    places: tuple[Place, ...] = ()  # of a compound wording
    also: tuple[Fact, ...] = ()  # the other facts that its words say

    @property
    def fact(self) -> Fact:
        return self.claim.fact

    @property
    def credited(self) -> Source:
        """Words that are made of a title from the user's lexicon or data dictionary are the user's own."""
        titled = self.claim.construal.name not in ("", self.fact.predicate)
        return "own" if titled and self.source != "literal" else self.source

    @property
    def cf(self) -> tuple[str, ...]:
        if not self.places:
            return self.fact.cf
        objects = (member.object for place in self.places for member in place.members)
        return tuple(dict.fromkeys(each for each in objects if isinstance(each, str)))

    @property
    def is_recited(self) -> bool:
        """Whether it is one of the headings and values that close an account."""
        return self.phrasing.frames[0].closes
