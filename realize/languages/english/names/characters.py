"""An entity as English says it: its name with the right capitals and article, a short name and a description."""

from functools import lru_cache
from typing import NamedTuple

from realize.facts import Pronoun
from realize.languages.english.names import labels, proper
from realize.languages.english.names.definite import Bearer, deciding_rule
from realize.languages.english.words import dictionary
from realize.languages.english.words.morphology import is_plural, pos, split_head
from realize.languages.english.words.noun_kinds import kind_of_noun, sense
from realize.meaning.kinds import is_a, is_named
from realize.meaning.lifetimes import Lifetime
from realize.meaning.things import Thing
from realize.planning.messages import Referent

_TITLED = ("book", "film", "music", "artwork", "software")  # their titles may look like any phrase
# By kind, the senses of a word that stands for its sort: the id "Mast" is the mast.
_WARES = ("product", "vehicle", "part")
_SORTS = {"thing": _WARES, "product": _WARES, "organism": ("animal", "plant")}


class Use(NamedTuple):
    """What the wordings that have an entity as their object expect of it."""

    object: bool = False
    common: bool = False  # a common noun
    named: bool = False  # a name, a quotation or a code
    label: bool = False  # a title or a category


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
    as_typed: bool = False  # its name keeps its case even at the start of a sentence
    known: bool = False  # the reader has met it already

    @property
    def several(self) -> bool:
        """Whether its description is plural too. A stall called Fresh Greens is only one stall."""
        return self.plural and (self.kind == "thing" or is_a(self.kind, "product") or is_a(self.kind, "organism"))


@lru_cache(maxsize=8192)
def character(thing: Thing, use: Use, row: bool) -> Character:
    if thing.kind == "record":
        return Character(
            f"this {thing.type or 'record'}", thing.kind, description=thing.type or "record", pronoun="it", literal=True
        )
    # The brackets of "Jaws (novel)" are there because it is a name.
    surely_a_name = thing.aside and is_named(kind_of_noun(thing.type))
    common = bool(thing.name) and not surely_a_name and _is_common(thing, use, row)
    name, the, short = _forms(thing, use, common, row)
    in_name = "" if _is_motley(thing, row) else proper.noun_in_name(name)
    return Character(
        name,
        thing.kind,
        the,
        thing.short or short,
        _description(thing, in_name),
        "" if in_name or not name else thing.typed_by,
        thing.pronoun,
        thing.plural,
        thing.lifetime,
        thing.type,
        literal=(thing.exact and not (row and common)) or surely_a_name or proper.is_company(name),
        generic=not surely_a_name and _is_generic(thing, common, row),
        as_typed=_keeps_its_case(thing, row),
        known=thing.known,
    )


def _forms(thing: Thing, use: Use, common: bool, row: bool) -> tuple[str, bool, str]:
    """Its name, whether that takes "the", and its short name."""
    name, kind = thing.name, thing.kind
    if common:
        name = labels.common(name, title=kind in ("concept", "food") or (use.common and labels.is_a_compound(name)))
    elif thing.aside and thing.type != "series" and is_a(kind, "work") and pos(name.lower()):
        return f"{thing.type} {name}", True, name  # without its brackets, "Nature (journal)" would be the word
    motley = _is_motley(thing, row)
    bearer = Bearer(name, kind, thing.type, thing.plural, use.label, common and _is_a_species(thing, use), motley)
    the = deciding_rule(bearer).the if thing.article is None else thing.article and name[:4].lower() != "the "
    return name, the, "" if row and kind != "person" else proper.short_name(name, kind)


def _is_motley(thing: Thing, row: bool) -> bool:
    """Whether it is a row among names of no one kind, whose words then show nothing: Frank Castle is no castle."""
    return row and thing.discussed > 0 and thing.kind in ("", "thing")


def _is_a_species(thing: Thing, use: Use) -> bool:
    only_discussed = not use.object or is_a(thing.kind, "organism")
    return thing.discussed > 0 and only_discussed and not (use.common or thing.plural)


def _is_generic(thing: Thing, common: bool, row: bool) -> bool:
    return not thing.discussed and thing.kind != "person" and (common or (thing.name.islower() and not row))


def _keeps_its_case(thing: Thing, row: bool) -> bool:
    """A row's name does, and so do a person's (bell hooks) and a slug (billing-service)."""
    name = thing.name
    slug = "-" in name and " " not in name and not dictionary.noun(name)
    declared = (row and thing.discussed > 0) or (thing.exact and thing.kind == "person")
    return (slug or declared) and not name.startswith("the ")


def _is_common(thing: Thing, use: Use, row: bool) -> bool:
    """Whether the name is a common noun or an ordinary phrase, whose first capital is only a label's."""
    name, kind = thing.name, thing.kind
    if kind == "person" or proper.is_company(name):
        return use.common and not (row or thing.exact) and labels.could_be_common(name)
    if row:
        return use.common and not thing.discussed  # a cell loses its capital only where a wording asks
    if thing.exact:
        return not (is_named(kind) or use.named) and labels.is_sentence_case(name)
    return use.common or (kind not in _TITLED and _id_is_common(thing, use))


def _id_is_common(thing: Thing, use: Use) -> bool:
    name = thing.name
    if not thing.discussed:
        return not (use.named and name[0].isupper()) and labels.is_generic(name)
    meaning = sense(name.lower())
    ware = meaning in _SORTS.get(thing.kind, ()) and not thing.type
    if not use.object and (ware or meaning in ("illness", "substance")):
        return labels.could_be_common(name)
    return labels.is_sentence_case(name)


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
