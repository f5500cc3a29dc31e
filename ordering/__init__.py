"""Which item comes next: centering, metrics and solvers. Knows no English.

>>> order([["torc", "ring"], ["museum", "Leeds"], ["torc", "museum"]]).order
('1', '3', '2')
"""

from ordering.centering import Analysis, analyze
from ordering.constraints import Constraints
from ordering.discourse import Document, Item
from ordering.errors import FactflowError, InputError, OptionError
from ordering.metrics import Metric
from ordering.search import Result, order

__all__ = [
    "Analysis",
    "Constraints",
    "Document",
    "FactflowError",
    "InputError",
    "Item",
    "Metric",
    "OptionError",
    "Result",
    "analyze",
    "order",
]
