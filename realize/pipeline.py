"""Facts to a plan, and a plan to a text.

>>> generate([("Ada_Venn", "birthPlace", "Leeds")]).text
'Ada Venn was born in Leeds.'
>>> [mention.form for mention in plan({"items": [["torc", "Leeds"], ["torc"]]}).sentences[0].mentions]
['name', 'name', 'pronoun']
"""

import gc
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import fields, replace
from typing import Any

from ordering.corpora import Settings
from ordering.discourse import Document
from ordering.errors import InputError, OptionError, suggestion
from realize.facts import FactSet
from realize.meaning.claims import Interpreter
from realize.meaning.interpretation import Meaning, interpret
from realize.meaning.structures import Riders, fold
from realize.options import ENGLISH, Options, Path, load_lexicon
from realize.planning.order import order_facts
from realize.planning.plan import Plan
from realize.planning.shapes import build_plan
from realize.readers import Reading, read_files, read_many, read_one, with_topic
from realize.readers.files import Paths
from realize.summary import cut_to_summary, summarise
from realize.text import Realizer, Text, write
from realize.wording.choice import word
from realize.wording.content import Script, matter_of, script_of
from realize.wording.items import to_document
from realize.wording.lexicon import Lexicon
from realize.wording.neutral import in_order, neutral_matter
from realize.wording.worded import Worded

_DEFAULTS = Options()
_LARGE = 200  # facts or items


def read(
    paths: Paths, reading: Reading | None = None, lexicon: Path | Iterable[Path] | Lexicon | None = None
) -> Iterator[FactSet | Document | InputError]:
    """The fact sets and documents in files, in folders, and for `-` in standard input; an error for each bad one.

    A `lexicon` that describes a table decides how its rows are named, read and grouped.
    """
    for each in read_files(paths, reading or Reading(), Interpreter(load_lexicon(lexicon), ENGLISH)):
        yield each if isinstance(each, InputError) else each.source


def read_documents(
    paths: Paths, reading: Reading | None = None, lexicon: Path | Iterable[Path] | Lexicon | None = None
) -> Iterator[Document | InputError]:
    """As `read`, with each fact as an item. A WebNLG entry has people's orders as its `originals`."""
    loaded = load_lexicon(lexicon)
    for each in read_files(paths, reading or Reading(), Interpreter(loaded, ENGLISH)):
        if isinstance(each, InputError):
            yield each
        elif isinstance(each.source, Document):
            yield each.source
        else:
            document = to_document(each.source, loaded)
            yield document if each.originals is None else replace(document, originals=each.originals)


def read_text(source: Any, id: str = "1", *, markdown: bool = False, **settings: Any) -> Document:
    """The document of a string or of a parsed spaCy Doc, for `ordering.analyze`, `order` and `evaluate`.

    The keywords are the fields of `ordering.corpora.Settings`, such as `split` and `parser`.
    """
    from realize.readers.prose import read_prose

    known = [each.name for each in fields(Settings)]
    for name in settings.keys() - known:
        raise OptionError(f"unknown setting {name!r}{suggestion(name, known)}")
    return read_prose(source, id, Settings(**settings), ENGLISH, markdown)


def plan(source: Any, options: Options | None = None, **overrides: Any) -> Plan:
    """Plan a text from facts or items: its order, sentences, roles and referring forms.

    `source` is a list of triples, a dict in the input format, one record, a FactSet or a Document. The keywords are
    the fields of `Options`. The plan is the one that `generate` follows, unless it is `neutral`, as it is for items
    and for facts that state their own `roles`.
    """
    options = _resolve(options, overrides)
    source = _prepare(source, options)
    with _collector_paused(source):
        if isinstance(source, FactSet) and not options.neutral and not any(fact.roles for fact in source.facts):
            best, *others = (each for _, each in _scripts(source, options))
        else:
            best, *others = _neutral_plans(source, options)
    return replace(best, alternatives=tuple(others)) if options.top > 1 else best


def generate(
    source: Any,
    options: Options | None = None,
    *,
    realizer: Realizer | None = None,
    full_plan: bool = False,
    **overrides: Any,
) -> Text:
    """Write an English text from facts, or have a host's `realizer` say a neutral plan of facts or items.

    With `full_plan`, the realizer gets the plan that English gets, with its lists and relative clauses. `source` and
    the other keywords are as for `plan`.
    """
    options = _resolve(options, overrides)
    source = _prepare(source, options)
    with _collector_paused(source):
        if realizer and not (full_plan and isinstance(source, FactSet)):
            texts = [write(source, each, realizer) for each in _neutral_plans(source, options)]
        elif isinstance(source, FactSet):
            texts = [
                write(source, each, realizer or said.realizer(), {} if realizer else said.choices)
                for said, each in _scripts(source, options)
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


def generate_all(
    source: Any,
    options: Options | None = None,
    *,
    reading: Reading | None = None,
    on_error: Callable[[InputError], object] | None = None,
    realizer: Realizer | None = None,
    full_plan: bool = False,
    **overrides: Any,
) -> Iterator[Text]:
    """A text for each record or document of a path, an iterable, a data frame or a database's cursor, as a stream.

    The keywords are the fields of `Options` and of `Reading`. A bad record raises InputError when its turn comes,
    unless `on_error` is given, which is then called in its place.

    >>> [text.text for text in generate_all([{"name": "Ada Venn", "birthPlace": "Leeds"}])]
    ['Ada Venn was born in Leeds.']
    """
    given = {each.name: overrides.pop(each.name) for each in fields(Reading) if each.name in overrides}
    reading, options = replace(reading or Reading(prose=False), **given), _resolve(options, overrides)
    interpreter = Interpreter(options.loaded_lexicon, ENGLISH)

    def texts() -> Iterator[Text]:
        for each in read_many(source, reading, interpreter):
            try:
                if isinstance(each, InputError):
                    raise each
                text = generate(each.source, options, realizer=realizer, full_plan=full_plan)
            except InputError as error:
                if on_error is None:
                    raise
                on_error(error)
            else:
                yield text

    return texts()  # a wrong option is refused at the call, and not at the first text


def script(fact_set: FactSet, options: Options) -> Script:
    """The messages of the best text, and what is needed to say them."""
    return next(_scripts(fact_set, options))[0]


def worded(fact_set: FactSet, options: Options) -> tuple[Meaning, list[Worded], Riders]:
    """What the facts mean, a wording for each that is to be said, and the facts that ride on those."""
    lexicon, language = options.loaded_lexicon, options.language
    interpreter = Interpreter(lexicon, lexicon.language)
    fact_set, riders = fold(interpreter.described(fact_set), interpreter, language)
    meaning = interpret(fact_set, interpreter, options.clock)
    wordings = word(meaning, lexicon, language)
    if options.max_facts is not None:
        meaning, wordings = summarise(meaning, wordings, riders, options.max_facts)
    return meaning, wordings, riders


def _scripts(fact_set: FactSet, options: Options) -> Iterator[tuple[Script, Plan]]:
    """The stages from facts to plans, best first: their meaning, their wordings, an order, and its messages."""
    meaning, wordings, riders = worded(fact_set, options)
    how = {"lists": options.aggregate == "auto", "in_place": options.keep_order}
    matter = matter_of(meaning, wordings, riders, **how)
    for order in order_facts(matter.agenda, options.search, options.keep_order):
        said = script_of(matter, order, options.language, **how)
        yield said, build_plan(said.content, order.result, options.grammar)


def _neutral_plans(source: FactSet | Document, options: Options) -> Iterator[Plan]:
    if options.max_facts is not None:
        if isinstance(source, Document):
            raise InputError("--max-facts chooses among facts, and this document has items")
        source = cut_to_summary(source, *worded(source, options), options.max_facts)
    agenda, given = neutral_matter(source, options.loaded_lexicon)
    for order in order_facts(agenda, options.search, options.keep_order):
        content = in_order(given, order)
        yield build_plan(content, order.result, options.grammar)


def _collector_paused(source: FactSet | Document) -> AbstractContextManager[None]:
    """Nearly all that is built for a large set lives to the end, and the collector would go through it ever again."""
    pause = gc.isenabled() and len(source.facts if isinstance(source, FactSet) else source.items) > _LARGE
    return _paused() if pause else nullcontext()


@contextmanager
def _paused() -> Iterator[None]:
    try:
        gc.disable()
        yield
    finally:
        gc.enable()


def _resolve(options: Options | None, overrides: dict[str, Any]) -> Options:
    if not overrides:
        return options or _DEFAULTS
    known = [each.name for each in fields(Options)]
    for name in overrides.keys() - known:
        raise OptionError(f"unknown option {name!r}{suggestion(name, known)}")
    return replace(options or _DEFAULTS, **overrides)


def _prepare(raw: Any, options: Options) -> FactSet | Document:
    source = read_one(raw, Interpreter(options.loaded_lexicon, ENGLISH))
    if isinstance(source, Document) and any(item.bare for item in source.items):
        from realize.readers.prose import with_entities

        source = with_entities(source, Settings(), ENGLISH)
    source = with_topic(source, options.topic)
    demands = (options.first, options.last, options.before, options.adjacent, options.together)
    if options.first is None and options.last is None and not any(demands):
        return source
    return replace(source, constraints=source.constraints.adding(*demands))
