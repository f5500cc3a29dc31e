"""Facts as items to be ordered."""

from ordering.discourse import Document, Item, Statement
from realize.facts import Fact, FactSet
from realize.meaning.claims import Interpreter
from realize.meaning.senses import Sense
from realize.wording.lexicon import Lexicon


def statement_of(fact: Fact, sense: Sense) -> Statement:
    return Statement(fact.subject, sense.key, fact.object, sense.group, fact.predicate, sense.verb)


def to_document(fact_set: FactSet, lexicon: Lexicon) -> Document:
    """An item for each fact, with the key and the class of its predicate's sense."""
    senses = Interpreter(lexicon, lexicon.language).senses_of(fact_set)
    pairs = zip(fact_set.facts, senses, strict=True)
    items = tuple(Item(fact.id, fact.cf, statement=statement_of(fact, sense)) for fact, sense in pairs)
    return Document(fact_set.id, items, fact_set.constraints, fact_set.topic)
