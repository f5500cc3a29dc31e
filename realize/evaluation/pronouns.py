"""The generator's choice of pronouns, given people's own WebNLG sentences.

It sees the facts and where each entity is mentioned, in which role, but none of the forms that people chose.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from ordering.corpora.webnlg import Entry
from ordering.discourse import Document
from ordering.inputs import read_facts
from realize.evaluation.outcomes import Task, judge, task
from realize.evaluation.passages import passage
from realize.evaluation.references import entry_documents
from realize.facts import Entity, FactSet, Pronoun
from realize.options import Options
from realize.pipeline import script
from realize.planning.messages import Referent
from realize.salience import Profile, situations
from realize.salience.observations import Mask

_CLASSES: Mapping[str, Pronoun] = {
    **dict.fromkeys(("he", "him", "his"), "he"),
    **dict.fromkeys(("she", "her"), "she"),
    **dict.fromkeys(("it", "its"), "it"),
    **dict.fromkeys(("they", "them", "their"), "they"),
}


def generator_pronouns(entries: Sequence[Entry], profiles: Mapping[str, Profile], all_mentions: bool) -> Task:
    """Each profile with the pronouns that the facts imply (`inferred`), and with people's (`supplied`)."""
    texts = [(entry, list(entry_documents(entry))) for entry in entries]
    mentions = [each for _, documents in texts for document in documents for each in situations(document)]
    counted = np.array([all_mentions or each.antecedent is not None for each in mentions], bool)
    chosen = np.array([each.here.mention.form == "pronoun" for each in mentions], bool)[counted]
    if not len(chosen):
        return task(chosen, inferred={}, supplied={})
    groups = {}
    for group, declared in ("inferred", {}), ("supplied", _pronoun_classes(entries)):
        cast = [(documents, referents_of(entry, declared)) for entry, documents in texts]
        groups[group] = {name: judge(_predictions(cast, each)[counted], chosen) for name, each in profiles.items()}
    return task(chosen, **groups)


def _pronoun_classes(entries: Sequence[Entry]) -> dict[str, Pronoun]:
    """The pronoun that people use most for each entity that they ever use one for."""
    uses: defaultdict[str, Counter[Pronoun]] = defaultdict(Counter)
    for reference in (each for entry in entries for text in entry.texts for each in text.references):
        if pronoun := _CLASSES.get(reference.text.lower()):
            uses[reference.entity][pronoun] += 1
    return {entity: counts.most_common(1)[0][0] for entity, counts in uses.items()}


def referents_of(entry: Entry, declared: Mapping[str, Pronoun]) -> dict[str, Referent]:
    """What the generator makes of each entity, by its spelling in the triples."""
    facts = read_facts(entry.triples, ())
    ids = {
        spelling: entity
        for triple, fact in zip(entry.triples, facts, strict=True)
        for spelling, entity in ((triple.subject, fact.subject), (triple.object, fact.object))
        if isinstance(entity, str)
    }
    entities = {ids[each]: Entity(ids[each], pronoun=declared[each]) for each in ids if each in declared}
    known = script(FactSet(entry.id, facts, entities), Options()).content.referents
    return {spelling: known[entity] for spelling, entity in ids.items() if entity in known}


def _predictions(cast: Sequence[tuple[Sequence[Document], Mapping[str, Referent]]], profile: Profile) -> Mask:
    """Whether each mention of each text becomes a pronoun. A value never does."""
    predicted: list[bool] = []
    for documents, referents in cast:
        for document in documents:
            forms = iter(passage(document, referents).tableaux(profile))
            mentions = (mention for item in document.items for mention in item.mentions)
            predicted += (each.entity in referents and next(forms).winner == "pronoun" for each in mentions)
    return np.array(predicted, bool)
