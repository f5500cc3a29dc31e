"""A file of another system's orders: JSON Lines of `{id, order}`, as `factflow order --json` writes them."""

from collections.abc import Iterator, Mapping
from typing import Any

from ordering.errors import InputError
from ordering.fields import as_list, as_name, wrong_shape
from realize.readers.json_files import parse_json
from realize.readers.text import decode_lines


def read_predictions(path: str, encoding: str | None = None) -> dict[str, Any]:
    """Each order by its document's id. Whether it is an order of that document is for the evaluation to say."""
    orders: dict[str, Any] = {}
    try:
        for number, raw in _objects(path, encoding):
            try:
                name, order = _prediction(raw)
                if name in orders:
                    raise InputError(f"a second prediction for {name!r}")
            except InputError as error:
                raise error.at(place=f"line {number}") from None
            orders[name] = order
    except InputError as error:
        raise error.at(path) from None
    if not orders:
        raise InputError("the file is empty", path)
    return orders


def _objects(path: str, encoding: str | None) -> Iterator[tuple[int, Any]]:
    with open(path, "rb") as stream:
        for number, line in enumerate(decode_lines(stream, encoding), 1):
            if isinstance(line, InputError):
                raise line
            if line.strip():
                yield number, parse_json(line.rstrip(), number)


def _prediction(raw: object) -> tuple[str, Any]:
    if not isinstance(raw, Mapping):
        raise wrong_shape("each line", "an object with 'id' and 'order'", raw)
    for key in ("id", "order"):
        if raw.get(key) is None:
            raise InputError(f"a prediction has no {key!r}")
    return as_name(raw["id"], "the id"), as_list(raw["order"], "'order'")
