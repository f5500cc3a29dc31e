import pytest
from click.testing import CliRunner

from realize.cli.main import factflow


@pytest.fixture(scope="session")
def pipelines():
    """spaCy's small English and German pipelines, by language; tests that need them skip without them."""
    for name in "spacy", "en_core_web_sm", "de_core_news_sm":
        pytest.importorskip(name)
    from ordering.corpora.pipelines import pipeline_for

    return {"en": pipeline_for([], "en_core_web_sm"), "de": pipeline_for([], "de_core_news_sm")}


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command line in a folder that has the given files."""
    monkeypatch.chdir(tmp_path)

    def invoke(line, files=(), stdin=None):
        for name, content in dict(files).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(factflow, line, stdin, catch_exceptions=False)

    return invoke
