"""What the claims of a text show of each entity."""

from collections.abc import Sequence
from typing import NamedTuple

from realize.facts import Pronoun
from realize.meaning.claims import Claim
from realize.meaning.kinds import is_a
from realize.meaning.lifetimes import fates_shown
from realize.meaning.vocabulary import Fate, Vocabulary

# How much each source says of an entity's kind. A person may be called Hall, and a party may lead a town.
DECLARED, TYPE, COUNTRY, SUBJECT, NAME, OBJECT, GIVEN_NAME, HINT = 100.0, 5.0, 3.0, 2.0, 1.5, 1.0, 0.9, 0.5
Vote = tuple[float, str]

_OF_LIVES = ("life", "work", "people")  # classes of predicate


class Evidence(NamedTuple):
    """What the claims say of one entity."""

    kinds: tuple[Vote, ...] = ()
    type: str = ""
    typed_by: str = ""  # the id of the fact that gives the type
    gender: Pronoun | None = None
    fates: frozenset[Fate] = frozenset()
    discussed: int = 0  # how many claims it is the subject of
    understood: bool = False  # it is the object of a predicate that a lexicon has


class _Notes:
    """Evidence while it is being gathered."""

    type = typed_by = ""
    gender: Pronoun | None = None
    understood = False

    def __init__(self) -> None:
        self.kinds: list[Vote] = []
        self.fates: list[Fate] = []
        self.claims: list[Claim] = []

    def as_subject(self, claim: Claim, vocabulary: Vocabulary) -> None:
        sense = claim.sense
        self.claims.append(claim)
        if sense.subject:
            self.kinds.append((SUBJECT, sense.subject))
        self.fates += fates_shown(claim, vocabulary)
        if not (sense.gives and claim.is_asserted):
            return
        if sense.gives == "type" and (noun := vocabulary.type_noun(claim.words)):
            self.kinds.append((TYPE, vocabulary.kind_of_noun(noun)))
            if not self.type and "bare class" not in claim.construal.traits and claim.held in ("", "since"):
                self.type, self.typed_by = noun, claim.fact.id
        elif sense.gives == "gender" and claim.held in ("", "since"):
            self.gender = vocabulary.gender(claim.words)

    def as_object(self, claim: Claim) -> None:
        sense = claim.sense
        self.understood = self.understood or bool(sense.takes)
        if sense.object:
            self.kinds.append((OBJECT, sense.object))

    def evidence(self) -> Evidence:
        kinds = (*self.kinds, *self._hints())
        discussed = len(self.claims)
        return Evidence(kinds, self.type, self.typed_by, self.gender, frozenset(self.fates), discussed, self.understood)

    def _hints(self) -> list[Vote]:
        """Whoever is a person has a birth, a job or a relative among several facts."""
        if len(self.claims) < 3:
            return []
        groups = {claim.sense.group for claim in self.claims}
        impersonal = "structure" in groups and groups.isdisjoint(_OF_LIVES)
        return [(HINT, "thing")] if impersonal and len({claim.sense.key for claim in self.claims}) > 2 else []


def gather(claims: Sequence[Claim], vocabulary: Vocabulary) -> dict[str, Evidence]:
    found: dict[str, _Notes] = {}
    for claim in claims:
        fact = claim.fact
        (found.get(fact.subject) or found.setdefault(fact.subject, _Notes())).as_subject(claim, vocabulary)
        if isinstance(fact.object, str):
            (found.get(fact.object) or found.setdefault(fact.object, _Notes())).as_object(claim)
    for claim in claims:
        if (alike := claim.sense.alike) and isinstance(claim.fact.object, str):
            pair = found[claim.fact.subject], found[claim.fact.object]
            known = [vocabulary.kind_in_name(claim.words), *(kind for each in pair for _, kind in each.kinds)]
            for each in pair if any(is_a(kind, alike) for kind in known) else ():
                each.kinds.append((OBJECT, alike))
    return {entity: notes.evidence() for entity, notes in found.items()}
