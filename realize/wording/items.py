"""Facts as items to be ordered.

>>> from realize.readers import as_source
>>> to_document(as_source([("Ada_Venn", "birthDate", "1962-03-04")])).items[0].cf
('Ada_Venn',)
"""

import re

from ordering.discourse import Document, Item, Statement
from realize.facts import Fact, FactSet
from realize.languages.english.grammar.number_words import value_kind
from realize.wording.entry import Entry
from realize.wording.lexicon import Lexicon, load_lexicon


def entry_for(fact: Fact, lexicon: Lexicon) -> Entry:
    return lexicon.entry(fact.predicate, value_kind(fact.object))


def statement_of(fact: Fact, entry: Entry) -> Statement:
    verb = opening[1] if (opening := re.match(r"\{s[^}]*\} (\w+)", entry.usual)) else entry.usual and "none"
    return Statement(fact.subject, entry.key, fact.object, entry.group, fact.predicate, verb)


def to_document(fact_set: FactSet, lexicon: Lexicon | None = None) -> Document:
    """An item for each fact, with the lexicon's key and class for its predicate."""
    lexicon = lexicon or load_lexicon()
    items = (Item(each.id, each.cf, statement=statement_of(each, entry_for(each, lexicon))) for each in fact_set.facts)
    return Document(fact_set.id, tuple(items), fact_set.constraints, fact_set.topic)
