"""When a pronoun or a description could be read as another entity."""

from collections.abc import Mapping, Sequence

from realize.planning.messages import Referent
from realize.planning.sites import Site

PLURAL = "they"


def pronoun_is_ambiguous(site: Site, window: Sequence[Site], referents: Mapping[str, Referent]) -> bool:
    """Whether a reader who has just read `window`, this sentence and the last, could go wrong.

    Any entity there that the pronoun could stand for is a rival. The exception is a subject that goes on as the
    subject: a reader keeps to that, unless another entity of its kind, or another clause's subject, came after it.
    """
    referent = referents[site.entity]
    own = [at for at, each in enumerate(window) if each.entity == site.entity]
    if not own or window[own[-1]].listed:
        return True
    led = next((at for at in reversed(own) if window[at].leads), None) if site.leads else None
    if led is None:
        # A name does not show the reader a gender, so any other person who is the subject is a rival too.
        rivals_subject = referent.person and any(
            each.leads and each.entity != site.entity and referents[each.entity].person for each in window
        )
        return bool(rivals_subject) or any(_is_rival(site, each, referents) for each in window)
    later = [each for each in window[led + 1 :] if _is_rival(site, each, referents)]
    if window[led].possessor and not site.possessor:
        # "Its venue is Orla Hall. It ...": a possessor has a weak hold on the place of subject.
        return not all(_is_a_quality(referents[each.entity]) for each in later)
    owns = window[led].possessor and not window[led].heavy
    if owns and any(each.occurrence.mention.embedded for each in window[led + 1 :]):
        return True  # "Its leader is Ada Venn, who lives in York. Its ..."
    # "Its capital is Paris and its currency is ...": within one sentence, the parallel is plain.
    parallel = site.possessor and window[led].occurrence.sentence == site.occurrence.sentence
    for each in later:
        other = referents[each.entity]
        alike = (referent.kind and referent.kind == other.kind and not other.passing) or (
            each.listed and referent.agreement == PLURAL
        )
        if each.leads or each.elaborated or (referent.person and other.person) or (alike and not parallel):
            return True
    return False


def _is_a_quality(referent: Referent) -> bool:
    """Whether it is a common noun that only characterises another entity: "its field is optics"."""
    return referent.passing and not referent.kind and referent.person is False


def _is_rival(site: Site, other: Site, referents: Mapping[str, Referent]) -> bool:
    """Whether the pronoun for `site` could stand for the other mention, or for the list that it is in."""
    referent = referents[site.entity]
    if other.listed and referent.agreement == PLURAL:
        return True
    return other.entity != site.entity and _could_agree(referent, referents[other.entity])


def description_is_ambiguous(site: Site, window: Sequence[Site], referents: Mapping[str, Referent]) -> bool:
    """Whether the description fits another entity in the window, or might for all that the reader knows."""
    referent = referents[site.entity]
    others = (referents[each.entity] for each in window if each.entity != site.entity)
    return referent.named and any(
        other.description == referent.description
        or (
            referent.kind
            and other.kind == referent.kind
            and not other.passing
            and (other.described_by or not other.description)
        )
        for other in others
    )


def _could_agree(one: Referent, other: Referent) -> bool:
    if one.agreement == PLURAL and one.person and other.kind == "organisation":
        return True
    if one.agreement and other.agreement:
        return one.agreement == other.agreement
    if one.agreement == PLURAL and not one.person:
        return False
    return one.person is None or other.person is None or one.person == other.person
