"""Which forms of a mention could be read as another entity."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ordering.discourse import Form
from realize.planning.forms import Variant
from realize.planning.messages import Content, Referent
from realize.planning.sites import Site

PLURAL = "they"


class _Scene(NamedTuple):
    """A mention, and what its reader has just read: this sentence and the last, within the paragraph."""

    site: Site
    referent: Referent
    window: Sequence[Site]
    referents: Mapping[str, Referent]
    others: Sequence[Referent]  # of the window's mentions of other entities

    def rivals(self, start: int = 0) -> list[Site]:
        """The mentions from `start` on that the pronoun could stand for, or that are in a list that it could."""
        entity, plural = self.site.entity, self.referent.agreement == PLURAL
        return [
            each
            for each in self.window[start:]
            if (each.listed and plural)
            or (each.entity != entity and _could_agree(self.referent, self.referents[each.entity]))
        ]


def ambiguous_forms(
    site: Site, window: Sequence[Site], referents: Mapping[str, Referent], has_led: bool
) -> tuple[Variant, ...]:
    """The forms that could mislead a reader who has just read `window`. `has_led`: the entity has been a subject."""
    referent = referents[site.entity]
    others = [referents[each.entity] for each in window if each.entity != site.entity]
    scene = _Scene(site, referent, window, referents, others)
    forms: list[Variant] = ["pronoun"] if _pronoun_misleads(scene) else []
    if referent.person and referent.surname and any(each.surname == referent.surname for each in others):
        forms.append("short")
    return (*forms, *_doubtful_descriptions(scene, has_led)) if site.describable else tuple(forms)


def with_known(content: Content) -> Mapping[str, Referent]:
    """The referents, those that the reader has met marked so. Nothing tells how lately, unless one is the topic."""
    referents = content.referents
    if not content.known:
        return referents
    elsewhere = not content.known <= referents.keys()  # nothing is known of such an entity, so it is a rival to all

    def marked(entity: str, referent: Referent) -> Referent:
        others = {key: each for key, each in referents.items() if key != entity}
        agrees = any(_could_agree(referent, each) for key, each in others.items() if key in content.known)
        doubts: dict[Form, bool] = {
            "pronoun": elsewhere or agrees or entity != content.topic,
            "short": bool(referent.surname) and any(each.surname == referent.surname for each in others.values()),
            "definite": referent.named and (elsewhere or any(_fits(referent, each) for each in others.values())),
        }
        return referent._replace(known=True, doubtful=tuple(form for form, doubt in doubts.items() if doubt))

    return {key: marked(key, each) if key in content.known else each for key, each in referents.items()}


def needs_a_parallel(site: Site, window: Sequence[Site], referents: Mapping[str, Referent]) -> bool:
    """Whether a possessive pronoun is safe only after another: "The capital of Peru is Lima. Its leader ..."."""
    if not site.possessor or len(window) < 2:
        return False
    owner, other = window[-2:]
    kind = referents[site.entity].kind
    alike = bool(kind) and other.entity != site.entity and referents[other.entity].kind == kind
    ended = owner.occurrence.sentence < site.occurrence.sentence
    return alike and ended and owner.entity == site.entity and owner.possessor


def _doubtful_descriptions(scene: _Scene, has_led: bool) -> tuple[Variant, ...]:
    """Those that could mislead or, if none could, a name that a description should replace."""
    referent, window, others = scene.referent, scene.window, scene.others
    forgotten = not has_led and (len(others) == len(window) or not scene.site.leads)
    if referent.named and (forgotten or any(_fits(referent, each) for each in others)):
        alike = any(each.complex == referent.complex for each in others)
        return ("definite", "demonstrative", "complex") if alike else ("definite", "demonstrative")
    opens = bool(window) and window[-1].occurrence.sentence != scene.site.occurrence.sentence
    return (
        ("name",) if opens and scene.referents[window[-1].entity].abbreviated else ()
    )  # "in Washington, D.C. Brill is"


def _pronoun_misleads(scene: _Scene) -> bool:
    """Any entity in the window that the pronoun could stand for is a rival, unless a subject goes on as the subject."""
    site, window = scene.site, scene.window
    own = [at for at, each in enumerate(window) if each.entity == site.entity]
    if not own or window[own[-1]].listed:
        return True
    led = [at for at in own if window[at].leads] if site.leads else []
    if led:
        return _loses_the_subject(scene, led[-1])
    sentence = site.occurrence.sentence
    if window[own[-1]].occurrence.sentence == sentence and not scene.referent.person:
        # "is a member of Brill and is one of its founders": a thing in this very sentence outdoes those of the last.
        return any(each.occurrence.sentence == sentence for each in scene.rivals())
    return _another_person_leads(scene) or bool(scene.rivals())


def _another_person_leads(scene: _Scene) -> bool:
    """A name does not show the reader a gender, so any other person who is the subject is a rival to a person."""
    subjects = (each.entity for each in scene.window if each.leads and each.entity != scene.site.entity)
    return bool(scene.referent.person) and any(scene.referents[each].person for each in subjects)


def _loses_the_subject(scene: _Scene, led: int) -> bool:
    """A reader keeps to the subject at `led`, unless one of its kind, or another clause's subject, came after it."""
    site, subject, later = scene.site, scene.window[led], scene.rivals(led + 1)
    if subject.eclipsed and not site.eclipsed:
        return True  # "Its roof is made of slate. Its height ..."
    if subject.possessor and not site.possessor:
        # "Its venue is Orla Hall. It ...": a possessor has a weak hold on the place of subject.
        return not all(_is_a_quality(scene.referents[each.entity]) for each in later)
    digressed = any(each.occurrence.mention.embedded for each in scene.window[led + 1 :])
    if subject.possessor and not subject.heavy and digressed:
        return True  # "Its leader is Ada Venn, who lives in York. Its ..."
    # "Its capital is Paris and its currency is ...": within one sentence, the parallel is plain.
    parallel = site.possessor and subject.occurrence.sentence == site.occurrence.sentence
    return any(_competes(scene.referent, each, scene.referents[each.entity], parallel) for each in later)


def _competes(referent: Referent, rival: Site, other: Referent, parallel: bool) -> bool:
    if rival.leads or rival.elaborated or (referent.person and other.person):
        return True
    return not parallel and (_of_one_kind(referent, other) or (rival.listed and referent.agreement == PLURAL))


def _of_one_kind(referent: Referent, other: Referent) -> bool:
    return bool(referent.kind) and referent.kind == other.kind and not other.passing


def _is_a_quality(referent: Referent) -> bool:
    """Whether it is a common noun that only characterises another entity: "its field is optics"."""
    return referent.passing and not referent.kind and referent.person is False


def _fits(referent: Referent, other: Referent) -> bool:
    """Whether the one's description fits the other, or might for all that the reader knows."""
    if other.description == referent.description:
        return True
    if referent.description == referent.kind:  # it says no more than the kind
        unknown = other.kind == "thing" or other.person is None
        return not other.passing and (unknown or other.kind == referent.kind)
    vague = bool(other.described_by) or other.description in ("", other.kind)
    return vague and _of_one_kind(referent, other)


def _could_agree(one: Referent, other: Referent) -> bool:
    if one.agreement == PLURAL and one.person and other.kind == "organisation":
        return True
    if one.agreement and other.agreement:
        return one.agreement == other.agreement
    if one.agreement == PLURAL and not one.person:
        return False
    return one.person is None or other.person is None or one.person == other.person
