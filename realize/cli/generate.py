"""`factflow generate`: facts to text."""

import shlex
import warnings
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import click

from ordering.errors import OptionError
from realize import FactSet, Options, Text, generate
from realize.cli import options, planning
from realize.cli.batch import Workers
from realize.cli.documents import Batch, Source
from realize.cli.explanation import explanation
from realize.cli.output import Output, json_line, tell
from realize.readers import Reading
from realize.report.markup import EXTENSIONS, MARKUPS
from realize.report.saving import save
from realize.report.text_view import TextView, title_of, view_of

TEXTS_A_REPORT = 100
_MOST_NAMED, _MOST_COUNTED = 12, 10_000  # literal headings


@click.command(
    epilog=options.examples(
        "factflow generate data/biography.json",
        "factflow generate data/plants.csv --headings -o plants.md",
        "factflow generate data/lighthouses.ttl --each Lighthouse --locale us",
        "factflow generate data/museum.json --report page.html",
    )
)
@options.inputs
@options.output
@options.as_json
@click.option("--to", type=click.Choice(tuple(MARKUPS)), help="The markup.  [default: by -o's extension]")
@click.option("--headings", is_flag=True, help="Put its topic's name, or else its id, above each text.")
@planning.locale
@planning.explain
@options.report
@options.search
@planning.choices
@options.reading
@options.workers
def command(
    paths: tuple[str, ...],
    out: Output,
    as_json: bool,
    to: str | None,
    headings: bool,
    locale: str | None,
    explain: bool,
    report: Path | None,
    search: dict[str, Any],
    choices: dict[str, Any],
    reading: Reading,
    workers: Workers,
) -> None:
    """Write an English text for each set of facts.

    INPUT is a file or a folder of facts (JSON, a sheet, RDF or WebNLG XML), or - for standard input.
    """
    form = _form(to, as_json, explain, out.path)
    work = _Writing(planning.loaded(**search, **choices, locale=locale), form, headings, explain, bool(report))
    views: list[TextView] = []
    unspoken: Counter[str] = Counter()
    literal: dict[str, None] = {}
    for number, answer in enumerate(
        Batch(paths, reading, workers, work.settings.loaded_lexicon).answers(work, out, as_json), 1
    ):
        if number == 1 and not as_json and MARKUPS[form].opening:
            out.write(MARKUPS[form].opening)
        out.write(answer.text, apart=not as_json)
        unspoken.update(answer.unspoken)
        literal |= dict.fromkeys(answer.literal if len(literal) < _MOST_COUNTED else ())
        if answer.view and number <= TEXTS_A_REPORT:
            views.append(answer.view)
        elif answer.view and number == TEXTS_A_REPORT + 1:
            warnings.warn(f"the report explains only the first {TEXTS_A_REPORT} texts", stacklevel=1)
    if unspoken and not as_json:
        tell(_note(unspoken))
    if literal and not as_json:
        tell(_literal_note([*literal], paths))
    if report and views:
        from realize.report.text_page import page

        save(report, page(views))


class _Answer(NamedTuple):
    text: str
    unspoken: list[str]  # the reason for each fact
    literal: list[str]  # the predicates that are only recited
    view: TextView | None


@dataclass(frozen=True)
class _Writing:
    settings: Options
    form: str
    headings: bool
    explain: bool
    report: bool

    def __call__(self, source: Source) -> _Answer:
        text = generate(source, self.settings)
        view = view_of(text) if self.report else None
        sources, facts = text.wordings, source.facts if isinstance(source, FactSet) else ()
        literal = [fact.predicate for fact in facts if sources.get(fact.id) == "literal"]
        return _Answer(self._written(text), [each.reason for each in text.unspoken], literal, view)

    def _written(self, text: Text) -> str:
        if self.form == "json":
            return json_line(text.to_json(self.explain))
        write = MARKUPS[self.form].write
        blocks = [write(text.text, title_of(text) if self.headings else "")]
        blocks += [write(other.text, f"Alternative {n}") for n, other in enumerate(text.alternatives or (), 2)]
        if self.explain:
            blocks.append(explanation(text.to_json(explain=True)))
        return "\n\n".join(blocks)


def _form(to: str | None, as_json: bool, explain: bool, path: Path | None) -> str:
    """`json`, or the name of a markup."""
    if to and as_json:
        raise OptionError("--to and --json exclude each other")
    if explain and to not in (None, "text"):
        raise OptionError("--explain is plain text or JSON; --report writes a page")
    if as_json or explain:
        return "json" if as_json else "text"
    return to or EXTENSIONS.get(path.suffix.lower() if path else "", "text")


def _note(reasons: Counter[str]) -> str:
    commonest = [f"{reason} ({count:,})" for reason, count in reasons.most_common(3)]
    facts = "1 fact is" if reasons.total() == 1 else f"{reasons.total():,} facts are"
    listed = "; ".join(commonest + ["others"] * (len(reasons) > 3))
    return f"note: {facts} unspoken: {listed}. --json lists each"


def _literal_note(headings: list[str], paths: tuple[str, ...]) -> str:
    named = ", ".join(map(repr, headings[:_MOST_NAMED]))
    more = f" and {len(headings) - _MOST_NAMED:,} more" if headings[_MOST_NAMED:] else ""
    return f"note: said as typed: {named}{more}. `factflow lexicon {shlex.join(paths)}` drafts a lexicon to word them"
