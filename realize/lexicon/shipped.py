"""The shipped lexicon, indexed by name but parsed an entry at a time: tomllib is too slow for start-up."""

import re
import tomllib
from pathlib import Path

from realize.lexicon.files import Fields, as_fields
from realize.lexicon.spelling import fold

FOLDER = Path(__file__).parent.parent / "defaults" / "lexicon"

# In these files an entry starts a line with a bare name, and its further lines are indented or close it.
_ENTRY = re.compile(r"^(\w+) = .*(?:\n[ \]].*)*", re.MULTILINE)
_ALSO = re.compile(r"\balso = \[([^]]*)")


def index_shipped() -> dict[str, str]:
    """The source of each entry, under each of its folded spellings."""
    sources = {}
    for path in sorted(FOLDER.glob("*.toml")):
        for entry in _ENTRY.finditer(path.read_text("utf-8").partition("[predicates]")[2]):
            also = _ALSO.search(entry[0])
            for name in (entry[1], *(also[1].split(",") if also else ())):
                sources[fold(name)] = entry[0]
    return sources


def parse_entry(source: str) -> tuple[str, Fields]:
    ((name, written),) = tomllib.loads(source).items()
    return name, as_fields(written)
