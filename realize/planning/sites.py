"""The mentions of planned sentences, placed as salience and the choice of forms need them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ordering.discourse import Mention, Role
from realize.planning.messages import Frame, Referent
from realize.planning.sentences import ASIDES, Linked
from realize.salience import Occurrence

_Stance = tuple[bool, bool, bool, bool, bool, bool]  # the fields of a Site from `leads` on


class Site(NamedTuple):
    """A mention whose form is still to be chosen."""

    entity: str
    occurrence: Occurrence
    listed: bool = False  # it is one of a list
    describable: bool = False  # it has a description that the reader can know by now
    leads: bool = False  # it is the subject of a main clause, or that subject's possessor
    possessor: bool = False  # it leads, but only as the possessor
    heavy: bool = False  # it must be a full noun phrase
    elaborated: bool = False  # a relative clause is about it
    coargument: bool = False  # it is its own clause's subject over again
    eclipsed: bool = False  # it possesses a subject that is told of, which a pronoun could then stand for

    @property
    def paragraph(self) -> int:
        return self.occurrence.paragraph


def place(
    sentences: Sequence[Sequence[Linked]], paragraphs: Sequence[int], referents: Mapping[str, Referent]
) -> list[Site]:
    """A site for each mention of an entity, in text order."""
    sites = []
    known = {""}  # the facts said so far; a description that needs none is always known
    clause = -1
    for number, sentence in enumerate(sentences):
        words = sum([step.frame.words + step.message.arguments[at].words for step, _, said in sentence for at in said])
        position, opening, embedded = 0, clause + 1, False
        for index, (step, link, said) in enumerate(sentence):
            # As in the centering paper, a relative clause or a second predicate is no utterance of its own.
            clause += not index or link == "conjoin"
            if link not in ("modifier", "coordinate", "attribute"):
                embedded = link not in ("main", "conjoin")
            frame = step.frame
            for at in said:
                (members, fixed, size, _), heads = step.message.arguments[at], at == frame.head
                role: Role = "subject" if heads else frame.roles[at]
                position += 0 if heads else frame.words
                for entity in () if fixed else members:
                    referent = referents[entity]
                    stance = _as_head(sentence, index) if heads else _as_tail(sentence, index, referent, at)
                    aside, agreement = embedded and not heads, referent.agreement
                    mention = Mention(entity, role, "name", clause - opening, position, aside, agreement=agreement)
                    here = Occurrence(mention, number, clause, words, paragraphs[number])
                    describable = referent.described_by in known and _takes_description(frame, at, referent, size)
                    sites.append(Site(entity, here, len(members) > 1, describable, *stance))
                position += size
            known.update(step.message.facts)
    return sites


def _takes_description(frame: Frame, at: int, referent: Referent, words: int) -> bool:
    """Not where the clause says what or which something is: "the company is a maker", "its capital is the city"."""
    if not referent.description or not referent.named:
        return bool(referent.description)
    if referent.description == referent.kind and words == 1:
        return False  # its bare kind is no relief from so short a name
    if at == frame.head:
        return not frame.classifies
    return frame.roles[at] == "possessor" or (frame.joins and not (frame.classifies or frame.noun))


def _as_head(sentence: Sequence[Linked], index: int) -> _Stance:
    step, link, _ = sentence[index]
    # In "Ida owns Brill, and it owns Kiln", the pronoun is Brill's.
    contrasted = link == "conjoin" and all(each.step.head != step.head for each in sentence[:index])
    told = (each.step for each in sentence[index:] if each.step.frame.describes)
    eclipsed = step.owned and any((each.head, each.frame.noun) == (step.head, step.frame.noun) for each in told)
    return link != "where", step.owned, link in ASIDES or contrasted, False, False, eclipsed


def _as_tail(sentence: Sequence[Linked], index: int, referent: Referent, at: int) -> _Stance:
    step, frame = sentence[index].step, sentence[index].step.frame
    picked_up = None
    if index + 1 < len(sentence):
        following, link, _ = sentence[index + 1]
        picked_up = link if step.tail in (following.head, following.tail) else None
    if step.message.arguments[at].full:
        return False, False, True, False, False, False
    itself = step.head == step.message.arguments[at].members and frame.roles[at] != "possessor"
    # "a member of it": a thing is seldom a pronoun outside the core roles, unless that pronoun is "there".
    oblique = frame.roles[at] == "other" and referent.person is False and frame.joins and not frame.locative
    heavy = picked_up not in (None, "conjoin", "coordinate", "attribute", "modifier") or (oblique and not itself)
    elaborated = picked_up in ("relative", "restrictive", "reduced")
    return False, False, heavy, elaborated, itself and not step.owned, False
