"""A language's own lexicon, indexed by name but parsed an entry at a time: tomllib is too slow for start-up."""

import re
import tomllib
from functools import cache
from typing import Literal, NamedTuple

from realize.wording.entry import Entry
from realize.wording.language import Language
from realize.wording.lexicon_files import read_entry

# In these files an entry starts a line with a bare name, and its further lines are indented or close it.
_ENTRY = re.compile(r"\n((\w+) = .*(?:\n[ \]].*)*)")


class Listed(NamedTuple):
    source: str  # the entry in TOML
    serves: Literal["any", "graph", "prefixed"]  # the predicates that find it under this name


@cache
def shipped_index(language: Language) -> dict[str, Listed]:
    """Each entry under each of its folded names."""
    names: list[str] = []
    listed: list[Listed] = []
    for path in sorted(language.shipped.glob("*.toml")):
        for source, name in _ENTRY.findall(path.read_text("utf-8").partition("[predicates]")[2]):
            also, terms = _names(source, "also"), _names(source, "terms")
            names += (name, *also, *(term.rpartition(":")[2] for term in terms))
            listed += [Listed(source, "any")] * (1 + len(also))
            listed += (Listed(source, "prefixed" if ":" in term else "graph") for term in terms)
    return dict(zip(language.fold(names), listed, strict=True))


@cache
def shipped_entry(source: str, language: Language) -> Entry:
    ((name, written),) = tomllib.loads(source).items()
    return read_entry(name, written, language)


def _names(source: str, field: str) -> list[str]:
    names = source.partition(f"{field} = [")[2].partition("]")[0]
    return names.split(",") if names else []
