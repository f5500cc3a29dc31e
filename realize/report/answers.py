"""The objects that `order --json` and `analyze --json` write, for the commands and the service alike."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from ordering import Document, Result, order
from ordering.search import resolve_metric
from realize.facts import FactSet
from realize.options import load_lexicon
from realize.wording.items import to_document
from realize.wording.lexicon import Lexicon

if TYPE_CHECKING:
    from ordering.learning.explanation import Explanation


class Ordered(NamedTuple):
    document: Document
    result: Result
    explanation: "Explanation | None"

    def to_json(self) -> dict[str, Any]:
        text = {"text": "\n".join(self.texts(self.result.order))} if self.is_text else {}
        return self.result.to_json() | text | ({"explanation": self.explanation.to_json()} if self.explanation else {})

    @property
    def is_text(self) -> bool:
        """Whether it came as plain text, and so is answered with text."""
        items = self.document.items
        return all(item.text for item in items) and bool(self.document.parse or any(item.bare for item in items))

    def texts(self, order: Iterable[str]) -> list[str]:
        by_id = {item.id: item.text for item in self.document.items}
        return [by_id[each] for each in order]


def ordered(document: Document, search: Mapping[str, Any], explained: bool = False) -> Ordered:
    """The best order under the keywords of `order`."""
    result = order(document, **search)
    if not explained:
        return Ordered(document, result, None)
    from ordering.learning.explanation import explain

    metric = resolve_metric(search.get("metric"), search.get("model"), document)
    return Ordered(document, result, explain(metric, document, result.order))


def as_items(source: FactSet | Document, lexicon: Lexicon | None = None) -> Document:
    """A source with each fact as an item."""
    if isinstance(source, Document):
        return source
    return to_document(source, load_lexicon(lexicon))
