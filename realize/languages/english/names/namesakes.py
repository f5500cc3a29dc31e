"""Tells apart the entities of a text that share a name or a short name."""

from collections import Counter
from collections.abc import Collection, Mapping

from realize.languages.english.names.characters import Character


def told_apart(cast: dict[str, Character], hero: str = "") -> dict[str, Character]:
    """The cast, with no name and no short name shared. The `hero` keeps a surname that only relatives share."""
    keys = [each.name or each.description for each in cast.values()]
    shorts = _short_names(cast.values())
    if len({*keys, *shorts}) == len(keys) + len(shorts):
        return cast
    uses = Counter(keys + shorts)
    namesakes: dict[str, list[str]] = {}
    for key, (entity, each) in zip(keys, list(cast.items()), strict=True):
        if each.short and uses[each.short] > 1 + (each.short == each.name) and (entity != hero or each.short in keys):
            cast[entity] = each._replace(short="")
        namesakes.setdefault(key, []).append(entity)
    for group in namesakes.values():
        if len(group) > 1:
            cast |= _distinguish({entity: cast[entity] for entity in group})
    return cast


def _short_names(cast: Collection[Character]) -> list[str]:
    """A surname is no use beside a relative who is not known to be a person, so the last words of such names count."""
    shorts = [each.short for each in cast if each.short]
    if not shorts:
        return shorts
    relatives = (each.name for each in cast if " " in each.name and each.kind in ("", "person") and not each.short)
    return [*shorts, *(name.rpartition(" ")[2] for name in relatives)]


def _distinguish(namesakes: Mapping[str, Character]) -> dict[str, Character]:
    """By noun ("the planet Mercury") or, failing that, by number."""
    if not next(iter(namesakes.values())).name:
        return {entity: each._replace(numbered=True) for entity, each in namesakes.items()}
    if len({each.noun for each in namesakes.values()}) == len(namesakes):
        return {
            entity: each._replace(name=f"{each.noun} {each.name}", the=True) if each.noun else each
            for entity, each in namesakes.items()
        }
    # Two spellings of one undeclared id, such as New_York and New York, are taken for what they seem.
    if not any(each.literal for each in namesakes.values()):
        return dict(namesakes)
    return {entity: each._replace(numbered=True) for entity, each in namesakes.items()}
