"""Every script in examples/ runs, from another folder, and shows what it is there to show."""

import re
import runpy
import shutil
import subprocess
import sys

import numpy as np
import pytest

import ordering


@pytest.fixture
def example(root, tmp_path):
    def run(name, *arguments, program=sys.executable):
        call = [program, root / "examples" / name, *arguments]
        done = subprocess.run(call, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_each_example_has_a_test(root):
    names = {f"test_{path.stem}" for path in (root / "examples").iterdir() if path.is_file()}
    assert names <= globals().keys()


def test_generate_text(example):
    output = example("generate_text.py")
    assert "born in Leeds on 4 March 1962" in output
    assert "0-8 'Ada Venn': ada, name" in output


def test_query(example):
    first, second = example("query.py").splitlines()
    assert first == "In 2024, Hale Stores took £48,500 and ranked first. Its sales rose by 18%."
    assert second.endswith("£46,800 and ranked second. Its sales fell by 10%.")


def test_host_order(example):
    text, verdict = example("host_order.py").splitlines()
    assert text.startswith("This torc is a gold neck ring. The torc")
    assert (text.count("."), verdict) == (6, "nocb 0, optimal")


def test_optimal_vs_original(example):
    output = example("optimal_vs_original.py")
    assert "nocb: original 1, optimal 0" in output
    assert "bfp: original (2, 0, 2, 0), optimal (3, 0, 1, 0)" in output


def test_model_costs(root):
    """With two numbers a sentence in place of the model, which is no dependency."""
    script = runpy.run_path(root / "examples/model_costs.py")

    def embed(texts):
        return np.array([[float(text), 1] for text in texts])

    network = script["fit"]([{"items": [{"text": each} for each in "1234"]}] * 400, embed)
    document = {"items": [{"text": each} for each in "3142"]}
    result = ordering.order(document | {"costs": script["costs_of"](document, network, embed)})
    assert (result.order, result.status) == (("2", "4", "1", "3"), "optimal")


def test_french(example):
    pytest.importorskip("pyrealb")
    text = example("french.py")
    assert text.startswith("Ada Venn est née à Lyon. Elle a ")
    assert "a été racheté par Orla Instruments" in text
    assert text.count(".") == 5


def test_prompt(example):
    prompt = example("prompt.py")
    assert len(re.findall(r"^   - .+ \| .+ \| .+$", prompt, re.MULTILINE)) == 9
    assert "Ada Venn as subject, by a pronoun" in prompt


def test_protocols(example):
    assert example("protocols.py") == "Ada opens Brill. She hires Tom. She sells Brill.\n"


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
def test_pipe(example):
    refusal, *sentences = example("pipe.mjs", sys.executable, "-m", "realize", program="node").splitlines()
    assert refusal.startswith("refused: unknown key 'item'")
    assert sentences[0].startswith("what") and sentences[-1].endswith("marsh (subject, pronoun)")
