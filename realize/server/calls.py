"""A request's body as a call of one of the four commands, and its answer."""

import json
import signal
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ordering import Document, analyze
from ordering.errors import InputError, OptionError, suggestion
from realize import FactSet, Options, Reading, generate, plan
from realize.readers.json_files import parse_json
from realize.readers.selection import around_topic, with_topic
from realize.readers.sources import read_source
from realize.report.answers import as_items, ordered
from realize.report.markup import printable
from realize.server.limits import MAX_FACTS, MAX_SECONDS
from realize.server.options import AnalyzeOptions, GenerateOptions, OrderOptions, PlanOptions, Strict, settled

Source = FactSet | Document
_QUICK_FACTS, _QUICK_BYTES = 10, 2**15  # so few are ordered exactly, with no search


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
    source: Source
    options: dict[str, Any]
    is_quick: bool

    @property
    def seconds(self) -> float:
        return float(self.options.get("time_limit", Options.time_limit))

    def answer(self) -> bytes:
        return json_bytes(COMMANDS[self.command].run(self.source, **self.options))

    def answer_in_worker(self) -> bytes:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which stops its workers
        return self.answer()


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
    source = _source(fields["document"], reading)
    plain = options.get("solver", "auto") == "auto" and options.get("top", 1) == 1 and not options.get("joint")
    return Call(command, source, options, plain and _size(source) <= _QUICK_FACTS and len(body) <= _QUICK_BYTES)


def _source(raw: object, reading: Reading) -> Source:
    listed = raw.get("facts") or raw.get("items") if isinstance(raw, dict) else raw
    _check_size(len(listed) if isinstance(listed, list) else 0)
    source = with_topic(read_source(raw, "1", reading.notation), reading.topic)
    _check_size(_size(source))
    if reading.depth is None:
        return source
    if isinstance(source, Document):
        raise InputError("'depth' chooses among facts, and this document has items")
    return around_topic(source, reading.depth)


def _size(source: Source) -> int:
    return len(source.facts if isinstance(source, FactSet) else source.items)


def _check_size(count: int) -> None:
    if count > MAX_FACTS:
        raise InputError(f"{count:,} facts or items in one request; the limit is {MAX_FACTS:,}")
