"""`factflow evaluate text`: generated texts against people's."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import click

from ordering.errors import InputError
from ordering.fields import within
from realize import Options, generate
from realize.cli import options, planning
from realize.cli.batch import Workers
from realize.cli.output import Output
from realize.readers import Reading, list_files


@click.command(
    epilog=options.examples(
        "factflow evaluate text corpora/webnlg/dev",
        "factflow evaluate text corpora/webnlg/dev --no-shipped-lexicon --json",
    )
)
@options.corpora
@options.output
@options.as_json
@planning.locale
@options.solving
@planning.choices
@options.workers
def command(
    paths: tuple[str, ...],
    out: Output,
    as_json: bool,
    locale: str | None,
    search: dict[str, Any],
    choices: dict[str, Any],
    workers: Workers,
) -> None:
    """Score generated texts against people's, by BLEU, chrF++ and order.

    CORPUS is a file or a folder of WebNLG XML. Only the facts reach the generator.
    """
    from realize.evaluation.text import order_accuracy, score_texts

    work = partial(_written, planning.loaded(**search, **choices, locale=locale))
    written = list(out.good(workers.map(work, list(_cases(paths)))))
    if out.failed and not written:
        return
    pairs = [(each.text, each.case.references) for each in written]
    scores = score_texts(pairs, _signature([*search, *choices, "locale"]))
    scores = scores._replace(order_accuracy=order_accuracy((each.order, each.case.originals) for each in written))
    if as_json:
        out.json(scores.to_json())
    else:
        out.write(f"BLEU {scores.bleu:.2f}, chrF++ {scores.chrf:.2f}, over {scores.texts:,} texts")
        if scores.order_accuracy is not None:
            out.write(f"Order accuracy {scores.order_accuracy:.2f}%")
        out.write(f"Signature: {scores.signature}")


class _Case(NamedTuple):
    file: str
    document: dict[str, Any]
    references: list[str]
    originals: tuple[tuple[str, ...], ...]


class _Written(NamedTuple):
    case: _Case
    text: str
    order: tuple[str, ...]


def _cases(paths: Sequence[str]) -> Iterator[_Case | InputError]:
    from realize.evaluation.corpus import entries_in

    for file in list_files(paths, Reading(prose=False)):
        if isinstance(file, InputError):
            yield file
        elif file.format not in ("webnlg", None):
            yield InputError("people's texts are read from WebNLG XML only", file.name)
        else:
            for entry in entries_in(file):
                if isinstance(entry, InputError):
                    yield entry
                else:
                    references = [each.wording for each in entry.texts if each.wording]
                    yield _Case(file.name, {"id": entry.id, "facts": entry.triples}, references, entry.originals)


def _written(settings: Options, case: _Case) -> _Written:
    try:
        text = generate(case.document, settings)
        return _Written(case, text.text, text.order)
    except InputError as error:
        raise within(f"entry {case.document['id']}", error).at(case.file) from None


def _signature(names: Sequence[str]) -> str:
    """The options that shape the texts, as they were typed; a file with a hash of its content."""
    from ordering.evaluation.study import fingerprint

    typed = click.get_current_context().params
    given = {name: typed[name] for name in names if typed[name] is not None}
    if "model" in given:
        given["model"] = fingerprint(given["model"])
    if "lexicon" in given:
        given["lexicon"] = ",".join(map(fingerprint, given["lexicon"]))
    return "|".join(f"{name}:{value}" for name, value in sorted(given.items()))
