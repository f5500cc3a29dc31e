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
    led = [at for at in own if window[at].leads]
    continues = site.leads and bool(led)
    # "Its capital is Paris and its currency is ...": within one sentence, the parallel is plain.
    before = window[led[-1] if continues else own[-1]]
    parallel = continues and site.possessor and before.occurrence.sentence == site.occurrence.sentence
    # "Its venue is Orla Hall. It ...": a possessor has too weak a hold on the place of subject.
    continues = continues and (site.possessor or not before.possessor)
    if (
        referent.agreement == PLURAL
        and any(each.listed for each in window[led[-1] if continues else 0 :])
        and not parallel
    ):
        return True
    kind = "" if parallel else referent.kind
    for at, each in enumerate(window):
        other = referents[each.entity]
        if each.entity == site.entity or not _could_agree(referent, other):
            continue
        if not continues:
            return True
        if at > led[-1] and (
            each.leads or each.elaborated or (referent.person and other.person) or (kind and kind == other.kind)
        ):
            return True
    return False


def description_is_ambiguous(site: Site, window: Sequence[Site], referents: Mapping[str, Referent]) -> bool:
    """Whether the description fits another entity in the window, or might for all that the reader knows."""
    referent = referents[site.entity]
    others = (referents[each.entity] for each in window if each.entity != site.entity)
    return referent.named and any(
        other.description == referent.description
        or (referent.kind and other.kind == referent.kind and (other.described_by or not other.description))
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
