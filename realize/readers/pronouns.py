"""Linking each third-person pronoun to the most salient entity that agrees with it."""

import tomllib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ordering.corpora.nominals import UNLINKED
from ordering.corpora.utterances import Annotated, Utterance
from ordering.discourse import Mention
from realize.meaning.kinds import is_a
from realize.meaning.vocabulary import Vocabulary
from realize.salience import Occurrence, Profile, Situation

REACH = 2  # sentences back
_MOST_NEAR = 200  # mentions back; an item may be a long paragraph

Marks = frozenset[str]  # of one entity, such as person, Fem and Sing

_EXCLUSIVE = ({"person", "group", "thing"}, {"Masc", "Fem", "Neut", "Com"}, {"Sing", "Plur"})


def link_pronouns(
    utterances: Sequence[Utterance], language: str, *, profile: Profile, english: Vocabulary
) -> list[Utterance]:
    """The utterances with an entity for each pronoun. One that has no antecedent is an entity of its own."""
    memory = _Memory(profile)
    linked, clause = [], 0
    for sentence, utterance in enumerate(utterances):
        mentions = []
        for each in utterance.mentions:
            here = Occurrence(
                each.mention, sentence, clause + each.mention.clause, utterance.words, utterance.paragraph
            )
            if each.mention.entity == UNLINKED:
                name, readings = _demands(each, language)
                here = memory.resolve(here, name, readings)
                each = each._replace(mention=here.mention._replace(form="pronoun", third_person=bool(readings)))
            elif language == "en":
                here = _agreeing(here, _marks(each.mention) | _kind(each, english))
            if each.mention.third_person and not (each.bound and here.mention.entity not in memory.counts):
                memory.note(here)
            mentions.append(each)
        clause += 1 + max((each.mention.clause for each in mentions), default=0)
        linked.append(utterance._replace(mentions=mentions))
    return linked


@dataclass(slots=True)
class _Memory:
    """What the reader has met so far."""

    profile: Profile
    met: list[Occurrence] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    known: dict[str, Marks] = field(default_factory=dict)  # what pronouns have shown: "she" is no later "he"

    def note(self, here: Occurrence) -> None:
        self.met.append(here)
        self.counts[here.mention.entity] += 1

    def resolve(self, here: Occurrence, name: str, readings: Sequence[Marks]) -> Occurrence:
        near = [each for each in reversed(self.met[-_MOST_NEAR:]) if here.sentence - each.sentence <= REACH]
        recent = [each for each in reversed(near) if here.sentence - each.sentence <= 1]
        barred = {each.mention.entity for each in near if _is_disjoint(here, each)}
        latest: dict[str, tuple[Occurrence, Marks]] = {}
        for each in near:
            entity = each.mention.entity
            marks = _marks(each.mention)
            fitting = next((one for one in readings if _agree(one, marks, self.known.get(entity, marks))), None)
            if fitting is not None and entity not in barred:
                latest.setdefault(entity, (each, fitting))

        def salience(entity: str) -> float:
            placed = here._replace(mention=here.mention._replace(entity=entity))
            return self.profile.hearer(Situation(placed, latest[entity][0], (), recent, self.counts[entity]))

        entity = max(latest, key=salience, default=name)
        marks = _marks(latest[entity][0].mention) | latest[entity][1] if latest else next(iter(readings), frozenset())
        if "person" in marks:
            self.known[entity] = marks - {"Sing", "Plur"}
        return _agreeing(here._replace(mention=here.mention._replace(entity=entity)), marks)


def _is_disjoint(pronoun: Occurrence, other: Occurrence) -> bool:
    """Whether syntax keeps them apart: the other holds the pronoun, or is the subject of its clause."""
    own, mention = pronoun.mention, other.mention
    if other.sentence != pronoun.sentence:
        return False
    if mention.position <= own.position < mention.position + len(mention.text.split()):
        return True
    arguments = "subject" in (own.role, mention.role) and own.role != "possessor" and mention.role != "possessor"
    return arguments and mention.clause == own.clause


def _agree(pronoun: Marks, *entity: Marks) -> bool:
    required = pronoun & {"person", "group", "joint"}
    clash = any(
        marks & kind and pronoun & kind and not marks & pronoun & kind for marks in entity for kind in _EXCLUSIVE
    )
    return not clash and (not required or any(required & marks for marks in entity))


def _demands(pronoun: Annotated, language: str) -> tuple[str, list[Marks]]:
    """What to call a pronoun's entity if it has no other name, and the marks that its antecedent may have."""
    listed = _pronouns().get(language, {})
    for forms, readings in listed.items():
        if pronoun.mention.text.lower() in forms.split():
            return forms.split()[0], [frozenset(each.split()) for each in readings]
    return pronoun.label.lower(), [_marks(pronoun.mention) - {"joint"}]


@cache
def _pronouns() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads((Path(__file__).parent.parent / "defaults" / "pronouns.toml").read_text("utf-8"))


def _kind(each: Annotated, english: Vocabulary) -> Marks:
    """Whether an English name or noun is for a person, a group or a thing, where the parser does not say."""
    if _marks(each.mention) & _EXCLUSIVE[0]:
        return frozenset()
    kind = english.kind_in_name(each.label) if each.mention.form == "name" else english.kind_of_noun(each.label)
    if not kind:
        return frozenset(("person", "thing"))
    return frozenset(["person" if kind == "person" else "group" if is_a(kind, "organisation") else "thing"])


def _marks(mention: Mention) -> Marks:
    return frozenset(mention.agreement.replace(",", " ").split())


def _agreeing(here: Occurrence, marks: Iterable[str]) -> Occurrence:
    """With "person" first, where the salience factors look for it."""
    agreement = " ".join(sorted(marks, key=lambda mark: (mark != "person", mark)))
    return here._replace(mention=here.mention._replace(agreement=agreement))
