"""An evaluation of salience as tables, and as a page."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from realize.evaluation.devices import Hierarchy, Scale
from realize.evaluation.outcomes import Outcome, Task
from realize.evaluation.salience import SalienceEvaluation
from realize.report.order_tables import Cell, Table, fixed, p_value
from realize.report.pages import render


def page(evaluation: SalienceEvaluation) -> str:
    return render("salience.html", evaluation=evaluation, tables=tables(evaluation))


def tables(evaluation: SalienceEvaluation) -> dict[str, Table]:
    pronouns, subjects = evaluation.pronouns, evaluation.subjects
    found = {
        "factors": _outcomes(f"Pronoun or not{_size(pronouns)}", "factor", pronouns.groups["factors"]),
        "thresholds": _outcomes("Pronouns by one threshold", "factor", pronouns.groups["thresholds"]),
        "profiles": _outcomes("Pronouns by a profile's threshold", "profile", pronouns.groups["profiles"]),
        "subjects": _outcomes(
            f"Subject or not, where hearer salience does not decide{_size(subjects)}",
            "factor",
            subjects.groups["factors"],
        ),
        "forms": _means("form", evaluation.forms, evaluation.profile),
        "roles": _means("role", evaluation.roles, evaluation.profile),
    }
    if generator := evaluation.generator:
        for group, source in ("inferred", "inferred from the facts"), ("supplied", "supplied"):
            title = f"The generator's pronouns, with each entity's class {source}{_size(generator)}"
            found[group] = _outcomes(title, "profile", generator.groups[group])
    return found


def _size(task: Task) -> str:
    baseline = "" if task.baseline is None else f", baseline {task.baseline:.3f}"
    return f": {task.size:,} mentions{baseline}"


def _outcomes(title: str, kind: str, outcomes: Mapping[str, Outcome]) -> Table:
    rows: list[Sequence[Cell]] = []
    for name, each in outcomes.items():
        figures = (each.threshold, each.precision, each.recall, each.f1, each.accuracy)
        rows.append([name, *(fixed(figure, 3) for figure in figures), p_value(each.p)])
    return Table(title, [kind, "threshold", "precision", "recall", "F1", "accuracy", "p"], rows).trimmed()


def _means(kind: str, hierarchy: Hierarchy, profile: str) -> Table:
    rows: list[Sequence[Cell]] = [
        [name, mean.size, *_step(hierarchy.hsal, name), *_step(hierarchy.ssal, name)]
        for name, mean in hierarchy.hsal.means.items()
    ]
    title = f"Mean salience by {kind} under {profile}, with the t-test against the next row"
    return Table(title, [kind, "mentions", "hsal", "p", "ssal", "p"], rows)


def _step(scale: Scale, name: str) -> tuple[Cell, Cell]:
    following = dict(pairwise(scale.means)).get(name)
    return fixed(scale.means[name].value, 3), p_value(scale.p[name, following]) if following else None
