"""From ordered messages to a plan: roles, then sentences, then referring forms.

Roles come before sentences because they decide which links there can be: "which" needs its antecedent as the subject.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from realize.planning.forms import FormChoice, Variant
from realize.planning.messages import IMPLIED, Content, Frame, Message
from realize.planning.optimality import Constraint, Tableau
from realize.planning.paragraphs import number_paragraphs
from realize.planning.phrases import Step, step
from realize.planning.plan import Clause, Reference, Sentence
from realize.planning.referring import choose_forms
from realize.planning.rivals import with_known
from realize.planning.roles import RoleChoice, choose_frames
from realize.planning.sentences import Linked, group, separate
from realize.planning.sites import place
from realize.salience import Profile


@dataclass(frozen=True, slots=True)
class Grammar:
    """The salience profile, the constraints in its ranking, and whether messages may share a sentence."""

    profile: Profile
    roles: Mapping[str, Constraint[Frame, RoleChoice]] = field(hash=False)
    forms: Mapping[str, Constraint[Variant, FormChoice]] = field(hash=False)
    aggregates: bool = True
    built_in: bool = False  # every factor and constraint is one of ours


def plan_sentences(content: Content, grammar: Grammar) -> tuple[Sentence, ...]:
    """Plan the content's messages, which come in their order."""
    messages, profile, referents = content.messages, grammar.profile, with_known(content)
    voices = choose_frames(messages, content.topic, profile, grammar.roles)
    steps = _steps(messages, voices)
    sentences = group(steps, referents) if grammar.aggregates else separate(steps)
    if content.row and any([each.step.message.facts for each in sentence] == [(IMPLIED,)] for sentence in sentences):
        # What the input only implies is worth no sentence of its own.
        stated = tuple(each for each in messages if each.facts != (IMPLIED,))
        return plan_sentences(replace(content, messages=stated), grammar)
    paragraphs = number_paragraphs([[each.step for each in sentence] for sentence in sentences])
    forms = iter(choose_forms(place(sentences, paragraphs, referents), referents, profile, grammar.forms))
    planned: list[Sentence] = []
    start = end = 0
    for sentence, paragraph in zip(sentences, paragraphs, strict=True):
        echo = _echo(sentence, steps, start)
        clauses = [
            Clause(
                each.step.message,
                each.step.frame,
                each.link,
                _references(each, forms, profile),
                voices[each.step.at],
                each is echo,
            )
            for each in sentence
        ]
        start, end = end, end + len(sentence)
        facts = [fact for message in messages[start:end] for fact in message.facts if fact != IMPLIED]
        setting = () if planned else content.setting
        planned.append(Sentence((*setting, *facts), tuple(clauses), paragraph, setting))
    return tuple(planned)


def _steps(messages: Sequence[Message], voices: Sequence[Tableau[Frame, RoleChoice]]) -> list[Step]:
    steps = [step(at, message, voices[at].winner) for at, message in enumerate(messages)]
    for this, following in pairwise(steps):
        if following.head == this.tail and _outranked(voices[this.at], steps[max(0, this.at - 2) : this.at]):
            steps[following.at] = following._replace(prominent=True)
    return steps


def _echo(sentence: Sequence[Linked], steps: Sequence[Step], start: int) -> Linked | None:
    """The clause that takes "also", for what it repeats of the steps from `start` on."""
    for each in sentence:
        this = each.step
        # "is also an album recorded by Ada" would claim too much.
        if (
            this.at > start
            and (len(sentence) == 1 or not this.frame.classifies)
            and _echoes(this, steps[start : this.at])
        ):
            return each
    return None


def _outranked(voice: Tableau[Frame, RoleChoice], recent: Sequence[Step]) -> bool:
    """Whether the tail is the topic, or was in the reader's mind already and is more salient than the head."""
    head, choice = voice.winner.head, voice.choice
    if len(choice.message.arguments) != 2:
        return False
    tail = choice.message.arguments[1 - head].members
    if tail == (choice.topic,):
        return True
    return any(each.head == tail for each in recent) and (choice.gr[1 - head] or 0) > (choice.gr[head] or 0)


def _references(
    linked: Linked, forms: Iterator[Tableau[Variant, FormChoice]], profile: Profile
) -> tuple[Reference, ...]:
    mentions = []
    for at in linked.said:
        argument, role = linked.step.message.arguments[at], linked.step.frame.roles[at]
        for member in argument.members:
            if argument.fixed:
                mentions.append(Reference(member, role, argument.fixed, at))
            else:
                tableau = next(forms)
                hsal, ssal, ref = tableau.choice.hsal, tableau.choice.ssal, tableau.choice.ref
                form = "definite" if tableau.winner == "complex" else tableau.winner
                mentions.append(Reference(member, role, form, at, hsal, ssal, ref, profile.gr(hsal, ssal), tableau))
    return tuple(mentions)


def _echoes(this: Step, recent: Sequence[Step]) -> bool:
    """Whether it says of its subject what a recent step said of another."""
    statement, arguments = this.message.statement, this.message.arguments
    for each in recent:
        other = each.message.statement
        if (
            statement
            and other
            and statement.predicate == other.predicate
            and each.message.arguments[1:] == arguments[1:]
            and [scope for _, scope in each.message.scopes] == [scope for _, scope in this.message.scopes]
            and not any(scope.negated for _, scope in this.message.scopes)
            # A yes or no is in the wording, and not among the arguments.
            and (arguments[-1].members or this.frame == each.frame)
            # Nor is a unit, be it the value's or the heading's.
            and (
                isinstance(statement.object, str)
                or (statement.object, statement.spelling) == (other.object, other.spelling)
            )
        ):
            return statement.subject != other.subject
    return False
