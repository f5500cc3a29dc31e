"""`--explain` in the terminal: each choice of a plan, with its salience scores and its tableau."""

from collections.abc import Iterator, Mapping
from textwrap import indent
from typing import Any

from realize.cli.tables import table
from realize.report.tableaux import marked


def explanation(plan: Mapping[str, Any]) -> str:
    """The choices in the JSON of a plan or a text, which was made with `explain`."""
    return "\n".join(_lines(plan))


def _lines(plan: Mapping[str, Any]) -> Iterator[str]:
    order = ", ".join(plan["order"])
    yield f"{plan['id']}: order {order} ({plan['metric']} {plan['score']}, {plan['status']})"
    for number, sentence in enumerate(plan["sentences"], 1):
        yield f"\nSentence {number}: {sentence.get('text', '')}".removesuffix(": ")
        for fact in sentence["facts"]:
            if tableau := plan.get("wording_tableaux", {}).get(fact):
                yield _choice(f"wording of {fact}: {plan['wordings'][fact]}", "", tableau)
        for clause in sentence["clauses"]:
            scores = [
                f"{' and '.join(argument['entities'])} {gr:.2f}"
                for argument, gr in zip(clause["arguments"], clause["gr"], strict=True)
                if gr is not None
            ]
            choice = f"roles of {', '.join(clause['facts'])} ({clause['link']}): {clause['voice']}"
            yield _choice(choice, f"gr {', '.join(scores)}" if scores else "", clause["tableau"])
        for mention in sentence["mentions"]:
            if "tableau" in mention:
                said = f' "{mention["text"]}"' if "text" in mention else ""
                choice = f"form of {mention['entity']} ({mention['role']}): {mention['form']}{said}"
                salience = ", ".join(f"{name} {mention[name]:.2f}" for name in ("hsal", "ssal", "ref", "gr"))
                yield _choice(choice, salience, mention["tableau"])


def _choice(choice: str, salience: str, raw: Mapping[str, Any]) -> str:
    tableau = marked(raw)
    heading = "  " + "; ".join(filter(None, [choice, salience, tableau.verdict]))
    if len(tableau.candidates) == 1:
        return heading
    header = [f"[{name}]" if name == tableau.decided_by else name for name in tableau.constraints]
    rows = [
        [">" if each.wins else "", each.label, *(mark or "." for mark in each.marks)] for each in tableau.candidates
    ]
    return f"{heading}\n{indent(table(['', '', *header], rows), '    ')}"
