"""A request's body as a call of one of the four commands, and its answer."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ordering import Document, analyze
from ordering.corpora import Settings
from ordering.errors import InputError, OptionError, suggestion
from ordering.fields import wrong_shape
from realize import FactSet, Options, Reading, generate, plan
from realize.meaning.claims import Interpreter
from realize.options import ENGLISH, load_lexicon
from realize.readers import read_many
from realize.readers.json_files import parse_json
from realize.readers.records.shapes import is_document
from realize.report.answers import as_items, ordered
from realize.report.markup import printable
from realize.server.limits import MAX_FACTS, MAX_SECONDS
from realize.server.options import AnalyzeOptions, GenerateOptions, OrderOptions, PlanOptions, Strict, settled

Source = FactSet | Document
_QUICK_FACTS, _QUICK_BYTES = 10, 2**15  # so few are ordered exactly, with no search
_PLAIN = {"solver": "auto", "top": 1, "joint": False}


def _generate(source: Source, explain: bool = False, **options: Any) -> dict[str, Any]:
    return generate(source, Options(**options)).to_json(explain)


def _plan(source: Source, explain: bool = False, **options: Any) -> dict[str, Any]:
    return plan(source, Options(**options)).to_json(explain)


def _order(source: Source, explain: bool = False, lexicon: Any = None, **search: Any) -> dict[str, Any]:
    return ordered(as_items(source, lexicon), search, explain).to_json()


def _analyze(source: Source) -> dict[str, Any]:
    return analyze(as_items(source)).to_json()


class Command(NamedTuple):
    run: Callable[..., dict[str, Any]]
    options: type[Strict]
    answer: str  # the name of its schema
    summary: str


COMMANDS = {
    "generate": Command(_generate, GenerateOptions, "plan", "Write an English text from a set of facts"),
    "plan": Command(_plan, PlanOptions, "plan", "Plan order, sentences, roles and referring forms"),
    "order": Command(_order, OrderOptions, "order", "Find the best order under a metric"),
    "analyze": Command(_analyze, AnalyzeOptions, "analysis", "Give the centering table of the order given"),
}


class Call(NamedTuple):
    command: str
    document: dict[str, Any] | list[Any]
    reading: Reading
    options: dict[str, Any]
    length: int  # of its body

    @property
    def seconds(self) -> float:
        return float(self.options.get("time_limit", Options.time_limit))

    def quick_answer(self) -> bytes | None:
        """Nothing if the answer may need a search, or a parser for items of text alone."""
        items = self.document.get("items") if isinstance(self.document, dict) else self.document
        bare = isinstance(items, list) and any(isinstance(it, dict) and "text" in it and "cf" not in it for it in items)
        if bare or self.length > _QUICK_BYTES or any(self.options.get(name, it) != it for name, it in _PLAIN.items()):
            return None
        source = self._read()
        return self._answer(source) if _size(source) <= _QUICK_FACTS else None

    def answer(self) -> bytes:
        return self._answer(self._read())

    def _answer(self, source: Source) -> bytes:
        return json_bytes(COMMANDS[self.command].run(source, **self.options))

    def _read(self) -> Source:
        if isinstance(self.document, list) and not is_document(self.document):
            raise InputError("these are several records; send one in each request")
        interpreter = Interpreter(load_lexicon(self.options.get("lexicon")), ENGLISH)
        found = next(read_many([self.document], self.reading, interpreter), InputError("the document has no facts"))
        if isinstance(found, InputError):
            raise found
        _check_size(_size(found.source))
        return found.source


def json_bytes(value: object) -> bytes:
    return printable(json.dumps(value, ensure_ascii=False)).encode()


def text_of(body: bytes) -> str:
    try:
        return body.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("the body is not UTF-8") from None


def read_call(command: str, body: bytes, defaults: Mapping[str, Any]) -> Call:
    """What a body asks for, checked against the limits. `defaults` are the server's own options."""
    text = text_of(body)
    fields = parse_json(text)
    if not isinstance(fields, dict) or "document" not in fields:
        raise InputError('send an object such as {"document": {"facts": [...]}, "options": {...}}')
    for key in fields.keys() - {"document", "options"}:
        raise InputError(f"unknown key {key!r}{suggestion(key, ['options']) or '; options go under options'}")
    # A document's numbers keep their digits as typed, but an option's are floats.
    given = {} if fields.get("options") is None else parse_json(text, fraction=float)["options"]
    options = settled(COMMANDS[command].options, given, defaults)
    longest = max(MAX_SECONDS, defaults.get("time_limit", 0))
    if options.get("time_limit", 0) > longest:
        raise OptionError(f"the limit is {longest:g} seconds", place="option 'time_limit'")
    reading = Reading(**{name: options.pop(name) for name in AnalyzeOptions.model_fields if name in options})
    document, parser = fields["document"], Settings(parser=defaults.get("parser"))
    if not isinstance(document, dict | list):  # a string would be taken for a path
        raise wrong_shape("a document", "an object or a list", document)
    listed = document.get("facts") or document.get("items") if isinstance(document, dict) else document
    _check_size(len(listed) if isinstance(listed, list) else 0)
    return Call(command, document, replace(reading, settings=parser), options, len(body))


def _size(source: Source) -> int:
    return len(source.facts if isinstance(source, FactSet) else source.items)


def _check_size(count: int) -> None:
    if count > MAX_FACTS:
        raise InputError(f"{count:,} facts or items in one request; the limit is {MAX_FACTS:,}")
