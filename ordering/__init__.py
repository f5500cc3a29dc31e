"""Which item comes next: centering, metrics and solvers. Knows no English.

>>> order([["torc", "ring"], ["museum", "Leeds"], ["torc", "museum"]]).order
('1', '3', '2')
"""

from typing import TYPE_CHECKING

from ordering.centering import Analysis, analyze
from ordering.constraints import Constraints
from ordering.costs import CostTable, Level
from ordering.discourse import Document, Item
from ordering.errors import FactflowError, InputError, OptionError
from ordering.metrics import Metric
from ordering.search import Result, order

if TYPE_CHECKING:
    from ordering.evaluation import Evaluation, evaluate

__all__ = [
    "Analysis",
    "Constraints",
    "CostTable",
    "Document",
    "Evaluation",
    "FactflowError",
    "InputError",
    "Item",
    "Level",
    "Metric",
    "OptionError",
    "Result",
    "analyze",
    "evaluate",
    "order",
]


def __getattr__(name: str) -> object:
    """The evaluator is imported on first use, so that ordering a few facts does not wait for it."""
    if name not in ("Evaluation", "evaluate"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from ordering import evaluation

    return getattr(evaluation, name)
