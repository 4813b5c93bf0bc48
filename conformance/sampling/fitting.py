"""Decides whether a pinned value fits the expression of its param.

Lengths, branches and limits that come from other params bind. Literal numbers only say what
is worth drawing, so a pin may go beyond them.
"""

import ast
import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from conformance.casefile.expressions import CONSTANTS, Expression, Scope, called_in
from conformance.sampling.draws import DRAW_NAMES


def fits(template: Any, value: Any, scope: Scope) -> bool:
    return not isinstance(template, Expression) or _fits(template.tree, value, scope)


@cache
def _has_draws(tree: ast.AST) -> bool:
    return bool(called_in(tree) & DRAW_NAMES)


@cache
def _is_literal(tree: ast.AST) -> bool:
    return all(node.id in CONSTANTS for node in ast.walk(tree) if isinstance(node, ast.Name))


def _fits(tree: ast.expr, value: Any, scope: Scope) -> bool:
    if not _has_draws(tree):
        return bool(scope.evaluate_tree(tree) == value)
    if isinstance(tree, ast.IfExp):
        if _has_draws(tree.test):
            return _fits(tree.body, value, scope) or _fits(tree.orelse, value, scope)
        return _fits(tree.body if scope.evaluate_tree(tree.test) else tree.orelse, value, scope)
    if isinstance(tree, ast.List) and not any(isinstance(e, ast.Starred) for e in tree.elts):
        return _is_list(value, len(tree.elts)) and all(
            map(_fits, tree.elts, value, [scope] * len(value))
        )
    if isinstance(tree, ast.ListComp):
        return isinstance(value, list) and _fits_comprehension(tree, value, scope)
    if isinstance(tree, ast.BinOp) and isinstance(tree.op, ast.Add) and isinstance(value, list):
        return any(
            _fits(tree.left, value[:cut], scope) and _fits(tree.right, value[cut:], scope)
            for cut in range(len(value) + 1)
        )
    if (
        isinstance(tree, ast.Call)
        and isinstance(tree.func, ast.Name)
        and tree.func.id in DRAW_NAMES
    ):
        return _fits_draw(tree.func.id, tree, value, scope)
    return value is not None


def _fits_comprehension(tree: ast.ListComp, values: list[Any], scope: Scope) -> bool:
    loop, *inner = tree.generators
    if inner or loop.ifs or _has_draws(loop.iter):
        return True
    items = list(scope.evaluate_tree(loop.iter))
    outer = dict(scope.names)
    try:
        return len(items) == len(values) and all(
            _bind(loop.target, item, scope) and _fits(tree.elt, value, scope)
            for item, value in zip(items, values)
        )
    finally:
        scope.reset(outer)


def _bind(target: ast.expr, item: Any, scope: Scope) -> bool:
    if isinstance(target, ast.Name):
        scope.names[target.id] = item
    elif isinstance(target, ast.Tuple | ast.List):
        for part, part_item in zip(target.elts, item):
            _bind(part, part_item, scope)
    return True


def _fits_draw(name: str, call: ast.Call, value: Any, scope: Scope) -> bool:
    if name == "maybe":
        return value is None or _fits_options(call.args, value, scope)
    if name == "one_of":
        return _fits_options(call.args, value, scope)
    if name in ("sample", "partition") and len(call.args) == 2 and not _has_draws(call.args[0]):
        # Where the length is itself drawn, any length fits.
        lengths = None if _has_draws(call.args[1]) else scope.evaluate_tree(call.args[1])
        keywords = {str(k.arg): scope.evaluate_tree(k.value) for k in call.keywords}
        return _ADMITS[name](value, scope.evaluate_tree(call.args[0]), lengths, **keywords)
    if any(map(_has_draws, [*call.args, *call.keywords])):
        return value is not None
    arguments = [scope.evaluate_tree(argument) for argument in call.args]
    keywords = {str(k.arg): scope.evaluate_tree(k.value) for k in call.keywords if k.arg != "cap"}
    if name in ("integer", "size", "real", "dims") and len(arguments) >= 2:
        low, high = arguments[:2]
        if _is_literal(call.args[0]) and low < 0:
            arguments[0] = -math.inf
        if _is_literal(call.args[1]) and low != high:
            arguments[1] = math.inf
    return _ADMITS[name](value, *arguments, **keywords)


def _fits_options(options: Sequence[ast.expr], value: Any, scope: Scope) -> bool:
    if any(_fits(option, value, scope) for option in options):
        return True
    return _is_like(value, [scope.evaluate_tree(tree) for tree in options if _is_literal(tree)])


def _is_like(value: Any, literals: list[Any]) -> bool:
    if isinstance(value, list):
        entries = [entry for row in literals if _is_list(row, len(value)) for entry in row]
        return bool(entries) and all(part in entries or _is_like(part, entries) for part in value)
    numbers = [literal for literal in literals if type(literal) in (int, float)]
    if any(isinstance(number, float) for number in numbers):
        return type(value) in (int, float)
    is_flag = set(numbers) <= {0, 1}
    return type(value) is int and not is_flag


def _is_list(value: Any, length: int | None = None) -> bool:
    return isinstance(value, list) and length in (None, len(value))


def _within(value: Any, low: float = 1, high: float = math.inf) -> bool:
    return type(value) is int and low <= value <= high


def _all_within(value: Any, low: float, high: float = math.inf) -> bool:
    return _is_list(value) and all(_within(number, low, high) for number in value)


def _dims(value: Any, low: int, high: float, empty: bool = False) -> bool:
    return _all_within(value, 0 if empty else 1) and low <= len(value) <= high


def _axis(value: Any, shape: Sequence[Any], negative: bool = True) -> bool:
    return _within(value, -len(shape) if negative else 0, len(shape) - 1)


def _axes(
    value: Any, shape: Sequence[Any], negative: bool = True, least: int = 1, most: int | None = None
) -> bool:
    return (
        _is_list(value)
        and all(_axis(axis, shape, negative) for axis in value)
        and least <= len(value) <= (len(shape) if most is None else most)
        and len({axis % len(shape) for axis in value}) == len(value)
    )


def _sample(value: Any, options: Sequence[Any], count: int | None) -> bool:
    return _is_list(value, count) and all(value.count(x) <= list(options).count(x) for x in value)


def _partition(value: Any, total: int, parts: int | None = None, empty: bool = False) -> bool:
    sized = _is_list(value, parts) and bool(value) and _all_within(value, 0 if empty else 1)
    return sized and sum(value) == total


def _broadcastable(value: Any, shape: Sequence[int], grow: bool = True) -> bool:
    return (
        _all_within(value, 0)
        and (grow or len(value) <= len(shape))
        and all(a in (1, b) or (grow and b == 1) for a, b in zip(value[::-1], shape[::-1]))
    )


_ADMITS: dict[str, Callable[..., bool]] = {
    "pick": lambda value, options: value in options,
    "integer": _within,
    "size": _within,
    "real": lambda value, low, high: type(value) in (int, float) and min(low, 0) <= value <= high,
    "dims": _dims,
    "axis_of": _axis,
    "axes_of": _axes,
    "sample": _sample,
    "permutation": lambda value, count: _sample(value, range(count), count),
    "divisor_of": lambda value, number: _within(value) and number % value == 0,
    "partition": _partition,
    "factors": lambda value, number, most=4: _all_within(value, 0) and math.prod(value) == number,
    "broadcastable": _broadcastable,
}
