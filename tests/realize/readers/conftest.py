import pytest

from realize.pipeline import read
from realize.readers import Reading


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Save a file and read it. An error comes back as its message."""
    monkeypatch.chdir(tmp_path)

    def load(name, content=None, **options):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return [str(each) if isinstance(each, Exception) else each for each in read(name, Reading(**options))]

    return load


@pytest.fixture
def triples():
    """A fact set's facts in short: local names, and a value as its text and unit in angle brackets."""

    def short(part):
        if isinstance(part, str):
            return part.rpartition("/")[2].rpartition("#")[2]
        return f"<{part.text} {part.unit}>" if part.unit else f"<{part.text}>"

    return lambda fact_set: [" ".join(map(short, fact[1:4])) for fact in fact_set.facts]
