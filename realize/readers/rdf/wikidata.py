"""Wikidata's model of statements, ranks, qualifiers and values, as plain triples with a scope."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ordering.values import Value, read_literal
from realize.facts import Scope
from realize.meaning.identifiers import local_name
from realize.meaning.senses import Senses
from realize.readers.rdf import spellings, times
from realize.readers.rdf.graph import LABELS, best_text, key_of
from realize.readers.rdf.syntax import Literal, Triple, is_blank
from realize.readers.rdf.terms import listed, table
from realize.readers.rdf.xml_text import RDF

_ENTITY = "http://www.wikidata.org/entity/"
_PROP = "http://www.wikidata.org/prop/"
_WIKIBASE = "http://wikiba.se/ontology#"
_PROPERTY = re.compile(re.escape(_PROP) + r"(?:([a-z/-]+)/)?(P\d+)")
_RECORD = re.compile(r"http://www\.wikidata\.org/(?:entity/statement|value|reference)/")
_WIKI_PAGE = re.compile(r"(?:Category|Template|Wikipedia|Portal|Module|Wikidata|Help):\S")
_JULIAN, _NO_UNIT, _EARTH = (_ENTITY + each for each in ("Q1985786", "Q199", "Q2"))
_TIMES = {"P580": "start", "P582": "until", "P585": "when"}
_NAME_PARTS = ("P734", "P735")
_DEGREE, _SUBJECT = "P512", "P812"
_ROUGHLY = ("circa", "approximately", "possibly approximate")
_UNDATED = Value("text", "an unknown date")
_UNKNOWN = "no value: it is unknown"
_Object = str | Literal


def is_wikidata(triples: Sequence[Triple]) -> bool:
    return any(triple.predicate.startswith((_PROP, _WIKIBASE)) for triple in triples)


class Export:
    """A file of Wikidata's. Each of its triples gives one: a statement's main value, or one that is set aside."""

    def __init__(self, triples: Sequence[Triple], senses: Senses) -> None:
        self._triples, self._senses = triples, senses
        self._about: dict[str, dict[str, list[_Object]]] = defaultdict(lambda: defaultdict(list))
        self._claims: dict[str, tuple[str, str]] = {}  # by statement, its subject and property
        self._described: set[str] = set()  # the entities that have statements
        for triple in triples:
            self._about[triple.subject][triple.predicate].append(triple.object)
            role, number = _role(triple.predicate)
            if role in ("claim", "direct"):
                self._described.add(triple.subject)
            if role == "claim" and isinstance(triple.object, str):
                self._claims[triple.object] = (triple.subject, number)
        self._preferred = {claim for node, claim in self._claims.items() if self._rank(node) == "PreferredRank"}
        self._stated = {
            (*claim, obj) for node, claim in self._claims.items() for obj in self._get(node, "statement", claim[1])
        }

    @property
    def topic(self) -> str | None:
        """The entity that it is the export of, if there is just one."""
        pages = (about for node, about in self._about.items() if "/Special:EntityData/" in node)
        named = {each for about in pages for each in about.get("http://schema.org/about", ())}
        return str(named.pop()) if len(named) == 1 and named <= self._described else None

    def triples(self) -> list[Triple]:
        plain = [self._plain(triple) for triple in self._triples]
        # The authors of a paper come in the order of their numbers.
        series: dict[tuple[str, str], list[tuple[int, int]]] = defaultdict(list)
        for at, triple in enumerate(self._triples):
            if _role(triple.predicate)[0] == "statement" and triple.subject in self._claims:
                numbers = [it.text for it in self._get(triple.subject, "qualifier", "P1545") if isinstance(it, Literal)]
                if numbers and re.fullmatch(r"[0-9]{1,9}", numbers[0]):
                    series[self._claims[triple.subject]].append((int(numbers[0]), at))
        moved = {to: at for each in series.values() for (_, to), (_, at) in zip(each, sorted(each), strict=True)}
        return [plain[moved.get(at, at)] for at in range(len(plain))]

    def _plain(self, triple: Triple) -> Triple:
        node, (role, number) = triple.subject, _role(triple.predicate)
        if node in self._claims:
            owner = self._claims[node][0]
            if role == "statement":
                return self._statement(owner, number, triple.object, node)
            return triple._replace(reason=self._why_not_a_fact(triple, role, number), owner=owner)
        if role == "direct" and (node, number, triple.object) not in self._stated:
            return self._statement(node, number, triple.object, "")
        if role == "direct":
            return triple._replace(reason="bookkeeping: the short form of a statement")
        return triple._replace(reason=self._why_bookkeeping(triple))

    def _why_not_a_fact(self, triple: Triple, role: str, number: str) -> str:
        """For a triple about a statement."""
        if role == "qualifier" and _is_unknown(triple.object):
            return _UNKNOWN
        if role == "qualifier":
            return (
                "a qualifier that adds detail" if _is_incidental(number) else "a qualifier that goes with its statement"
            )
        if _role(str(triple.object))[0] == "novalue":
            return "no value: there is stated to be none"
        return "bookkeeping: the form, rank or source of a statement"

    def _why_bookkeeping(self, triple: Triple) -> str:
        """For any other triple; nothing if it is left to the rules for all graphs."""
        node, predicate, obj = triple.subject, triple.predicate, triple.object
        about, key = self._about[node], key_of(predicate)
        if key == "type" and _role(str(obj))[0] == "novalue":
            return "no value: there is stated to be none"
        if _RECORD.match(node) or predicate.startswith((_PROP, _WIKIBASE)) or str(obj).startswith(_WIKIBASE):
            return "bookkeeping: the form, rank or source of a statement"
        subjects = (str(each) for each in about.get("http://schema.org/about", ()))
        if any(each.startswith(_ENTITY) for each in subjects) and re.search(r"//[\w.-]*wik\w+\.org/", node):
            return "bookkeeping: describes a page about the entity"
        if node.startswith((_PROP, f"{_ENTITY}P")) and node not in self._described:
            return "describes the vocabulary"
        if node.startswith(_ENTITY) and isinstance(obj, Literal) and key in ("description", "altlabel"):
            if node not in self._described:
                return "describes an entity that is only mentioned"
            if key == "description" and obj.text != best_text(about[predicate]):
                return "another description"
            return "" if obj.language in ("", "en", "mul") else "not in English"
        return ""

    def _statement(self, subject: str, number: str, obj: _Object, node: str) -> Triple:
        """The main value of the statement `node`, or with none, a value that the file gives in short only."""
        full = self._first(node, f"{_PROP}statement/value/{number}")
        value, scope = self._value(obj, full), self._scope(node)
        if scope.qualifier in _ROUGHLY and isinstance(value, Literal) and value.value and _is_time(value):
            if (words := self._words(value)).startswith("about "):
                scope = scope._replace(qualifier="")
            elif scope.qualifier == "circa":
                value, scope = value._replace(value=Value("text", f"c. {words}")), scope._replace(qualifier="")
        predicate, denied = self._predicate(number), table("wikidata", "denials").get(number)
        if denied and self._senses.offer(predicate, "text", False).own is None:
            predicate, scope = self._predicate(denied), scope._replace(negated=True)
        reason = self._why_outranked(node, scope) or self._why_untold(subject, number, predicate, obj)
        return Triple(subject, f"{_PROP}direct/{number}", value, scope, reason, called=predicate)

    def _why_outranked(self, node: str, scope: Scope) -> str:
        """What held at another time is no rival of the preferred value."""
        rank = self._rank(node)
        if rank == "DeprecatedRank":
            return "deprecated: known to be wrong"
        outranked = rank != "PreferredRank" and self._claims.get(node) in self._preferred
        return "another value is preferred" if outranked and not (scope.until or scope.when) else ""

    def _why_untold(self, subject: str, number: str, predicate: str, obj: _Object) -> str:
        offer = self._senses.offer(predicate, "text", False)
        if _is_unknown(obj) or offer.own is not None:
            return _UNKNOWN * _is_unknown(obj)
        kind = local_name(str(self._first(_ENTITY + number, f"{_WIKIBASE}propertyType") or ""))
        if number in listed("wikidata", "upkeep") or (isinstance(obj, str) and _WIKI_PAGE.match(self._label(obj))):
            return "bookkeeping: serves the wikis, or tells records apart"
        if isinstance(obj, str) and "//commons.wikimedia.org/" in obj:
            return "bookkeeping: a media file"
        if kind in ("ExternalId", "Url") and not offer.shipped:
            return "bookkeeping: an identifier or a link that no lexicon words"
        if number in _NAME_PARTS and self._is_in_name(subject, number):
            return "used as the name"
        if isinstance(obj, Literal):
            return "used as the name" if obj.text == self._label(subject) else ""
        declared = f"{_WIKIBASE}Item" in self._about.get(obj, {}).get(f"{RDF}type", ())
        return "its value has no label in the file" if declared and not self._label(obj) else ""

    def _is_in_name(self, subject: str, number: str) -> bool:
        """Whether its label or its birth name has all of its given names, or all of its family names."""
        names = (self._label(subject), *map(self._words, self._get(subject, "direct", "P1477")))
        parts = [self._words(each) for each in self._get(subject, "direct", number)]
        return bool(parts) and any(all(f" {part} " in f" {name} " for part in parts) for name in names)

    def _predicate(self, number: str) -> str:
        """Its label, unless a lexicon has a sense for its number that the label would not find."""
        iri, label = f"{_PROP}direct/{number}", self._label(_ENTITY + number)
        by_number, by_label = (self._senses.offer(each, "text", False) for each in (iri, label or iri))
        if by_label.own is None and (by_number.own is not None or by_number.shipped not in (None, by_label.shipped)):
            return iri
        return label or iri

    def _value(self, obj: _Object, full: _Object | None) -> _Object:
        """The object with what its `full` value adds."""
        if isinstance(obj, str):
            return obj

        def part(name: str) -> str:
            found = self._first(str(full), _WIKIBASE + name)
            return found.text if isinstance(found, Literal) else found or ""

        name = local_name(obj.datatype)
        if _is_time(obj):
            precision = int(part("timePrecision")) if re.fullmatch("[0-9]{1,2}", part("timePrecision")) else None
            return obj._replace(value=times.known_to(obj.text, precision, part("timeCalendarModel") == _JULIAN))
        if name == "wktLiteral":
            globe, _, point = obj.text.removeprefix("<").rpartition("> ")
            where = f" on {self._label(globe) or local_name(globe)}" * (globe not in ("", _EARTH))
            return obj._replace(value=Value("text", spellings.point(point) + where))
        if name in ("string", "langString"):  # it types its numbers, so these digits are a code
            return obj._replace(value=Value("text", obj.text))
        unit = "" if part("quantityUnit") in ("", _NO_UNIT) else self._words(part("quantityUnit"))
        return obj._replace(value=read_literal(obj.text, obj.datatype)._replace(unit=unit))

    def _scope(self, node: str) -> Scope:
        dated: dict[str, Value] = {}
        said: dict[str, str] = {}
        for number, values in self._qualifiers(node):
            if number in listed("wikidata", "ending"):
                dated.setdefault("until", _UNDATED)
            if number in _TIMES and values and isinstance(values[0], Literal) and values[0].value:
                dated[_TIMES[number]], values = values[0].value, values[1:]
            if values and not _is_incidental(number):
                said[number] = " and ".join(map(self._words, values))
        return Scope(dated.get("start"), dated.get("until"), dated.get("when"), qualifier=self._remark(said))

    def _remark(self, said: dict[str, str]) -> str:
        """The words of a statement's qualifiers, by their numbers, as one aside."""
        phrases = table("wikidata", "qualifiers")
        known = {number: phrase.format(said[number]) for number, phrase in phrases.items() if number in said}
        if _DEGREE in known and _SUBJECT in known:
            known[_DEGREE] += f" {known.pop(_SUBJECT)}"
        others = (f"{self._label(_ENTITY + it) or it}: {words}" for it, words in said.items() if it not in phrases)
        return ", ".join((*known.values(), *others))

    def _qualifiers(self, node: str) -> Iterator[tuple[str, list[_Object]]]:
        """Each property that qualifies a statement, with the values that are known."""
        for predicate, objects in self._about.get(node, {}).items():
            role, number = _role(predicate)
            if role == "qualifier":
                fulls = self._get(node, "qualifier/value", number)
                known = (each for each in objects if not _is_unknown(each))
                yield number, [self._value(each, self._full(each, fulls)) for each in known]

    def _full(self, obj: _Object, fulls: Sequence[_Object]) -> _Object | None:
        """Of a qualifier's full values, the one that holds this simple one."""
        holding = (it for it in fulls if any(obj in values for values in self._about.get(str(it), {}).values()))
        return fulls[0] if len(fulls) == 1 else next(holding, None)

    def _words(self, obj: _Object) -> str:
        if isinstance(obj, str):
            label = self._label(obj) or obj.removeprefix(_ENTITY)
            return table("wikidata", "words").get(label, label)
        return times.in_words(obj.value) if obj.value else obj.text

    def _label(self, node: str) -> str:
        about = self._about.get(node, {})
        label = best_text(each for predicate in about if key_of(predicate) in LABELS for each in about[predicate])
        return label or table("wikidata", "labels").get(node.removeprefix(_ENTITY), "")

    def _rank(self, node: str) -> str:
        return local_name(str(self._first(node, f"{_WIKIBASE}rank") or ""))

    def _get(self, node: str, role: str, number: str) -> Sequence[_Object]:
        return self._about.get(node, {}).get(f"{_PROP}{role}/{number}", ())

    def _first(self, node: str, predicate: str) -> _Object | None:
        return next(iter(self._about.get(node, {}).get(predicate, ())), None)


def _role(predicate: str) -> tuple[str, str]:
    """Which form of which property it is: ("qualifier", "P580") for pq:P580, and a "claim" for p:P26."""
    match = _PROPERTY.fullmatch(predicate)
    return (match[1] or "claim", match[2]) if match else ("", "")


def _is_time(literal: Literal) -> bool:
    return bool(re.fullmatch(r"[+-]?\d+-\d\d-\d\dT00:00:00Z", literal.text))


def _is_incidental(number: str) -> bool:
    return number in listed("wikidata", "incidental")


def _is_unknown(obj: _Object) -> bool:
    return isinstance(obj, str) and (is_blank(obj) or "/.well-known/genid/" in obj)
