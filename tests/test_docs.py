"""What the README and the tutorial show is what the product prints."""

import doctest
import re
import shlex
import subprocess
import sys

import pytest

PAGES = ["README.md", "docs/tutorial.md"]


@pytest.mark.parametrize("page", PAGES)
def test_commands_print_what_the_page_shows(root, page):
    blocks = re.findall(r"```console\n(.*?)```", (root / page).read_text(encoding="utf-8"), re.DOTALL)
    runs = [run.partition("\n") for block in blocks for run in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]]
    assert runs
    for command, _, shown in runs:
        program, *arguments = shlex.split(command)
        if program in ("cat", "head"):
            lines = (root / arguments[-1]).read_text(encoding="utf-8").splitlines()
            printed = "\n".join(lines[: int(arguments[1]) if program == "head" else None])
        else:
            printed = subprocess.check_output([sys.executable, "-m", "realize", *arguments], cwd=root, encoding="utf-8")
        assert printed.split() == shown.split(), command


@pytest.mark.parametrize("page", PAGES)
def test_python_examples(root, page, monkeypatch):
    monkeypatch.chdir(root)
    failed, attempted = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_links_lead_somewhere(root):
    for page in [root / "README.md", root / "data/README.md", *root.glob("docs/*.md")]:
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
