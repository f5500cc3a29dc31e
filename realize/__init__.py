"""How it is said: facts in, a plan and an English text out."""

from realize.facts import Entity, Fact, FactSet
from realize.options import Options
from realize.pipeline import generate, plan
from realize.planning.optimality import Constraint
from realize.planning.plan import Plan
from realize.salience import Factor, Profile
from realize.text import Realizer, Text

__all__ = [
    "Constraint",
    "Entity",
    "Fact",
    "FactSet",
    "Factor",
    "Options",
    "Plan",
    "Profile",
    "Realizer",
    "Text",
    "generate",
    "plan",
]
