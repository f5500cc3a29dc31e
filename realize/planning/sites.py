"""The mentions of planned sentences, placed as salience and the choice of forms need them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ordering.discourse import Mention
from realize.planning.messages import Referent
from realize.planning.sentences import ASIDES, Linked
from realize.salience import Occurrence


class Site(NamedTuple):
    """A mention whose form is still to be chosen."""

    entity: str
    occurrence: Occurrence
    paragraph: int = 0
    leads: bool = False  # it is the subject of a main clause, or that subject's possessor
    possessor: bool = False  # it leads, but only as the possessor
    heavy: bool = False  # it must be a full noun phrase
    elaborated: bool = False  # a relative clause is about it
    listed: bool = False  # it is one of a list
    coargument: bool = False  # it is its own clause's subject over again
    describable: bool = False  # it has a description that the reader can know by now


def place(
    sentences: Sequence[Sequence[Linked]], paragraphs: Sequence[int], referents: Mapping[str, Referent]
) -> list[Site]:
    """A site for each mention of an entity, in text order."""
    sites = []
    known = {""}  # the facts said so far; a description that needs none is always known
    clause = -1
    for number, sentence in enumerate(sentences):
        words = sum(
            [step.frame.words + step.message.arguments[at].words for step, _, said in sentence for at in said]
        )
        position, opening, embedded = 0, clause + 1, False
        for index, (step, link, said) in enumerate(sentence):
            # As in the centering paper, a relative clause or a second predicate is no utterance of its own.
            clause += not index or link == "conjoin"
            if link not in ("modifier", "coordinate"):
                embedded = link not in ("main", "conjoin")
            for at in said:
                argument, heads = step.message.arguments[at], at == step.frame.head
                position += 0 if heads else step.frame.words
                for entity in () if argument.fixed else argument.members:
                    referent = referents[entity]
                    role = "subject" if heads else step.frame.roles[at]
                    mention = Mention(
                        entity,
                        role,
                        "name",
                        clause - opening,
                        position,
                        embedded and not heads,
                        False,
                        True,
                        referent.agreement,
                    )
                    head = (entity, Occurrence(mention, number, clause, words), paragraphs[number])
                    listed = len(argument.members) > 1
                    describable = bool(referent.description) and referent.described_by in known
                    if heads:
                        sites.append(
                            Site(
                                *head,
                                link != "where",
                                step.owned,
                                link in ASIDES,
                                False,
                                listed,
                                False,
                                describable,
                            )
                        )
                    else:
                        sites.append(
                            Site(*head, False, False, *_as_tail(sentence, index, referent, at), describable)
                        )
                position += argument.words
            known.update(step.message.facts)
    return sites


def _as_tail(
    sentence: Sequence[Linked], index: int, referent: Referent, at: int
) -> tuple[bool, bool, bool, bool]:
    """Whether a mention after the verb is heavy, elaborated, listed and a co-argument."""
    step, frame = sentence[index].step, sentence[index].step.frame
    members = step.message.arguments[at].members
    picked_up = None
    if index + 1 < len(sentence):
        following, link, _ = sentence[index + 1]
        picked_up = link if step.tail in (following.head, following.tail) else None
    itself = step.head == members
    # "a member of it": a thing is seldom a pronoun outside the core roles, unless that pronoun is "there".
    oblique = frame.roles[at] == "other" and referent.person is False and frame.joins and not frame.locative
    heavy = picked_up not in (None, "conjoin", "coordinate", "modifier") or (oblique and not itself)
    return (
        heavy,
        picked_up in ("relative", "restrictive", "reduced"),
        len(members) > 1,
        itself and not step.owned,
    )
