"""What all commands share: help, exit codes, errors, and life as a process."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from importlib.metadata import version

import click
import pytest

from realize.cli.main import factflow

ADA = {"id": "ada", "facts": [["Ada_Venn", "birthPlace", "Leeds"]]}
ZOE = {"id": "zoë", "facts": [["Zoë_Marsh", "birthPlace", "Łódź"]]}
DOCUMENT_COMMANDS = ["generate", "plan", "order", "analyze"]

posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no such signals")


def commands(group=factflow, path=()):
    yield path, group
    if isinstance(group, click.Group):
        for name in group.list_commands(None):
            yield from commands(group.get_command(None, name), (*path, name))


def examples():
    lines = (line.strip() for _, command in commands() for line in command.epilog.splitlines())
    ending = (line for line in lines if not line.startswith("factflow serve"))
    return sorted({line for line in ending if line.startswith("factflow") and " data/" in line})


def start(*arguments, **variables):
    environment = os.environ | {"PYTHONUNBUFFERED": ""} | variables  # or a missing flush would not show
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-m", "realize", *arguments], env=environment, **pipes)


def send(process, line):
    process.stdin.write(f"{line if isinstance(line, str) else json.dumps(line)}\n".encode())
    process.stdin.flush()


def test_a_misspelt_command_gets_the_nearest(run):
    result = run("genrate")
    assert result.exit_code == 2
    assert "did you mean 'generate'?" in result.stderr


def test_version(run):
    assert run("--version").stdout == f"factflow {version('factflow')}\n"


@pytest.mark.parametrize("path", [path for path, _ in commands()], ids=" ".join)
def test_every_help_has_an_example(run, path):
    result = run(*path, "--help")
    assert result.exit_code == 0
    assert " ".join(["factflow", *path]) in result.stdout.partition("Example")[2]


@pytest.mark.parametrize("example", examples())
def test_the_examples_on_the_samples_work(run, root, example):
    shutil.copytree(root / "data", "data")
    result = run(*shlex.split(example)[1:])
    assert result.exit_code == 0, result.stderr


@pytest.mark.parametrize("command", DOCUMENT_COMMANDS)
@pytest.mark.parametrize("jobs", [1, 2])
def test_each_bad_input_gets_one_line_and_the_good_ones_are_written(run, saved, command, jobs):
    result = run(command, saved(ADA, {"fact": []}, ZOE), "missing.json", "--json", "--jobs", jobs)
    assert result.exit_code == 1
    assert [json.loads(line)["id"] for line in result.stdout.splitlines()] == ["ada", "zoë"]
    misspelt, missing = result.stderr.splitlines()
    assert misspelt.startswith("error: input.jsonl: line 2: ") and "'facts'?" in misspelt
    assert missing.startswith("error: missing.json: no such file")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--metric best", "'best' is not one of"),
        ("--format cvs", "did you mean 'csv'?"),
        ("--encoding latin99", "unknown encoding"),
        ("--time-limit nan", "above 0"),
        ("--before 1", "A,B"),
        ("--profile centring", "did you mean 'centering'?"),
        ("--jobs 2 --cluster unused", "exclude each other"),
        ("--metric kp --model input.jsonl", "leave out --metric kp"),
        ("-o input.jsonl", "also an input"),
        ("-o a.html --report ./a.html", "the same file"),
        ("--report -", "needs a file"),
        ("-o nowhere/texts.txt", "no folder 'nowhere'"),
    ],
)
def test_a_wrong_call_exits_with_2(run, saved, options, cause):
    result = run("generate", saved(ADA), *options.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("option", ["--lexicon", "--model", "--profile"])
def test_the_output_never_replaces_a_settings_file(run, saved, tmp_path, option):
    mine = tmp_path / "mine.toml"
    mine.write_text("version = 1")
    result = run("generate", saved(ADA), "-o", str(mine), option, str(mine))
    assert (result.exit_code, mine.read_text()) == (2, "version = 1")
    assert "also an input" in result.stderr


@pytest.mark.parametrize(("name", "code"), [("a.csv", 2), ("texts.md", 0)])
def test_the_output_never_replaces_a_file_that_a_folder_supplies(run, tmp_path, name, code):
    (tmp_path / "in").mkdir()
    for each in ("a.csv", "texts.md"):
        (tmp_path / "in" / each).write_text("Name,Maker\nOrla,Corla")
    assert run("generate", str(tmp_path / "in"), "-o", str(tmp_path / "in" / name)).exit_code == code


@pytest.mark.parametrize("option", ["--lexicon", "--model", "--profile"])
def test_a_bad_settings_file_is_one_error_however_many_documents(run, saved, option):
    result = run("generate", saved(ADA, ZOE), option, saved("= =", name="bad.toml"))
    assert (result.exit_code, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert line.startswith("error: bad.toml: ")


@pytest.mark.parametrize("command", DOCUMENT_COMMANDS)
def test_control_characters_do_not_reach_the_terminal(run, saved, command):
    hostile = {"id": "\x1b[2J", "facts": [["Ada\x1b[31m", "nickname", '"\x9b2J\a"']]}
    result = run(command, saved(hostile, {"\x1b[2J": 1}))
    assert result.output.replace("\n", "").isprintable()


@pytest.mark.skipif(sys.flags.dev_mode, reason="in development mode a bug gives its traceback")
def test_a_bug_costs_only_the_document_that_meets_it(run, saved, monkeypatch):
    monkeypatch.setattr("realize.cli.analyze._answer", lambda _, source: {"zoë": "answered"}[source.id])
    result = run("analyze", saved(ADA, ZOE))
    assert (result.exit_code, result.stdout) == (1, "answered\n")
    assert result.stderr.startswith("error: input.jsonl: document 'ada': a bug in factflow, KeyError('ada')")


def test_a_warning_is_one_line(run, saved):
    word = "1\tOtters\totter\tNOUN\t_\t_\t0\troot\t_\t_"
    result = run("analyze", saved(word, "", name="plain.conllu"))
    assert result.exit_code == 0
    [line] = result.stderr.splitlines()
    assert line.startswith("warning: ") and "coreference" in line


def test_output_is_utf_8_whatever_the_locale():
    process = start("generate", "-", PYTHONIOENCODING="ascii", LC_ALL="C")
    stdout, _ = process.communicate(json.dumps(ZOE).encode())
    assert stdout.decode() == "Zoë Marsh was born in Łódź.\n"


@pytest.mark.parametrize("command", [["plan"], ["generate", "--json"]], ids=["plan", "generate"])
def test_the_pipe_answers_each_line_before_the_next_is_sent(command):
    with start(*command, "-", "--format", "jsonl") as process:
        answers = []
        for line in ["{oops", ADA, {"facts": []}, ZOE]:
            send(process, line)
            answers.append(json.loads(process.stdout.readline()))
        rest, _ = process.communicate()
    assert [answer.get("id") for answer in answers] == [None, "ada", None, "zoë"]
    assert answers[2] == {"error": "'facts' is empty", "file": "stdin", "place": "line 3"}
    assert (process.returncode, rest) == (1, b"")


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_closed_pipe_ends_quietly(tmp_path, saved, jobs):
    with start("analyze", tmp_path / saved(*[ADA] * 20_000), "--jobs", jobs) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_stopped_run_leaves_the_old_file_and_no_worker(tmp_path, name):
    old, number = tmp_path / "old.txt", getattr(signal, name)
    old.write_text("old")
    with start("analyze", "-", "--format", "jsonl", "--jobs", "2", "-o", old) as process:
        for _ in range(20):
            send(process, "{oops")
        process.stderr.readline()  # the workers are running
        process.send_signal(number)
        assert b"Traceback" not in process.stderr.read()  # which ends only when the workers have
        assert process.wait() == 128 + number
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("old.txt", "old")]


@posix
@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_workers_end_when_their_parent_is_killed(method):
    program = f"""
import multiprocessing, os, time
from realize.cli.batch import Workers
multiprocessing.set_start_method({method!r})
for _ in Workers(2).map(time.sleep, [0, 40, 40]):
    os.kill(os.getpid(), 9)
"""
    # The pipes close only when the workers, which share them, have ended.
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=30).returncode == -9


@posix
def test_a_run_under_nohup_outlives_its_terminal():
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    process = start("analyze", "-", "--format", "jsonl")
    signal.signal(signal.SIGHUP, before)
    send(process, "{oops")
    process.stderr.readline()
    process.send_signal(signal.SIGHUP)
    assert b"Leeds" in process.communicate(json.dumps(ADA).encode())[0]


@posix
@pytest.mark.parametrize("module", ["click", "ordering", "realize.facts", "realize.cli.generate"])
def test_ctrl_c_during_start_up_is_quiet(module):
    program = f"""
import runpy, signal, sys
class Interrupter:
    def find_spec(name, *_):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except BaseException as error:  # as compiled modules do
                raise ImportError from error
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Interrupter)
runpy.run_module("realize", run_name="__main__")
"""
    ended = subprocess.run([sys.executable, "-c", program, "generate", "--help"], capture_output=True)
    assert (ended.returncode, ended.stderr) == (130, b"")


def test_a_small_text_imports_nothing_heavy(root):
    call = [sys.executable, "-X", "importtime", "-m", "realize", "generate", root / "data/biography.json"]
    trace = subprocess.run(call, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in trace.splitlines()}
    assert "click" in imported
    assert not imported & {"jinja2", "networkx", "numba", "numpy", "ortools", "scipy", "tqdm"}
