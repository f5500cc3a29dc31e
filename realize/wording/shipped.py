"""The shipped lexicon, indexed by name but parsed an entry at a time: tomllib is too slow for start-up."""

import re
import tomllib
from pathlib import Path

from realize.languages.english.headings.spelling import fold_all
from realize.wording.lexicon_files import Fields, as_fields

FOLDER = Path(__file__).parent.parent / "languages" / "english" / "data" / "lexicon"

# In these files an entry starts a line with a bare name, and its further lines are indented or close it.
_ENTRY = re.compile(r"\n((\w+) = .*(?:\n[ \]].*)*)")


def index_shipped() -> dict[str, str]:
    """The source of each entry, under each of its folded spellings."""
    names: list[str] = []
    sources: list[str] = []
    for path in sorted(FOLDER.glob("*.toml")):
        for source, name in _ENTRY.findall(path.read_text("utf-8").partition("[predicates]")[2]):
            lists = (source.partition(f"{field} = [")[2].partition("]")[0] for field in ("also", "terms"))
            spellings = [name, *(each for others in lists if others for each in others.split(","))]
            names += spellings
            sources += [source] * len(spellings)
    return dict(zip(fold_all(names), sources, strict=True))


def parse_entry(source: str) -> tuple[str, Fields]:
    ((name, written),) = tomllib.loads(source).items()
    return name, as_fields(written)
