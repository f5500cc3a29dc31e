"""What the page shows of one text, as plain values that a worker can send back."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ordering.centering import Analysis, analyze
from ordering.values import Value
from realize.facts import Fact, FactSet
from realize.meaning.identifiers import local_name
from realize.options import ENGLISH
from realize.report.fact_graph import Edge, Graph, lay_out
from realize.report.tableaux import MarkedTableau, marked
from realize.text import Text, WrittenMention, WrittenSentence

CHARTED = 10  # entities


class FactView(NamedTuple):
    id: str
    subject: str
    predicate: str
    object: str
    note: str = ""  # why it is unspoken


class MentionView(NamedTuple):
    """A mention of an entity. `number` counts them through the text."""

    number: int
    sentence: int
    entity: str
    text: str
    role: str
    form: str
    salience: dict[str, float]
    facts: list[FactView]
    tableau: MarkedTableau


class ClauseView(NamedTuple):
    link: str
    voice: str
    facts: list[FactView]
    gr: list[tuple[str, float]]  # by entity
    tableau: MarkedTableau


class SentenceView(NamedTuple):
    number: int
    paragraph: int
    text: str
    pieces: list[str | MentionView]
    mentions: list[MentionView]
    clauses: list[ClauseView]


class TextView(NamedTuple):
    id: str
    title: str
    ordering: dict[str, Any]
    names: dict[str, str]  # of the entities
    numbers: dict[str, int]  # of the entities: the most mentioned have the lowest, and so the first colours
    sentences: list[SentenceView]
    graph: Graph
    path: list[int]  # the sentence of each of the graph's branches, which are in the text's order
    analysis: Analysis
    charted: list[MentionView]
    unspoken: list[FactView]


def view_of(text: Text) -> TextView:
    """The view of a text that was made from facts."""
    source = text.source
    if not isinstance(source, FactSet):
        raise TypeError("only a text that was made from facts has a page")
    names = _names(text, source)
    facts = {
        fact.id: FactView(fact.id, names[fact.subject], _predicate(fact), name_of(fact.object, source))
        for fact in source.facts
    }
    fields = text.plan.to_json(explain=True)
    sentences = list(_sentences(text, fields["sentences"], facts, names))
    mentions = [mention for sentence in sentences for mention in sentence.mentions]
    counts = Counter(mention.entity for mention in mentions)
    ranked = [entity for entity, _ in counts.most_common()]
    topic = source.topic or next(iter(counts), None)
    spoken = [(fact, each.number) for each in sentences for clause in each.clauses for fact in clause.facts]
    return TextView(
        text.id,
        names.get(topic or "", text.id),
        text.plan.ordering.to_json(),
        names,
        {entity: number for number, entity in enumerate(dict.fromkeys([*ranked, *names]))},
        sentences,
        _graph([fact for fact, _ in spoken], topic, source),
        [sentence for _, sentence in spoken],
        analyze(text.plan.document()),
        _charted(mentions, counts),
        [facts.get(each.fact, FactView(each.fact, "", "", ""))._replace(note=each.reason) for each in text.unspoken],
    )


def _names(text: Text, source: FactSet) -> dict[str, str]:
    things = (thing for fact in source.facts for thing in (fact.subject, fact.object))
    # A label or a format gives an entity that no fact has as it was typed.
    planned = (it for each in text.plan.sentences for clause in each.clauses for it in clause.message.arguments)
    entities = (*things, *(member for each in planned if not each.fixed for member in each.members))
    return {thing: name_of(thing, source) for thing in entities if isinstance(thing, str)}


def _graph(spoken: Sequence[FactView], topic: str | None, source: FactSet) -> Graph:
    by_id = {fact.id: fact for fact in source.facts}
    edges = [Edge(by_id[fact.id].subject, fact.predicate, by_id[fact.id].object) for fact in spoken]
    return lay_out(edges, topic, lambda thing: name_of(thing, source))


def _charted(mentions: Sequence[MentionView], counts: Counter[str]) -> list[MentionView]:
    """Those of the most mentioned entities, without any that are mentioned once unless all are."""
    commonest = dict(counts.most_common(CHARTED))
    entities = {entity for entity, count in commonest.items() if count > 1} or commonest
    return [mention for mention in mentions if mention.entity in entities]


def _predicate(fact: Fact) -> str:
    """With its scope, without which the page would show a denied fact as true."""
    scope = ", ".join(key if value is True else f"{key} {value}" for key, value in fact.scope.to_json().items())
    return local_name(fact.predicate) + (scope and f" ({scope})")


def pieces(sentence: WrittenSentence) -> Iterator[str | WrittenMention]:
    """A sentence cut into its mentions of entities and the words between them."""
    done = 0
    for mention in sentence.mentions:
        if mention.reference.tableau:
            yield sentence.text[done : mention.start - sentence.start]
            yield mention
            done = mention.end - sentence.start
    yield sentence.text[done:]


def name_of(thing: str | Value, source: FactSet) -> str:
    """A label for an entity or a value."""
    if isinstance(thing, Value):
        return thing.with_unit
    entity = source.entities.get(thing)
    if entity and entity.anonymous:
        return f"({entity.type or 'unnamed'})"
    return (entity and entity.name) or (thing if source.sheet else ENGLISH.name(thing).text)


def title_of(text: Text) -> str:
    """What `--headings` puts above a text."""
    source = text.source
    return name_of(source.topic, source) if isinstance(source, FactSet) and source.topic else text.id


def _sentences(
    text: Text, plans: Sequence[Mapping[str, Any]], facts: Mapping[str, FactView], names: Mapping[str, str]
) -> Iterator[SentenceView]:
    count = 0
    for number, (sentence, fields) in enumerate(zip(text.sentences, plans, strict=True), 1):
        clauses = [_clause(clause, facts, names) for clause in fields["clauses"]]
        parts: list[str | MentionView] = []
        for piece in pieces(sentence):
            if isinstance(piece, str):
                parts.append(piece)
                continue
            count += 1
            reference = piece.reference
            said = reference.to_json(explain=True)
            [behind] = (
                view.facts
                for view, clause in zip(clauses, sentence.plan.clauses, strict=True)
                if any(each is reference for each in clause.mentions)
            )
            salience = {name: said[name] for name in ("hsal", "ssal", "ref", "gr")}
            choice = (piece.role, piece.form, salience, behind, marked(said["tableau"]))
            parts.append(MentionView(count, number, piece.entity, piece.text, *choice))
        mentions = [part for part in parts if isinstance(part, MentionView)]
        yield SentenceView(number, sentence.plan.paragraph, sentence.text, parts, mentions, clauses)


def _clause(fields: Mapping[str, Any], facts: Mapping[str, FactView], names: Mapping[str, str]) -> ClauseView:
    gr = [
        (" and ".join(names[entity] for entity in argument["entities"]), score)
        for argument, score in zip(fields["arguments"], fields["gr"], strict=True)
        if score is not None
    ]
    stated = [facts[fact] for fact in fields["facts"]]
    tableau = marked(fields["tableau"])
    for entities in (each["entities"] for each in fields["arguments"]):  # a label has ids, which may be whole IRIs
        ids, words = (f": {', '.join(each)} as " for each in (entities, [names.get(it, it) for it in entities]))
        tableau.candidates[:] = [each._replace(label=each.label.replace(ids, words)) for each in tableau.candidates]
    return ClauseView(fields["link"], fields["voice"], stated, gr, tableau)
