"""Says each sentence of a plan, joining its clauses in the way that their links ask."""

from collections.abc import Mapping, Sequence

from ordering.values import Value
from realize.languages.english.grammar.arguments import Arguments
from realize.languages.english.grammar.clauses import Predicate, Worded, is_itemised, predicates
from realize.languages.english.grammar.conjuncts import conjoin
from realize.languages.english.grammar.conventions import Conventions
from realize.languages.english.grammar.date_words import date_preposition, date_text, is_bc
from realize.languages.english.grammar.frames import COUNTY, preposition
from realize.languages.english.grammar.mentions import Names
from realize.languages.english.grammar.pieces import write_front, write_more
from realize.languages.english.grammar.punctuation import Pen
from realize.languages.english.names.characters import Character
from realize.languages.english.names.definite import takes_the
from realize.planning.messages import TIME
from realize.planning.plan import Sentence
from realize.text import Part
from realize.wording.language import Line

_ATTACHING = ("about", "by", "for", "from", "in", "near", "on")


class Realizer:
    """The realizer for one text."""

    def __init__(
        self, cast: Mapping[str, Character], lines: Mapping[str, Line], conventions: Conventions, setting: Value | None
    ) -> None:
        if any(map(_has_bc, lines.values())):
            conventions = conventions._replace(eras=True)
        self._cast, self._lines, self._conventions, self._setting = cast, lines, conventions, setting
        self._names = Names(cast)

    def __call__(self, sentence: Sentence) -> list[Part]:
        cast, pen = self._cast, Pen(self._conventions)
        beside = frozenset([cast[each.entity].name for each in sentence.mentions if each.form == "name"])
        writer = _Writer(pen, Arguments(pen, cast, self._names, beside), cast)
        if sentence.setting and self._setting:
            pen.words("for" if sentence.clauses[0].frame.closes else date_preposition(self._setting))
            pen.words(date_text(self._setting, self._conventions))
            pen.pause()
        writer.write(predicates(sentence, self._lines, cast))
        return pen.finish()


class _Writer:
    """Writes one sentence."""

    def __init__(self, pen: Pen, arguments: Arguments, cast: Mapping[str, Character]) -> None:
        self._pen, self._arguments, self._cast = pen, arguments, cast

    def write(self, sentence: Sequence[Predicate]) -> None:
        for at, this in enumerate(sentence):
            if this.worded.clause.link == "address":
                for each in (this.worded, *this.modifiers):
                    self._address(each, "in")
            else:
                self._clause(sentence, at)

    def _clause(self, sentence: Sequence[Predicate], at: int) -> None:
        this, following = sentence[at], sentence[at + 1 : at + 2]
        worded, link = this.worded, this.worded.clause.link
        further = bool(at) and _antecedent(worded) == _antecedent(sentence[at - 1].worded) != ()
        self._pen.open(None)
        finite, rest = self._join(sentence, at, further)
        self._pen.open(worded.clause)
        if worded.wording.front:
            write_front(this, self._pen, self._arguments)
        self._subject(this, following)
        bare = link == "restrictive" and not further and _is_prepositional(this, following)
        if link in ("relative", "restrictive") and not bare:
            self._pen.words(self._relative_pronoun(this))
        if link in ("reduced", "apposition", "fronted") or bare:
            finite = ""
        elif rest.startswith("located ") and any(each.rest.startswith("located ") for each in sentence[:at]):
            rest = rest.removeprefix("located ")
        self._predicate(this, finite, rest)
        if worded.wording.more:
            write_more(this, self._pen, self._arguments)
        if worded.line.scopes:
            self._arguments.scope(worded, -1, this.since)
        if link == "apposition" and following and following[0].worded.about != worded.about:
            self._pen.pause()

    def _join(self, sentence: Sequence[Predicate], at: int, further: bool) -> tuple[str, str]:
        """Write what joins a clause to the last. Returns what it must still say of its verb group."""
        this, link = sentence[at], sentence[at].worded.clause.link
        if link in ("coordinate", "conjoin", "attribute"):
            return conjoin(sentence, at, self._pen)
        if further:
            self._pen.words("and")
        elif at and link not in ("reduced", "restrictive"):
            self._pen.pause()
        self._pen.words("where" * (link == "where"))
        return this.finite, this.rest

    def _subject(self, this: Predicate, following: Sequence[Predicate]) -> None:
        worded, link = this.worded, this.worded.clause.link
        if link == "attribute":
            self._pen.words(f"the {this.noun}")
        if not worded.heads:
            return
        # "Peru's capital is Lima and its ...": after "the capital of Peru", "its" could be the capital's.
        then = following[0].worded if following else None
        leads_on = then is not None and then.clause.link in ("conjoin", "attribute") and then.about == worded.about
        self._arguments.subject(worded, this.noun * (link != "relative"), leads_on)
        if link in ("relative", "apposition"):
            self._pen.pause()

    def _relative_pronoun(self, this: Predicate) -> str:
        if this.noun:
            return f"whose {this.noun}"
        known = self._cast[this.worded.about[0]]
        if known.kind == "person" or (known.plural and known.kind in ("band", "team")):
            return "who"
        return "that" if this.worded.clause.link == "restrictive" else "which"

    def _predicate(self, this: Predicate, finite: str, rest: str) -> None:
        pen, previous = self._pen, this.worded
        pen.words(finite)
        if this.modifiers and this.modifiers[0].clause.frame.classifies:
            pen.words(rest)
            self._arguments.classes(this.modifiers[0], previous)
        elif is_itemised(previous.line):
            self._arguments.items(previous, rest, this.since)
        elif previous.wording.tail and not previous.tails:
            pen.words(rest.removesuffix(preposition(previous.wording)).rstrip())  # another clause says the tail
        else:
            self._arguments.tail(previous, rest)
            for each in this.modifiers:
                pen.open(each.clause)
                ranks, word = (previous.clause.frame.rank, each.clause.frame.rank), preposition(each.wording)
                inside = each.clause.frame.stem == "be in"
                nested = min(ranks) > 1 and TIME not in ranks and (inside or word == preposition(previous.wording))
                word = "in" if inside else word
                if nested and len(previous.tails) == 1:
                    self._address(each, word)
                else:
                    self._arguments.tail(each, word)
                previous = each

    def _address(self, worded: Worded, word: str) -> None:
        """The larger place after a smaller one: "Leeds, England", but "Leiden in the Netherlands"."""
        self._pen.open(worded.clause)
        place = worded.tails[0]
        known = self._cast[place.entity] if place.tableau else None
        the = (known.the or known.name.startswith("the ")) if known else takes_the(place.entity)
        the = the or self._pen.ends_in_a_feature()  # "the Andes in Ecuador"
        name = known.name if known else place.entity
        # Not "Kandy, Sri Lanka, Sri Lanka", nor "Dayton, Ohio, Montgomery County".
        qualified = self._pen.unqualify((*name.split(", "), name.rpartition(" ")[0]))
        if place.form in ("name", "short", "value") and not (the or (qualified and worded.clause.frame.rank == COUNTY)):
            self._pen.pause()
            self._arguments.tail(worded, "")
            self._pen.pause()
        else:
            self._arguments.tail(worded, "in" if word == "from" else word)


def _has_bc(line: Line) -> bool:
    for each in line.objects:
        if isinstance(each, Value) and is_bc(each):
            return True
    return bool(line.scopes) and any(is_bc(it) or it.text[0] == "-" for scope in line.scopes for it in scope[:3] if it)


def _is_prepositional(this: Predicate, following: Sequence[Predicate]) -> bool:
    """Whether a clause needs no "that is": "a painting by Ida Roe"."""
    goes_on = any(each.worded.clause.link == "restrictive" for each in following)
    return this.worded.wording.verb == "be" and not this.noun and this.rest in _ATTACHING and not goes_on


def _antecedent(worded: Worded) -> tuple[object, ...]:
    """What a clause hangs on, and how. Two in a row that hang alike are joined by "and"."""
    clause = worded.clause
    if clause.link == "where":
        return "relative", clause.message.arguments[1 - clause.frame.head].members
    return (clause.link, worded.about) if clause.link in ("relative", "restrictive", "reduced") else ()
