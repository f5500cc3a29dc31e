"""A row as the page shows it: its cells, and its text cut into clauses that each lead back to their columns."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, zip_longest
from typing import Any

from ordering.errors import InputError
from realize import FactSet, Text
from realize.authoring.trials import standing_of
from realize.facts import cell_text
from realize.meaning.identifiers import local_name
from realize.report.text_view import name_of
from realize.server.workbench.columns import Columns
from realize.text import WrittenSentence

_MOST_CELLS, _LONGEST_CELL = 300, 400  # that are shown of one row

Span = tuple[int, Sequence[str] | None]  # where some facts' words start; None for words that join clauses


def row_json(number: int, fact_set: FactSet, text: Text | InputError, columns: Columns) -> dict[str, Any]:
    fields = {"number": number, "cells": [*_cells(fact_set, columns)][:_MOST_CELLS]}
    if isinstance(text, InputError):
        return fields | {"error": text.cause, "sentences": []}
    facts = text.source.facts if isinstance(text.source, FactSet) else ()
    titles = {fact.id: columns.title(fact.predicate) for fact in facts}
    mentions = (each for sentence in text.sentences for each in sentence.mentions if each.reference.tableau)
    numbers = {each.start: at for at, each in enumerate(mentions, 1)}  # as the report counts them
    sentences = [
        {"paragraph": each.plan.paragraph, "clauses": [*_clauses(each, text, titles, numbers)]}
        for each in text.sentences
    ]
    return fields | {"sentences": sentences}


def _cells(fact_set: FactSet, columns: Columns) -> Iterator[dict[str, str]]:
    cells: Iterator[tuple[str, str, str]]
    if fact_set.sheet and fact_set.rows:
        titles = [title or f"column {at + 1}" for at, title in enumerate(fact_set.sheet.titles)]
        across = zip_longest(*(row.cells for row in fact_set.rows), fillvalue="")
        joined = (" · ".join(dict.fromkeys(map(cell_text, filter(None, each)))) for each in across)
        cells = zip(titles, titles, joined, strict=False)
    else:
        whose = {it.subject: f"{name_of(it.subject, fact_set)}: " for it in fact_set.facts} | {fact_set.topic or "": ""}
        cells = (
            (fact.predicate, whose[fact.subject] + local_name(fact.predicate), name_of(fact.object, fact_set))
            for fact in fact_set.facts
        )
    for predicate, label, value in cells:
        if value:
            shown = value if len(value) <= _LONGEST_CELL else f"{value[:_LONGEST_CELL]}…"
            yield {"column": columns.title(predicate), "label": label, "value": shown}


def _clauses(
    sentence: WrittenSentence, text: Text, titles: Mapping[str, str], numbers: Mapping[int, int]
) -> Iterator[dict[str, Any]]:
    spans = [(sentence.start, None), *_spans(sentence), (sentence.end, None)]
    for (start, facts), (end, _) in pairwise(spans):
        words = text.text[start:end]
        # A comma or a space before a clause, and the sentence's full stop, are no part of it.
        inner = start + len(words) - len(words.lstrip(" ,;")) if facts is not None else end
        if inner > start:
            yield {"pieces": [[text.text[start:inner], 0]]}
        if facts is not None and inner < end:
            yield {
                "pieces": [*_pieces(sentence, text.text, inner, end, numbers)],
                "columns": [*dict.fromkeys(filter(None, map(titles.get, facts)))],
                "standing": _standing(facts, text),
            }


def _spans(sentence: WrittenSentence) -> Iterator[Span]:
    """A recital is one clause of many columns, so it is cut after each value."""
    for start, clause in sentence.openings:
        facts = clause.message.facts if clause else None
        listed = [each for each in clause.mentions if each.argument] if clause and clause.frame.closes else []
        if not (facts and len(facts) == len(listed) > 1):
            yield start, facts
            continue
        ends = [each.end for each in sentence.mentions if any(each.reference is it for it in listed)]
        yield from ((at, (fact,)) for at, fact in zip((start, *ends), facts, strict=False))


def _pieces(
    sentence: WrittenSentence, whole: str, start: int, end: int, numbers: Mapping[int, int]
) -> Iterator[tuple[str, int]]:
    """Words, each with the number of the mention that they are, or 0."""
    for each in sentence.mentions:
        if each.start in numbers and start <= each.start and each.end <= end:
            yield from ((whole[start : each.start], 0), (whole[each.start : each.end], numbers[each.start]))
            start = each.end
    yield whole[start:end], 0


def _standing(facts: Sequence[str], text: Text) -> str:
    tableaux = (text.choices[fact].tableau for fact in facts if fact in text.choices)
    return next((standing_of(each) for each in tableaux if each), "known")
