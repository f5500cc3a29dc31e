"""`factflow lexicon`: draft a lexicon for the input, check one against it, or have an assistant write one."""

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from ordering.errors import InputError, OptionError
from realize.cli import options
from realize.cli.output import Output, tell
from realize.facts import FactSet
from realize.options import Options
from realize.pipeline import read
from realize.readers import Reading
from realize.readers.text import decode_lines, whole
from realize.wording.lexicon import Lexicon, read_origin

if TYPE_CHECKING:
    from realize.authoring import Assistant, Data, Report

_LONGEST_ABOUT = 100_000  # characters


@click.command(
    epilog=options.examples(
        "factflow lexicon data/cottages.csv -o mine.toml",
        "factflow lexicon data/cottages.csv --lexicon data/cottages.toml --check",
        "factflow lexicon data/cottages.csv --prompt",
    )
)
@options.inputs
@options.lexicon
@click.option("--check", is_flag=True, help="Run --lexicon over the input; exit with 1 if anything is wrong.")
@click.option("--prompt", is_flag=True, help="Print a request that a chat assistant can answer with a lexicon.")
@options.assistant
@click.option("--about", type=options.EXISTING_FILE, is_eager=True, help="Notes on the data, to go in the request.")
@click.option(
    "--sample-rows",
    metavar="N",
    type=click.IntRange(0, 100),
    default=5,
    show_default=True,
    help="Rows in the request. With 0 it has the headings and no value.",
)
@options.output
@options.reading
def command(
    paths: tuple[str, ...],
    lexicon: tuple[str, ...],
    check: bool,
    prompt: bool,
    assistant: "Assistant | None",
    about: str | None,
    sample_rows: int,
    out: Output,
    reading: Reading,
) -> None:
    """Draft or check a lexicon, which words the input for `generate`.

    INPUT is a file or a folder of facts, or - for standard input. In the draft, each column comes with its values
    and a sample sentence. Nothing leaves this machine without --assistant.
    """
    from realize import authoring

    if check + prompt + bool(assistant) > 1:
        raise OptionError("--check, --prompt and --assistant exclude each other")
    if assistant and lexicon:
        raise OptionError("--assistant writes a new lexicon, and so takes no --lexicon")
    if about and not (prompt or assistant):
        raise OptionError("--about is for --prompt and --assistant")
    notes, data = _notes(about), _data(paths, reading)
    chosen = Options(lexicon=() if check else lexicon)
    survey = authoring.survey(out.good(data(chosen.loaded_lexicon)), chosen.language)
    if check:
        _report(authoring.check(data, survey, [*map(read_origin, lexicon)], chosen), out)
    elif assistant:
        sent = f"headings, their commonest values and up to {sample_rows} rows" if sample_rows else "headings"
        host = urlsplit(assistant.url).netloc
        tell(f"note: sending {host} the {sent}{f', and {about}' * bool(about)}; --prompt shows all")
        answer = authoring.ask(assistant, data, survey, chosen, notes, sample_rows, lambda text: tell(f"note: {text}"))
        out.write(answer.text)
        for finding in answer.report.errors:
            warnings.warn(f"{finding.name or 'the input'}: {finding.message}", stacklevel=1)
    else:
        out.write(authoring.prompt(survey, chosen, notes, sample_rows) if prompt else authoring.draft(survey, chosen))


def _data(paths: tuple[str, ...], reading: Reading) -> "Data":
    def data(lexicon: Lexicon) -> Iterator[FactSet | InputError]:
        return (each for each in read(paths, reading, lexicon) if isinstance(each, FactSet | InputError))

    if not any(path == "-" or Path(path).is_fifo() for path in paths):
        return data
    once = [*data(Options().loaded_lexicon)]  # a pipe cannot be read again
    return lambda _: once


def _notes(about: str | None) -> str:
    if about is None:
        return ""
    with Path(about).open("rb") as stream:
        try:
            notes = whole(decode_lines(stream, None))
        except InputError as error:
            cause = error.cause.partition("; name its encoding")[0]  # --encoding is the input's
            raise InputError(cause, about, error.place) from None
    if len(notes) > _LONGEST_ABOUT:
        raise InputError(f"notes may have at most {_LONGEST_ABOUT:,} characters", about)
    return notes


def _report(report: "Report", out: Output) -> None:
    for finding in report.findings:
        out.write(str(finding).replace("\n", "\\n"))
    for text in report.texts:
        out.write(f"sample: {' '.join(text.split())}")
    errors = len(report.errors)
    out.write(f"{errors or 'no'} error{'s' * (errors != 1)}, {len(report.findings) - errors} to review")
    out.failed = out.failed or bool(errors)
