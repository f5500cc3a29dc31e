"""The cast of one text: a character for each entity, each told apart from the others."""

import re
from collections import Counter
from collections.abc import Mapping

from ordering.values import Value
from realize.languages.english.grammar.conventions import Conventions
from realize.languages.english.grammar.realizer import Realizer
from realize.languages.english.grammar.templates import Template
from realize.languages.english.names.characters import Character, Use, character, referent
from realize.languages.english.names.gazetteer import is_listed
from realize.languages.english.names.namesakes import told_apart
from realize.languages.english.words import dictionary
from realize.meaning.kinds import is_a, is_named
from realize.meaning.things import Thing
from realize.planning.messages import Referent
from realize.wording.language import Line

_UNUSED = Use()
_DISAMBIGUATED = re.compile(r"[^()]+_\([a-z_]+\)")


class Cast:
    def __init__(self, things: Mapping[str, Thing], lines: Mapping[str, Line], row: bool, style: Conventions) -> None:
        self._lines, self._style = lines, style
        uses, things = _uses(lines), _without_brackets(things)
        cast = {entity: character(thing, uses.get(entity, _UNUSED), row) for entity, thing in things.items()}
        cast = told_apart(_without_shared_surnames(cast, things), _hero(things))
        self._characters = {entity: _described(each, style) for entity, each in cast.items()}
        self.referents: dict[str, Referent] = {}
        for entity, each in cast.items():
            known = referent(each, not things[entity].discussed and (row or is_a(each.kind, "place")))
            by_kind = self._characters[entity] is not each
            self.referents[entity] = known._replace(description=known.kind) if by_kind else known

    def realizer(self, setting: Value | None) -> Realizer:
        return Realizer(self._characters, self._lines, self._style, setting)


def _uses(lines: Mapping[str, Line]) -> dict[str, Use]:
    uses: dict[str, Use] = {}
    for line in (each for whole in lines.values() for each in whole.places[1:] or (whole,)):
        for entity in (each for each in line.objects if isinstance(each, str)):
            uses[entity] = Use(*map(max, uses.get(entity, _UNUSED), _use(line)))
    return uses


def _use(line: Line) -> Use:
    wording: Template = line.wordings[0]
    slot, sense = wording.slot("o"), line.sense
    named = is_named(sense.object) or sense.group in ("naming", "people", "reference") or slot.article == "the"
    return Use(
        True,
        slot.article == "a" or "common" in slot.marks,
        named or wording.voice == "passive" or not slot.marks.isdisjoint(("quoted", "code")),
        is_listed(sense.key.rpartition(" ")[2], "label"),
    )


def _without_brackets(things: Mapping[str, Thing]) -> dict[str, Thing]:
    """The brackets of an id such as Rock_(geology) only tell two pages apart. Those of Perth_(Scotland) say more."""
    bare = {entity: thing.name.partition(" (")[0] for entity, thing in things.items()}
    bearers = Counter(bare.values())
    return {
        entity: thing._replace(name=bare[entity])
        if thing.discussed and not thing.exact and bearers[bare[entity]] == 1 and _DISAMBIGUATED.fullmatch(entity)
        else thing
        for entity, thing in things.items()
    }


def _without_shared_surnames(cast: dict[str, Character], things: Mapping[str, Thing]) -> dict[str, Character]:
    """Beside Brill Optics, "Brill" is not Ada Brill."""
    firms = {each.name.partition(" ")[0] for each in things.values() if each.discussed and each.kind != "person"}
    return {key: it._replace(short="") if it.kind == "person" and it.short in firms else it for key, it in cast.items()}


def _described(known: Character, style: Conventions) -> Character:
    """With no type, it is described by the kind that its facts show, if a noun is true of all that kind."""
    noun = "" if known.description else dictionary.pairs("cells", "description").get(known.kind, "")
    return known._replace(description=style.spell(noun)) if noun else known


def _hero(things: Mapping[str, Thing]) -> str:
    """The person whom the text is about, if it says much of no other."""
    told = Counter({key: it.discussed for key, it in things.items() if it.kind == "person"}).most_common(2)
    return told[0][0] if told and told[0][1] > 3 and all(count <= 1 for _, count in told[1:]) else ""
