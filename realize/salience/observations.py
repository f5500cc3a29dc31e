"""A corpus as two tables of people's choices, of forms and of roles, with a column for each factor."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ordering.discourse import Document, Mention
from realize.salience.factors import HEARER, SPEAKER, Factor, find_factor
from realize.salience.scores import Profile, Weights
from realize.salience.situation import Situation, situations

Scores = NDArray[np.float64]
Mask = NDArray[np.bool_]


@dataclass(frozen=True, slots=True)
class Table:
    """A row for each third-person mention."""

    keys: tuple[str | Factor, ...]
    values: Scores  # a column for each key
    document: NDArray[np.str_]
    form: NDArray[np.str_]
    role: NDArray[np.str_]
    complex: Mask
    given: Mask  # it has an antecedent
    undecided: Mask  # among roles: a subject and those of its clause that are at least as hearer salient

    def __len__(self) -> int:
        return len(self.values)

    def where(self, rows: Mask) -> Self:
        return type(self)(self.keys, *(getattr(self, each.name)[rows] for each in fields(self)[1:]))

    def columns(self, keys: Iterable[str | Factor]) -> Scores:
        return self.values.take([self.keys.index(key) for key in keys], axis=1)

    def score(self, weights: Weights) -> Scores:
        return np.asarray(self.columns(weights) @ list(weights.values()), float)

    def ref(self, profile: Profile) -> Scores:
        hsal, ssal = self.score(profile.hearer_weights), self.score(profile.speaker_weights)
        return profile.ref_weights.hsal * hsal + profile.ref_weights.ssal * ssal

    @property
    def fresh(self) -> Mask:
        """Whether the antecedent is in this sentence or the last."""
        return self.score({"dist_s": 1}) >= 1

    @property
    def pronoun(self) -> Mask:
        return np.isin(self.form, ("pronoun", "reflexive"))

    @property
    def subject(self) -> Mask:
        return np.isin(self.role, ("subject",))


class Observations(NamedTuple):
    forms: Table  # every mention
    roles: Table  # the entities of each clause that has a subject and another, scored before roles are chosen

    def without(self, documents: NDArray[np.str_]) -> "Observations":
        return Observations(*(table.where(~np.isin(table.document, documents)) for table in self))


class _Row(NamedTuple):
    document: str
    mention: Mention
    situation: Situation
    undecided: bool = False


def observe(documents: Iterable[Document], wanted: Iterable[str | Factor] = ()) -> Observations:
    """The value of every named factor, and of the functions among `wanted`."""
    named = {**HEARER, **SPEAKER}
    factors = {key: find_factor(key, named) for key in (*named, *wanted)}
    forms, roles = list[_Row](), list[_Row]()
    for document in documents:
        third = [each for each in situations(document) if each.here.mention.third_person]
        forms += (_Row(document.id, each.here.mention, each) for each in third)
        for clause in _clauses(third):
            roles += _contest(document.id, clause)
    return Observations(_table(forms, factors), _table(roles, factors))


def _clauses(text: Iterable[Situation]) -> Iterable[list[Situation]]:
    clauses: dict[tuple[int, int], list[Situation]] = {}
    for each in text:
        clauses.setdefault((each.here.sentence, each.here.mention.clause), []).append(each)
    return clauses.values()


def _contest(document: str, clause: Sequence[Situation]) -> Iterator[_Row]:
    """Each entity of the clause once, if there was a subject to choose."""
    firsts = {each.here.mention.entity: each for each in reversed(clause)}
    subjects = {each.here.mention.entity for each in clause if each.here.mention.role == "subject"}
    if not 0 < len(subjects) < len(firsts):
        return
    blind = {entity: _before_roles(each, clause[0]) for entity, each in firsts.items()}
    hsal = {entity: HEARER["ref_top_s"](each) for entity, each in blind.items()}
    bar = max(hsal[entity] for entity in subjects)
    rivals = {entity for entity in firsts if entity not in subjects and hsal[entity] >= bar and hsal[entity]}
    for entity, each in firsts.items():
        mention = each.here.mention._replace(role="subject") if entity in subjects else each.here.mention
        yield _Row(document, mention, blind[entity], bool(rivals) and entity in rivals | subjects)


def _before_roles(situation: Situation, opening: Situation) -> Situation:
    """The situation at the start of its clause, without the role and the word order that give it away.

    Paragraphs are hidden too, since the planner makes them after it has chosen roles.
    """
    mention = opening.here.mention._replace(entity=situation.here.mention.entity, role="other")
    here = opening.here._replace(mention=mention, paragraph=(situation.antecedent or opening.here).paragraph)
    return situation._replace(here=here, recent=opening.recent)


def _table(rows: Sequence[_Row], factors: Mapping[str | Factor, Factor]) -> Table:
    values = (factor(row.situation) for row in rows for factor in factors.values())
    return Table(
        tuple(factors),
        np.fromiter(values, float).reshape(len(rows), len(factors)),
        np.array([row.document for row in rows], str),
        np.array([row.mention.form for row in rows], str),
        np.array([row.mention.role for row in rows], str),
        np.array([row.mention.complex for row in rows], bool),
        np.array([row.situation.antecedent is not None for row in rows], bool),
        np.array([row.undecided for row in rows], bool),
    )
