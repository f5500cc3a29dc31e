"""The cast of one text: a character for each entity, each told apart from the others."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from ordering.values import Value
from realize.languages.english.grammar.conventions import Conventions
from realize.languages.english.grammar.realizer import Realizer
from realize.languages.english.grammar.templates import Template
from realize.languages.english.names.characters import Character, Use, character, referent
from realize.languages.english.names.gazetteer import is_listed
from realize.languages.english.names.namesakes import told_apart
from realize.languages.english.words import dictionary
from realize.meaning.kinds import is_a, is_named
from realize.meaning.senses import Sense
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
        self._characters: dict[str, Character] = {}
        self.referents: dict[str, Referent] = {}
        for entity, each in cast.items():
            passing = not things[entity].discussed and (row or is_a(each.kind, "place"))
            self._characters[entity], self.referents[entity] = _described(each, passing, style)

    def realizer(self, setting: Value | None) -> Realizer:
        return Realizer(self._characters, self._lines, self._style, setting)


def _uses(lines: Mapping[str, Line]) -> dict[str, Use]:
    uses: dict[str, Use] = {}
    for line in [each for whole in lines.values() for each in whole.places[1:] or (whole,)]:
        for entity in line.objects:
            if isinstance(entity, str):
                use = _use(line.wordings[0], line.sense)
                uses[entity] = Use(*map(max, uses[entity], use)) if entity in uses else use
    return uses


@lru_cache(maxsize=4096)
def _use(wording: Template, sense: Sense) -> Use:
    slot = wording.slot("o")
    named = is_named(sense.object) or sense.group in ("naming", "people", "reference") or slot.article == "the"
    return Use(
        True,
        slot.article == "a" or "common" in slot.marks,
        named or wording.voice == "passive" or not slot.marks.isdisjoint(("quoted", "code")),
        is_listed(sense.key.rpartition(" ")[2], "label"),
    )


def _without_brackets(things: Mapping[str, Thing]) -> Mapping[str, Thing]:
    """The brackets of an id such as Rock_(geology) only tell two pages apart. Those of Perth_(Scotland) say more."""
    if not any(map(_DISAMBIGUATED.fullmatch, things)):
        return things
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


@lru_cache(maxsize=8192)
def _described(known: Character, passing: bool, style: Conventions) -> tuple[Character, Referent]:
    """With no type, it is described by the kind that its facts show, if a noun is true of all that kind."""
    noun = "" if known.description else dictionary.pairs("cells", "description").get(known.kind, "")
    referred = referent(known, passing)
    if not noun:
        return known, referred
    return known._replace(description=style.spell(noun)), referred._replace(description=referred.kind)


def _hero(things: Mapping[str, Thing]) -> str:
    """The person whom the text is about, if it says much of no other."""
    told = [key for key, it in things.items() if it.kind == "person" and it.discussed > 1]
    return told[0] if len(told) == 1 and things[told[0]].discussed > 3 else ""
