"""The `if` of a wording: a test of a row's cells, which simpleeval evaluates. It can do nothing but compare them.

>>> condition = Condition("[goals for] > [against] and [venue] in ('H', 'N')")
>>> condition.columns
('goals for', 'against', 'venue')
>>> condition.holds([Operand(3.0, "3"), Operand(1.0, "1"), Operand("H", "H")]), condition.holds([None, None, None])
(True, None)
"""

import ast
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ordering.errors import InputError, suggestion

_LONGEST = 500  # characters
_MOST_OPERATORS = 100
_AMONG = (ast.In, ast.NotIn)
_SQUARE_LIST = re.compile(r"""\bin +\[\s*(?:["']|-?[\d.]+\s*,)""")
_COLUMN = re.compile(r"""("[^"]*"|'[^']*')|\[((?:[^\[\]]|\[[^\[\]]*\])+)\]""")
_CONSTANTS = {"true": True, "false": False, "True": True, "False": False}


@dataclass(frozen=True, slots=True)
class Operand:
    """A cell. It equals its value, its spelling and its label, so a flag is both `true` and "Y"."""

    value: float | str | bool | tuple[str, ...]
    typed: str
    label: str = ""

    def __bool__(self) -> bool:
        return bool(self.value)


class _NoValueError(Exception):
    """An empty cell was measured."""


def _forms(operand: object) -> tuple[object, ...]:
    if isinstance(operand, Operand):
        return operand.value, operand.typed, operand.label or operand.typed
    return ("",) if operand is None else (operand,)


def _equal(one: object, other: object) -> bool:
    return any(a == b for a in _forms(one) for b in _forms(other))


def _within(member: object, whole: object) -> bool:
    members = _forms(whole)[0]
    if isinstance(members, tuple):
        return any(_equal(member, each) for each in members)
    return _text(member) in _text(whole) and member is not None


def _text(operand: object) -> str:
    return operand.typed if isinstance(operand, Operand) else "" if operand is None else str(operand)


def _value(operand: object) -> Any:
    if operand is None:
        raise _NoValueError
    return _forms(operand)[0]


def _number(operand: object) -> float:
    if not isinstance(value := _value(operand), int | float):
        raise TypeError(f"{_text(operand)[:40]!r} is no number")
    return float(value)


def _ordering(compare: Callable[[Any, Any], bool]) -> Callable[[object, object], bool]:
    """Dates are in ISO 8601, and so compare as text."""

    def compared(one: object, other: object) -> bool:
        texts = isinstance(_value(one), str) and isinstance(_value(other), str)
        return compare(_value(one), _value(other)) if texts else compare(_number(one), _number(other))

    return compared


def _arithmetic(function: Callable[..., float]) -> Callable[..., float]:
    return lambda *operands: function(*map(_number, operands))


_OPERATORS: dict[type[ast.AST], Callable[..., object]] = {
    ast.Eq: _equal,
    ast.NotEq: lambda one, other: not _equal(one, other),
    ast.In: _within,
    ast.NotIn: lambda member, whole: not _within(member, whole),
    ast.Not: operator.not_,
    ast.Lt: _ordering(operator.lt),
    ast.LtE: _ordering(operator.le),
    ast.Gt: _ordering(operator.gt),
    ast.GtE: _ordering(operator.ge),
    ast.Add: _arithmetic(operator.add),
    ast.Sub: _arithmetic(operator.sub),
    ast.Mult: _arithmetic(operator.mul),
    ast.Div: _arithmetic(operator.truediv),
    ast.Mod: _arithmetic(operator.mod),
    ast.USub: _arithmetic(operator.neg),
}
FUNCTIONS: dict[str, Callable[..., object]] = {
    "abs": _arithmetic(abs),
    "count": lambda cell: 0 if cell is None else len(value) if isinstance(value := _value(cell), tuple) else 1,
    "empty": lambda cell: cell is None,
    "lower": lambda cell: _text(cell).lower(),
    "starts": lambda cell, text: _text(cell).startswith(_text(text)),
    "ends": lambda cell, text: _text(cell).endswith(_text(text)),
}
_NODES = (ast.Expr, ast.BoolOp, ast.And, ast.Or, ast.Compare, ast.BinOp, ast.UnaryOp, ast.Constant, ast.Tuple, ast.Call)


@dataclass(frozen=True, slots=True)
class Condition:
    """Making one raises InputError if it is not valid."""

    text: str

    def __post_init__(self) -> None:
        _parsed(self.text)

    @property
    def columns(self) -> tuple[str, ...]:
        return _parsed(self.text)[1]

    def holds(self, cells: Sequence[Operand | None]) -> bool | None:
        """Given its columns' cells. It is undecided where an empty one is measured; InputError says what went wrong."""
        from simpleeval import EvalWithCompoundTypes, InvalidExpression

        names = {f"_{at}": cell for at, cell in enumerate(cells)} | _CONSTANTS
        try:
            return bool(EvalWithCompoundTypes(_OPERATORS, dict(FUNCTIONS), names).eval("", _parsed(self.text)[0]))
        except (_NoValueError, ZeroDivisionError):
            return None
        except (InvalidExpression, TypeError, OverflowError) as error:
            raise InputError(f"the condition {self.text!r} fails: {error}") from None


@lru_cache(maxsize=1024)
def _parsed(text: str) -> tuple[ast.Expr, tuple[str, ...]]:
    if len(text) > _LONGEST:
        raise InputError(f"a condition has {len(text):,} characters; the limit is {_LONGEST}")
    if _SQUARE_LIST.search(text):
        raise InputError(f"the condition {text!r} needs round brackets for its list, since square ones name a column")
    columns: dict[str, int] = {}
    code = _COLUMN.sub(lambda it: it[1] or f" _{columns.setdefault(it[2].strip(), len(columns))} ", text)
    try:
        tree = ast.Expr(ast.parse(code.strip(), mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        hint = "; compare with ==" if re.search("[^=!<>]=[^=]", code) else ""
        raise InputError(f"the condition {text!r} is not valid{hint}") from None
    known = {*FUNCTIONS, *_CONSTANTS, *(f"_{at}" for at in columns.values())}
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id not in known:
            hint = suggestion(node.id, FUNCTIONS) or f"; write a column as [{node.id}], and text in quotes"
            raise InputError(f"unknown name {node.id!r} in the condition {text!r}{hint}")
        if not isinstance(node, (*_NODES, ast.Name, ast.Load, *_OPERATORS)):
            raise InputError(f"the condition {text!r} may only compare, add, subtract, multiply and divide")
    _check_shape(tree, text)
    return tree, tuple(columns)


def _check_shape(tree: ast.Expr, text: str) -> None:
    """Python would read `[n] > 8,000` as a pair, which is always true."""
    nodes = [*ast.walk(tree)]
    tests = (each for each in nodes if isinstance(each, ast.Compare))
    lists = [it for each in tests for how, it in zip(each.ops, each.comparators, strict=True) if type(how) in _AMONG]
    if any(isinstance(each, ast.Tuple) and each not in lists for each in nodes):
        raise InputError(f"the condition {text!r} has a comma outside 'in (…)'; write a number as 8000 or 2.5")
    if sum(isinstance(each, ast.UnaryOp | ast.BinOp) for each in nodes) > _MOST_OPERATORS:
        raise InputError(f"a condition may have at most {_MOST_OPERATORS} operators")
