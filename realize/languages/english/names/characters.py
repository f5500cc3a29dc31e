"""An entity as English says it: its name with the right capitals and article, a short name and a description."""

from functools import lru_cache
from typing import NamedTuple

from realize.facts import Pronoun
from realize.languages.english.names import labels, proper
from realize.languages.english.names.definite import wants_the
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import is_plural, pos, split_head
from realize.languages.english.words.noun_kinds import kind_of_noun, sense
from realize.meaning.kinds import is_a, is_named
from realize.meaning.lifetimes import Lifetime
from realize.meaning.things import Thing
from realize.planning.messages import Referent

_TITLED = ("book", "film", "music", "artwork", "software")  # their titles may look like any phrase


class Use(NamedTuple):
    """What the wordings that have an entity as their object expect of it."""

    object: bool = False
    common: bool = False  # a common noun
    named: bool = False  # a name, a quotation or a code
    heading: str = ""  # the noun that it is the value of: "river"


class Character(NamedTuple):
    name: str  # empty for a blank node
    kind: str = ""
    the: bool = False
    short: str = ""
    description: str = ""  # a common noun
    described_by: str = ""  # the fact that says so, unless the reader needs none
    pronoun: Pronoun | None = None
    plural: bool = False
    lifetime: Lifetime = ""
    noun: str = ""  # its type in full
    numbered: bool = False  # it has namesakes that nothing else tells apart
    literal: bool = False  # the name was declared, so its case is never changed
    generic: bool = False  # its name is a common noun, and nothing is said of it: it may need "a"

    @property
    def several(self) -> bool:
        """Whether its description is plural too. A stall called Fresh Greens is only one stall."""
        return self.plural and (self.kind == "thing" or is_a(self.kind, "product") or is_a(self.kind, "organism"))


@lru_cache(maxsize=8192)
def character(thing: Thing, use: Use, row: bool) -> Character:
    """In a `row`, a cell loses its capital only where a wording asks for a common noun."""
    if thing.kind == "record":
        return Character("this record", thing.kind, description="record", pronoun="it", literal=True)
    name, kind = thing.name, thing.kind
    # The brackets of "Jaws (novel)" are there because it is a name.
    surely_a_name = thing.aside and is_named(kind_of_noun(thing.type))
    common = bool(name) and not surely_a_name and (use.common and kind != "person" if row else _is_common(thing, use))
    if common:
        name = labels.common(name, title=kind in ("concept", "food") or (use.common and labels.is_a_compound(name)))
    # Without its brackets, "Nature (journal)" would be taken for the word.
    titled = thing.aside and not common and thing.type != "series" and is_a(kind, "work") and bool(pos(name.lower()))
    in_name = proper.noun_in_name(name)
    return Character(
        f"{thing.type} {name}" if titled else name,
        kind,
        titled or _takes_the(name, thing, use, common),
        thing.short or (name if titled else "" if row and kind != "person" else proper.short_name(name, kind)),
        _description(thing, in_name),
        "" if in_name or not name else thing.typed_by,
        thing.pronoun,
        thing.plural,
        thing.lifetime,
        thing.type,
        literal=(thing.exact and not (row and common)) or surely_a_name or proper.is_company(name),
        generic=not (thing.discussed or surely_a_name)
        and kind != "person"
        and (common or (name.islower() and not row)),
    )


def _takes_the(name: str, thing: Thing, use: Use, common: bool) -> bool:
    if common and thing.discussed and not (use.common or thing.plural) and labels.lacks_article(name):
        return not use.object or is_a(thing.kind, "organism")  # "the otter" stands for its species
    if thing.type and name.lower().startswith(f"{thing.type} ") and any(map(str.isdigit, name)):
        return False  # "Ticket 2041" is its own type and a code
    noun = thing.type or use.heading
    return wants_the(name, thing.kind, noun, common=common, plural=thing.plural, subject=bool(thing.discussed))


def _is_common(thing: Thing, use: Use) -> bool:
    """Whether the name is a common noun or an ordinary phrase, whose first capital is only a label's."""
    name, kind = thing.name, thing.kind
    if proper.is_company(name):
        return False
    if use.common and not thing.exact:
        return kind != "person" or labels.could_be_common(name)
    if kind == "person" or kind in _TITLED or (use.named and not thing.discussed and name[0].isupper()):
        return False
    if thing.discussed and not (use.object or thing.exact) and sense(name.lower()) in ("illness", "substance"):
        return labels.could_be_common(name)
    if not (thing.discussed or thing.exact) and labels.is_generic(name):
        return True
    return labels.is_sentence_case(name) and not (thing.exact and is_named(kind))


def _description(thing: Thing, in_name: str) -> str:
    declared = "" if thing.typed_by or thing.aside else thing.type
    if not thing.name:
        return thing.type or (thing.kind if thing.kind not in ("", "thing") else "entity")
    if thing.kind == "person":
        # "The analyst" would be taken for somebody else, unless the input offers it as the person's description.
        return "" if declared in dictionary.listed("cells", "vague") else declared
    # The last word of a long type is description enough: "the mast" for an extremely tall mast.
    description = declared or in_name or (split_head(thing.type)[1] if thing.typed_by else thing.type)
    return "" if is_plural(description) else description  # "the premises has"


@lru_cache(maxsize=8192)
def referent(known: Character, passing: bool = False) -> Referent:
    """What the planner needs to know of a character."""
    kind = known.kind
    family = next((each for each in ("structure", "place", "organisation", "work") if is_a(kind, each)), kind)
    return Referent(
        known.pronoun or "",
        known.pronoun is not None,
        kind == "person" if kind or known.generic else None,
        "" if known.name.islower() or known.generic else family,
        bool(known.name),
        bool(known.short),
        known.description,
        known.described_by,
        bool(kind) or not proper.could_be_personal(known.name),
        known.noun if known.described_by and known.noun.endswith(f" {known.description}") else "",
        passing and kind != "person",
        known.name.endswith("."),
        (known.short or known.name).rpartition(" ")[2],
    )
