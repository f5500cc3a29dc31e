"""A record as a row: each value under its path, and what the nesting shows of whose it is.

An object with a name is an entity, which its other values are `of`. One without folds into its owner, and keeps its
key in their headings: `father.born` is no birth of the row's.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ordering.errors import InputError
from ordering.fields import tidy, wrong_shape
from ordering.limits import MAX_NESTING, check_size, too_deep
from realize.facts import Cell, Inner, Position, Several
from realize.meaning.identifiers import fold
from realize.meaning.vocabulary import Vocabulary
from realize.readers.records.values import NULL, as_cell, plain, text_of

_LONGEST_COMPOUND = 2  # keys that still read as one heading


class Field(NamedTuple):
    """What a path stands for."""

    keys: tuple[str, ...]  # those that tell what it is to its owner
    of: str = ""  # the path of its owner's name, unless that is the row
    literal: bool = False  # no wording that is guessed for it could be trusted
    limits: bool = False  # it may end the tie between the row and its owner


class Flat(NamedTuple):
    cells: dict[str, Cell]
    fields: dict[str, Field]


class _Site(NamedTuple):
    """Where in a record a value lies."""

    path: str = ""
    field: Field = Field(())
    position: Position = ()
    depth: int = 0
    inner: bool = False  # it is in an object that is said as a whole

    def below(self, key: str, field: Field) -> "_Site":
        return self._replace(path=f"{self.path}.{key}" if self.depth else key, field=field, depth=self.depth + 1)


def flatten(record: object, vocabulary: Vocabulary, described: Iterable[str] = ()) -> Flat:
    """The objects of a list are one value each, unless they have names or their paths are among those `described`."""
    fields = plain(record)
    if not isinstance(fields, Mapping):
        raise wrong_shape("a record", "an object", fields)
    walk = _Walk(vocabulary, described)
    walk.fold(_feature(fields), _Site())
    if not walk.found:
        raise InputError("the record has no values")
    cells: dict[str, Cell] = {}
    for path in walk.fields:
        kind = Several if path in walk.found else Inner
        members, positions = zip(*(walk.found.get(path) or walk.inner[path]), strict=True)
        cells[path] = kind(members, positions) if members[1:] or positions[0] else members[0]
    return Flat(cells, walk.fields)


def _feature(fields: Mapping[Any, Any]) -> Mapping[Any, Any]:
    """A GeoJSON feature's properties are its columns."""
    if not (isinstance(kind := fields.get("type"), str) and kind == "Feature" and "geometry" in fields):
        return fields
    properties = fields.get("properties") or {}
    if not isinstance(properties, Mapping):
        return fields
    others = {key: value for key, value in fields.items() if key not in ("type", "properties")}
    return {**properties, **{f"feature.{key}" if key in properties else key: value for key, value in others.items()}}


class _Walk:
    def __init__(self, vocabulary: Vocabulary, described: Iterable[str]) -> None:
        self._vocabulary, self._described, self._count = vocabulary, described, 0
        self.found: dict[str, list[tuple[Cell, Position]]] = {}
        self.inner: dict[str, list[tuple[Cell, Position]]] = {}
        self.fields: dict[str, Field] = {}

    def fold(self, fields: Mapping[Any, Any], site: _Site) -> None:
        for key, value in fields.items():
            key = tidy(str(key), "a key")
            self._value(value, site.below(key, self._field(site, key, value)))

    def _field(self, site: _Site, key: str, value: object) -> Field:
        field = site.field
        if field.of and not field.keys and (nesting := self._vocabulary.nesting("", key)):
            return Field((key,), field.of, literal=True, limits=nesting == "limits")
        keys = self._keys(field.keys, key, isinstance(value, Mapping))
        return field._replace(keys=keys, literal=field.literal or len(keys) > _LONGEST_COMPOUND)

    def _keys(self, above: tuple[str, ...], key: str, holds_more: bool) -> tuple[str, ...]:
        if not above:
            return (key,)
        if self._vocabulary.nesting(above[-1], key) == "groups":
            return (*above[:-1], key)
        if self._vocabulary.heading(above[-1]).purpose == "names" and not holds_more:
            return (*above[:-1], f"{key} {above[-1]}")  # the "first" of a "name"
        return (*above, key)

    def _value(self, value: Any, site: _Site) -> None:
        if site.depth > MAX_NESTING:
            raise too_deep()
        value = plain(value)
        if isinstance(value, list):
            self._list([*map(plain, value)], site)
        elif not isinstance(value, Mapping):
            self._put(as_cell(value), site)
        elif (name := self._name_key(value, site)) is None:
            self.fold(value, site)
        else:
            self._entity(value, name, site)

    def _entity(self, fields: Mapping[Any, Any], name: Any, site: _Site) -> None:
        named = site.below(tidy(str(name), "a key"), site.field)
        self._put(as_cell(plain(fields[name])), named)
        self.fold({key: it for key, it in fields.items() if key != name}, site._replace(field=Field((), named.path)))

    def _list(self, members: list[Any], site: _Site) -> None:
        objects = [each for each in members if isinstance(each, Mapping)]
        if not objects and any(map(_is_positional, members)):
            self._put(as_cell(_written(members, site.depth)), site)  # the 2 of [2, 8, 1] means nothing alone
            return
        opened = site.inner or any(each.casefold().startswith(f"{site.path}.".casefold()) for each in self._described)
        opened = opened or all(self._name_key(each, site) is not None for each in objects)
        for at, member in enumerate(members):
            inside = site._replace(position=(*site.position, (site.path, at)), depth=site.depth + 1)
            if not isinstance(member, Mapping):
                self._put(as_cell(_written(member, site.depth) if isinstance(member, list) else member), inside)
                continue
            if not opened:
                self._put(as_cell(self._summary(member, inside)), inside)
            # Only a user's wording can tie together the values of an object that has no name.
            field = site.field._replace(literal=site.field.literal or self._name_key(member, inside) is None)
            self._value(member, inside._replace(field=field, inner=site.inner or not opened))

    def _put(self, cell: Cell, site: _Site) -> None:
        if cell and site.inner:
            self.inner.setdefault(site.path, []).append((cell, site.position))
            self.fields.setdefault(site.path, site.field)
        elif cell:
            self._count += 1
            check_size(self._count)
            self.found.setdefault(site.path, []).append((cell, site.position))
            self.fields[site.path] = site.field

    def _name_key(self, fields: Mapping[Any, Any], site: _Site) -> Any:
        """The key of an object's own name: "name", or the "venueName" of a "venue"."""
        vocabulary, above = self._vocabulary, site.field.keys[-1]
        for key, value in fields.items():
            heading = vocabulary.heading(str(key))
            own = heading.purpose == "named" and heading.noun and heading.noun == vocabulary.heading(above).noun
            if (own or heading.purpose == "names") and not isinstance(plain(value), Mapping | list):
                enveloped = vocabulary.nesting(above, str(key)) == "groups" and not site.position
                return None if enveloped or vocabulary.heading(above).purpose == "names" else key
        return None

    def _summary(self, member: Mapping[Any, Any], site: _Site) -> str:
        """An object's values as one, which keeps them together, after any that says which it is."""
        noun = fold(self._vocabulary.heading(site.field.keys[-1]).noun)
        for lead, value in member.items():
            if noun and fold(str(lead)) == noun and isinstance(value, str) and len(member) > 1:
                return f"{value} {_written({key: it for key, it in member.items() if key != lead}, site.depth)}"
        written = _written(member, site.depth)
        return written[1:-1] if len(member) > 1 else written  # its commas get it quotes


def _is_positional(member: object) -> bool:
    if isinstance(member, list):
        return True
    cell = as_cell(member)
    return not isinstance(cell, str) and cell.kind in ("number", "boolean")


def _written(value: Any, depth: int) -> str:
    if depth > MAX_NESTING:
        raise too_deep()
    value = plain(value)
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{key}: {_written(each, depth + 1)}" for key, each in value.items())
        return f"({pairs})" if pairs else NULL
    return f"[{', '.join(_written(each, depth + 1) for each in value)}]" if isinstance(value, list) else text_of(value)
