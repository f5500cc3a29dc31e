"""From ordered messages to a plan: roles, then sentences, then referring forms.

Roles come before sentences because they decide which links there can be: "which" needs its antecedent as the subject.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ordering.discourse import Form, Mention
from ordering.search import Result
from realize.planning.messages import Content, Frame, Message
from realize.planning.optimality import Constraint
from realize.planning.paragraphs import number_paragraphs
from realize.planning.plan import Clause, Plan, Reference, Sentence
from realize.planning.referring import FormChoice, choose_forms
from realize.planning.rivals import Site
from realize.planning.roles import RoleChoice, by_prominence, choose_frames
from realize.planning.sentences import Step, group
from realize.salience import Occurrence, Profile

_ASIDES = ("relative", "apposition")  # the links that can stand between a subject and its verb


class Grammar(NamedTuple):
    """The salience profile, the constraints in its ranking, and whether messages may share a sentence."""

    profile: Profile
    roles: Mapping[str, Constraint[Frame, RoleChoice]]
    forms: Mapping[str, Constraint[Form, FormChoice]]
    aggregates: bool = True


def build_plan(content: Content, messages: Sequence[Message], ordering: Result, grammar: Grammar) -> Plan:
    """Plan the content's messages, which come in their order."""
    voices = choose_frames(messages, content.topic, grammar.profile, grammar.roles)
    steps = [Step(at, message, voices[at].winner) for at, message in enumerate(messages)]
    sentences = group(steps, content.referents) if grammar.aggregates else [(step,) for step in steps]
    paragraphs = number_paragraphs(sentences)
    spoken = [list(_spoken_arguments(sentence)) for sentence in sentences]
    sites = list(_sites(sentences, spoken, paragraphs, content))
    forms = iter(choose_forms(sites, content.referents, grammar.profile, grammar.forms))
    gr = grammar.profile.gr
    planned = []
    before: Sequence[Step] = ()
    for sentence, arguments, paragraph in zip(sentences, spoken, paragraphs, strict=True):
        clauses = []
        for index, (step, places) in enumerate(zip(sentence, arguments, strict=True)):
            mentions = []
            for at in places:
                argument, role = step.message.arguments[at], step.frame.roles[at]
                for member in argument.members:
                    if argument.fixed:
                        mentions.append(Reference(member, role, argument.fixed, at))
                        continue
                    tableau = next(forms)
                    hsal, ssal, ref = tableau.choice.hsal, tableau.choice.ssal, tableau.choice.ref
                    mentions.append(
                        Reference(member, role, tableau.winner, at, hsal, ssal, ref, gr(hsal, ssal), tableau)
                    )
            alone = (
                len(sentence) == 1 or not step.frame.classifies
            )  # "is also an album recorded by" claims too much
            again = alone and any(
                _echoes(step.message, each.message) for each in (*before, *sentence[:index])
            )
            clauses.append(
                Clause(step.message, step.frame, step.link, tuple(mentions), voices[step.at], again)
            )
        facts = tuple(fact for step in sorted(sentence) for fact in step.message.facts)
        planned.append(Sentence(facts, tuple(clauses), paragraph))
        before = sentence
    return Plan(content.id, ordering, tuple(planned), content.unspoken)


def _echoes(message: Message, earlier: Message) -> bool:
    """Whether it says of another subject what the earlier message said."""
    this, that = message.statement, earlier.statement
    if this is None or that is None or this.predicate != that.predicate:
        return False
    return this.subject != that.subject and message.arguments[1:] == earlier.arguments[1:]


def _spoken_arguments(sentence: Sequence[Step]) -> Iterator[Sequence[int]]:
    """For each step, the arguments that it says itself, in the order of their prominence."""
    aside = sentence[0].link in _ASIDES  # the subject is said ahead of it, and not again after it
    for index, step in enumerate(sentence):
        places = by_prominence(step.frame)
        has_subject = step.link in ("conjoin", "where") or (index == 0 if aside else step.link == "main")
        yield places[not has_subject : 1 if step.link == "where" or step.shares else None]


def _sites(
    sentences: Sequence[Sequence[Step]],
    spoken: Sequence[Sequence[Sequence[int]]],
    paragraphs: Sequence[int],
    content: Content,
) -> Iterator[Site]:
    known = {""}  # the facts said so far; a description that needs none is always known
    clause = -1
    for number, sentence in enumerate(sentences):
        words = sum(
            step.frame.words + step.message.arguments[at].words
            for step, places in zip(sentence, spoken[number], strict=True)
            for at in places
        )
        position, first_clause, embedded = 0, clause + 1, False
        for index, (step, places) in enumerate(zip(sentence, spoken[number], strict=True)):
            # As in the centering paper, a relative clause or a second predicate is no utterance of its own.
            clause += not index or step.link == "conjoin"
            if step.link not in ("modifier", "coordinate"):
                embedded = step.link not in ("main", "conjoin")
            following = sentence[index + 1] if index + 1 < len(sentence) else None
            picked_up = (
                following.link if following and step.tail in (following.head, following.tail) else None
            )
            for at in places:
                argument = step.message.arguments[at]
                heads = at == step.frame.head
                position += 0 if heads else step.frame.words
                for entity in () if argument.fixed else argument.members:
                    referent = content.referents[entity]
                    role = "subject" if heads else step.frame.roles[at]
                    # "a member of it": a thing is seldom a pronoun outside the core roles, unless that is "there".
                    awkward = (
                        role == "other"
                        and referent.person is False
                        and step.frame.joins
                        and not step.frame.locative
                    )
                    awkward = awkward and step.head != (entity,)
                    mention = Mention(
                        entity,
                        role,
                        "name",
                        clause - first_clause,
                        position,
                        embedded and not heads,
                        agreement=referent.agreement,
                    )
                    yield Site(
                        entity,
                        Occurrence(mention, number, clause, words),
                        paragraphs[number],
                        leads=heads and step.link != "where",
                        possessor=heads and step.owned,
                        heavy=step.link in _ASIDES
                        if heads
                        else awkward or picked_up not in (None, "conjoin", "coordinate"),
                        elaborated=not heads and picked_up in ("relative", "restrictive", "reduced"),
                        listed=len(argument.members) > 1,
                        coargument=not heads and not step.owned and step.head == (entity,),
                        describable=bool(referent.description) and referent.described_by in known,
                    )
                position += argument.words
            known.update(step.message.facts)
