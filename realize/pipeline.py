"""Facts to a plan, and a plan to a text.

>>> generate([("Ada_Venn", "birthPlace", "Leeds")]).text
'Ada Venn was born in Leeds.'
>>> [mention.form for mention in plan({"items": [["torc", "Leeds"], ["torc"]]}).sentences[0].mentions]
['name', 'name', 'pronoun']
"""

from dataclasses import fields, replace
from typing import Any

from ordering.discourse import Document
from ordering.errors import InputError, OptionError, suggestion
from realize.facts import FactSet
from realize.languages.english.grammar.conventions import conventions
from realize.languages.english.grammar.realizer import English
from realize.options import Options
from realize.planning.messages import Content
from realize.planning.order import order_messages
from realize.planning.plan import Plan
from realize.planning.planner import build_plan
from realize.readers import as_source, with_topic
from realize.text import Realizer, Text, write
from realize.wording.content import Script, select
from realize.wording.neutral import neutral_content

_DEFAULTS = Options()


def plan(source: Any, options: Options | None = None, **overrides: Any) -> Plan:
    """Plan a text from facts or items: its order, sentences, roles and referring forms.

    `source` is a list of triples, a dict in the input format, a FactSet or a Document. The keywords are the fields
    of `Options`. The plan is the one that `generate` follows, unless it is `neutral`, as it is for items and for facts
    that state their own `roles`.
    """
    options = _resolve(options, overrides)
    source = _prepare(source, options)
    if isinstance(source, FactSet) and not options.neutral and not any(fact.roles for fact in source.facts):
        content = _select(source, options).content
    else:
        content = neutral_content(source, options.loaded_lexicon if isinstance(source, FactSet) else None)
    best, *others = _plans(content, options)
    return replace(best, alternatives=tuple(others)) if options.top > 1 else best


def generate(
    source: Any, options: Options | None = None, *, realizer: Realizer | None = None, **overrides: Any
) -> Text:
    """Write an English text from facts, or have a host's `realizer` say a neutral plan of facts or items.

    `source` and the keywords are as for `plan`.
    """
    options = _resolve(options, overrides)
    source = _prepare(source, options)
    if realizer:
        content = neutral_content(source, options.loaded_lexicon if isinstance(source, FactSet) else None)
        texts = [write(source, each, realizer) for each in _plans(content, options)]
    elif isinstance(source, FactSet):
        script = _select(source, options)
        style = conventions(options.locale)
        texts = [
            write(source, each, English(script.cast, script.lines, style)) for each in _plans(script.content, options)
        ]
    else:
        raise InputError("a text needs facts, and this document has items; `order` and `plan` take those")
    if options.top == 1:
        return texts[0]
    distinct: dict[str, Text] = {}
    for text in texts:
        distinct.setdefault(text.text, text)
    best, *others = distinct.values()
    return replace(best, alternatives=tuple(others))


def _resolve(options: Options | None, overrides: dict[str, Any]) -> Options:
    if not overrides:
        return options or _DEFAULTS
    known = [each.name for each in fields(Options)]
    for name in overrides.keys() - known:
        raise OptionError(f"unknown option {name!r}{suggestion(name, known)}")
    return replace(options or _DEFAULTS, **overrides)


def _prepare(raw: Any, options: Options) -> FactSet | Document:
    source = with_topic(as_source(raw), options.topic)
    demands = (options.first, options.last, options.before, options.adjacent, options.together)
    if options.first is None and options.last is None and not any(demands):
        return source
    return replace(source, constraints=source.constraints.adding(*demands))


def _select(fact_set: FactSet, options: Options) -> Script:
    return select(
        fact_set, options.loaded_lexicon, options.aggregate == "auto", options.keep_order, conventions(options.locale)
    )


def _plans(content: Content, options: Options) -> list[Plan]:
    grammar = options.grammar
    orders = order_messages(content, options.search, grammar.aggregates, options.keep_order)
    return [build_plan(content, messages, result, grammar) for messages, result in orders]
