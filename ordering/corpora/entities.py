"""What only a whole coreference chain tells: a readable id for its entity, and which names are short."""

from collections import Counter
from collections.abc import Sequence

from ordering.corpora.utterances import Annotated, Utterance
from ordering.discourse import Form

_UNINFORMATIVE: tuple[Form, ...] = ("pronoun", "reflexive", "demonstrative")


def name_entities(utterances: Sequence[Utterance]) -> list[Utterance]:
    """The same utterances, with each entity called by its first name or, failing that, its first noun.

    Entities that would share an id get "#2", "#3" and so on. All mentions take the first one's agreement,
    which thus says nothing about their own form.
    """
    chains: dict[str, list[Annotated]] = {}
    for utterance in utterances:
        for each in utterance.mentions:
            chains.setdefault(each.mention.entity, []).append(each)
    namers = {entity: min(chain, key=_vagueness) for entity, chain in chains.items()}
    ids, taken = {}, Counter[str]()
    for entity, namer in namers.items():
        label = namer.label.replace("#", "").strip("_") or "unnamed"
        taken[label] += 1
        ids[entity] = label if taken[label] == 1 else f"{label}#{taken[label]}"

    def named(each: Annotated) -> Annotated:
        entity, form = each.mention.entity, each.mention.form
        if form == "name" and set(each.label.split()) < set(namers[entity].label.split()):
            form = "short"
        agreement = chains[entity][0].mention.agreement
        mention = each.mention._replace(entity=ids[entity], form=form, agreement=agreement)
        return each._replace(mention=mention, anchors=tuple(ids[anchor] for anchor in each.anchors if anchor in ids))

    return [utterance._replace(mentions=[named(each) for each in utterance.mentions]) for utterance in utterances]


def _vagueness(each: Annotated) -> tuple[bool, bool]:
    return each.mention.form != "name", each.mention.form in _UNINFORMATIVE
