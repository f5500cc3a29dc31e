"""Facts as items to be ordered."""

from collections.abc import Sequence

from ordering.discourse import Document, Item, Manner, Statement
from realize.facts import Fact, FactSet
from realize.meaning.claims import Interpreter
from realize.meaning.clock import Clock
from realize.meaning.interpretation import Meaning, interpret
from realize.meaning.senses import Sense
from realize.wording.choice import word
from realize.wording.gathering import Spoken
from realize.wording.lexicon import Lexicon
from realize.wording.ties import manners
from realize.wording.worded import Worded

_UNWORDED = Manner()


def statement_of(fact: Fact, sense: Sense, manner: Manner = _UNWORDED) -> Statement:
    return Statement(fact.subject, sense.key, fact.object, sense.group, fact.predicate, sense.verb, manner)


def spoken_of(wordings: Sequence[Worded], meaning: Meaning) -> list[Spoken]:
    pairs = enumerate(zip(wordings, manners(wordings, meaning), strict=True))
    return [Spoken(each, statement_of(each.fact, each.claim.sense, manner), at) for at, (each, manner) in pairs]


def item_of(spoken: Spoken) -> Item:
    return Item(spoken.worded.fact.id, spoken.worded.cf, statement=spoken.statement)


def unworded_document(fact_set: FactSet, lexicon: Lexicon) -> Document:
    """An item for each fact, with the key and the class of its predicate's sense."""
    senses = Interpreter(lexicon, lexicon.language).senses_of(fact_set)
    pairs = zip(fact_set.facts, senses, strict=True)
    items = tuple(Item(fact.id, fact.cf, statement=statement_of(fact, sense)) for fact, sense in pairs)
    return Document(fact_set.id, items, fact_set.constraints, fact_set.topic, fact_set.originals, fact_set.costs)


def to_document(fact_set: FactSet, lexicon: Lexicon) -> Document:
    """An item for each fact. One that a text would say has the statement by which the text would order it."""
    meaning = interpret(fact_set, Interpreter(lexicon, lexicon.language), Clock.now())
    spoken = spoken_of(word(meaning, lexicon, lexicon.language), meaning)
    said = {each.worded.fact.id: each.statement for each in spoken}
    rest = unworded_document(fact_set, lexicon).items if len(said) < len(fact_set.facts) else ()
    statements = {item.id: item.statement for item in rest} | said
    items = tuple(Item(fact.id, fact.cf, statement=statements[fact.id]) for fact in fact_set.facts)
    return Document(fact_set.id, items, fact_set.constraints, fact_set.topic, fact_set.originals, fact_set.costs)
