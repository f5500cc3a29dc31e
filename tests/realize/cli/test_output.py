import errno
import io
import json
import os
import threading
from types import SimpleNamespace

import click
import pytest

from ordering.errors import InputError
from realize.cli import output
from realize.cli.output import open_output, progress, tell
from realize.report.markup import printable
from realize.report.saving import save


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "texts.txt"
    path.write_text("old\n")
    return path


def test_a_file_is_replaced_only_when_the_run_has_finished(old):
    old.chmod(0o600)
    with open_output(old) as out:
        out.write("Zoë")
        assert old.read_text() == "old\n"
    assert old.read_bytes() == "Zoë\n".encode()
    assert old.stat().st_mode & 0o777 == 0o600
    assert list(old.parent.iterdir()) == [old]


def test_an_interrupted_run_leaves_the_old_file_and_nothing_else(old):
    with pytest.raises(KeyboardInterrupt), open_output(old) as out:
        out.write("new")
        raise KeyboardInterrupt
    assert old.read_text() == "old\n"
    assert list(old.parent.iterdir()) == [old]


@pytest.mark.parametrize(("results", "kept"), [([], "old\n"), (["good"], "good\n")])
def test_bad_input_exits_with_1_and_replaces_the_file_only_if_something_was_good(old, results, kept):
    with pytest.raises(click.exceptions.Exit) as stop, open_output(old) as out:
        for text in out.good([InputError("empty"), *results]):
            out.write(text)
    assert (stop.value.exit_code, old.read_text()) == (1, kept)


def test_a_link_is_written_through(old):
    link = old.with_name("latest.txt")
    link.symlink_to(old)
    save(link, "new")
    assert link.is_symlink()
    assert old.read_text() == "new"


def test_a_named_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    writer = threading.Thread(target=save, args=(pipe, "text"))
    writer.start()
    assert pipe.read_text() == "text"
    writer.join()
    assert pipe.is_fifo()


@pytest.mark.parametrize("char", "\0\a\b\r\x1b\x7f\x85\x9b\u2028\u202e\u2066\ud800")
def test_what_could_steer_a_terminal_is_escaped_and_json_keeps_its_meaning(char):
    shown = printable(output.json_line(f"a{char}b"))
    assert shown.isascii() and shown.isprintable()
    assert json.loads(shown) == f"a{char}b"
    assert char not in printable(f"a{char}b")


def test_ordinary_text_is_left_alone():
    text = "Zoë\t東京 می\u200cخواهم\r\n"
    assert printable(text) == text


def test_a_message_is_one_line(capsys):
    tell("a\nb")
    assert capsys.readouterr().err == "a\\nb\n"


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_on_a_terminal_only(monkeypatch, terminal):
    stderr = io.StringIO()
    stderr.isatty = lambda: terminal
    monkeypatch.setattr("sys.stderr", stderr)
    monkeypatch.setattr(output, "PROGRESS_DELAY", -1)
    assert list(progress(range(5), 5)) == [0, 1, 2, 3, 4]
    assert ("1/5" in stderr.getvalue()) if terminal else (stderr.getvalue() == "")


@pytest.mark.parametrize(("platform", "raised"), [("win32", BrokenPipeError), ("linux", OSError)])
def test_an_invalid_argument_is_a_closed_pipe_on_windows_alone(monkeypatch, platform, raised):
    class Closed(io.BytesIO):
        def flush(self):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(output, "sys", SimpleNamespace(platform=platform))
    with pytest.raises(OSError) as caught:
        output.Output(Closed()).write("text")
    assert caught.type is raised
