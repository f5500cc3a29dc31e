import json

import pytest
from click.testing import CliRunner

from realize.cli.main import factflow


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command in this process, in an empty folder. Results have exit_code, stdout and stderr."""
    monkeypatch.chdir(tmp_path)

    def invoke(*arguments, stdin=None):
        return CliRunner().invoke(factflow, [str(each) for each in arguments], stdin, catch_exceptions=False)

    return invoke


@pytest.fixture
def saved(tmp_path):
    """Saves documents as JSON Lines in the folder that `run` works in, and gives the file's name."""

    def save(*documents, name="input.jsonl"):
        lines = (each if isinstance(each, str) else json.dumps(each) for each in documents)
        (tmp_path / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return name

    return save
