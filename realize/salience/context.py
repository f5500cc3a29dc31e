"""Hearer factors beyond the paper's: the mention's own place, its entity's history, and the competition.

Each is a cue from 0 to 1 that fades as `dist_s` does, so that none keeps an entity in mind for ever.
"""

from collections.abc import Callable, Mapping, Sequence

from realize.salience.situation import Occurrence, Situation

Cue = Callable[[Situation, Occurrence], float]  # of a situation and its antecedent


def faded(weighted: Sequence[tuple[Cue, float]], situation: Situation) -> float:
    """The weighted sum of some cues, over the distance."""
    antecedent = situation.antecedent
    if antecedent is None:
        return 0.0
    total = 0.0
    for cue, weight in weighted:
        total += weight * cue(situation, antecedent)
    return total / (situation.here.sentence - antecedent.sentence or 1)


def _same_sentence(situation: Situation, antecedent: Occurrence) -> float:
    return antecedent.sentence == situation.here.sentence


def _same_paragraph(situation: Situation, antecedent: Occurrence) -> float:
    return antecedent.paragraph == situation.here.paragraph


def _subject(situation: Situation, _: Occurrence) -> float:
    return situation.here.mention.role == "subject"


def _possessor(situation: Situation, _: Occurrence) -> float:
    return situation.here.mention.role == "possessor"


def _argument(situation: Situation, _: Occurrence) -> float:
    return situation.here.mention.role != "other"


def _embedded(situation: Situation, _: Occurrence) -> float:
    return situation.here.mention.embedded


def _after_subject(_: Situation, antecedent: Occurrence) -> float:
    return antecedent.mention.role == "subject"


def _after_pronoun(_: Situation, antecedent: Occurrence) -> float:
    return antecedent.mention.form == "pronoun"


def _person(_: Situation, antecedent: Occurrence) -> float:
    return antecedent.mention.agreement.startswith(("person", "he", "she"))


def _frequency(situation: Situation, _: Occurrence) -> float:
    return situation.earlier / (situation.earlier + 3)


def _recent_subject(situation: Situation, antecedent: Occurrence) -> float:
    entity = antecedent.mention.entity
    for each in situation.recent:  # any() takes three times as long
        if each.mention.entity == entity and each.mention.role == "subject":
            return 1.0
    return 0.0


def _uninterrupted(situation: Situation, antecedent: Occurrence) -> float:
    """1 / (1 + the mentions since the antecedent), or 0 if that is not recent."""
    for between, each in enumerate(reversed(situation.recent)):
        if each.mention.entity == antecedent.mention.entity:
            return 1 / (1 + between)
    return 0.0


def _unrivalled(situation: Situation, antecedent: Occurrence) -> float:
    """1 / (1 + the other recent entities that agree with the antecedent)."""
    own = antecedent.mention
    agreeing = {each.mention.entity for each in situation.recent if each.mention.agreement == own.agreement}
    return 1 / len(agreeing | {own.entity})


CUES: Mapping[str, Cue] = {
    "same_sentence": _same_sentence,
    "same_paragraph": _same_paragraph,
    "subject": _subject,
    "possessor": _possessor,
    "argument": _argument,
    "embedded": _embedded,
    "after_subject": _after_subject,
    "after_pronoun": _after_pronoun,
    "recent_subject": _recent_subject,
    "person": _person,
    "frequency": _frequency,
    "uninterrupted": _uninterrupted,
    "unrivalled": _unrivalled,
}
