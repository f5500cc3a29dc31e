"""The names that `import realize` gives."""

from realize.facts import Entity, Fact, FactSet
from realize.options import Options
from realize.pipeline import generate, generate_all, plan, read, read_documents, read_text
from realize.planning.forms import FormChoice, Variant
from realize.planning.messages import Frame
from realize.planning.optimality import Constraint
from realize.planning.plan import Plan, Reference, Sentence
from realize.planning.roles import RoleChoice
from realize.readers import Reading
from realize.salience import Factor, Profile, Situation
from realize.text import Part, Realizer, Text

__all__ = [  # noqa: RUF022
    # Calls, and what goes in and comes out.
    "generate",
    "generate_all",
    "plan",
    "read",
    "read_documents",
    "read_text",
    "Entity",
    "Fact",
    "FactSet",
    "Options",
    "Plan",
    "Profile",
    "Reading",
    "Reference",
    "Sentence",
    "Text",
    # The protocols for a host's own parts, and the types in their signatures.
    "Constraint",
    "Factor",
    "Realizer",
    "FormChoice",
    "Frame",
    "Part",
    "RoleChoice",
    "Situation",
    "Variant",
]


def _in_a_notebook(text: Text) -> str:
    from realize.report.text_page import notebook

    return notebook(text)


Text._repr_html_ = _in_a_notebook
