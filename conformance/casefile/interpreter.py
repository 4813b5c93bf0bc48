"""simpleeval, with no attributes and with one limit on all that an expression does."""

import ast
import re
from collections.abc import Callable, Mapping
from typing import Any

import simpleeval

from conformance.casefile.limits import (
    MOST_EXPRESSION_STEPS,
    MOST_INTEGER_BITS,
    FunctionWork,
    check_limit,
)

_SIZED = frozenset({list, tuple, set, dict, str, bytes})
_MAY_GROW = frozenset({ast.Name, ast.JoinedStr})


def _within_bits(bits: int) -> None:
    check_limit(bits, MOST_INTEGER_BITS, "bits in a whole number")


def _power(base: Any, exponent: Any) -> Any:
    if isinstance(base, int) and isinstance(exponent, int):
        _within_bits((base.bit_length() - 1) * exponent)
    return base**exponent


def _remainder(left: Any, right: Any) -> Any:
    if type(left) in _SIZED:
        raise TypeError("`%` takes numbers; use an f-string to format text")
    return left % right


class Interpreter(simpleeval.EvalWithCompoundTypes):  # type: ignore[misc]
    def __init__(self, functions: Mapping[str, Callable[..., Any]], names: dict[str, Any]) -> None:
        own = {ast.Pow: _power, ast.Mod: _remainder, ast.Mult: self._product}
        super().__init__(simpleeval.DEFAULT_OPERATORS | own, dict(functions), names)
        del self.nodes[ast.Attribute]
        self._steps = 0.0

    def value_of(self, text: str, tree: ast.AST) -> Any:
        self.expr, self._max_count, self._steps = text, 0, 0
        FunctionWork.steps = 0
        return self._eval(tree)

    def _eval(self, node: ast.AST) -> Any:
        # The base class searches each result for modules and unsafe functions, which takes half
        # of its time. With attribute access removed, an expression has no way to reach one.
        self._steps += 1
        handler = self.nodes.get(kind := type(node))
        value = handler(node) if handler else super()._eval(node)
        if kind is ast.Call or (kind in _MAY_GROW and type(value) in _SIZED):
            self._charge(value)
        return value

    def _charge(self, value: Any, times: int = 1) -> None:
        """Each element costs a step, so that a few shared lists cannot stand for a huge one."""
        kind = type(value)
        self._steps += len(value) * times if kind in _SIZED else 0
        check_limit(self._steps + FunctionWork.steps, MOST_EXPRESSION_STEPS, "steps")
        if kind in (list, tuple, dict):
            parts = value.values() if kind is dict else value
            if not _SIZED.isdisjoint(map(type, parts)):
                for part in parts:
                    self._charge(part, times)

    def _product(self, left: Any, right: Any) -> Any:
        if type(left) in _SIZED:
            self._charge(left, max(right, 0))
        elif type(right) in _SIZED:
            self._charge(right, max(left, 0))
        elif type(left) is type(right) is int:
            _within_bits(left.bit_length() + right.bit_length())
        return left * right

    def _eval_formattedvalue(self, node: ast.FormattedValue) -> Any:
        form = self._eval(node.format_spec) if node.format_spec else ""
        if re.search(r"\d{3}", form):
            raise ValueError("a format's width and precision may be 99 at most")
        return format(self._eval(node.value), form)
