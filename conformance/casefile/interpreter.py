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
_NESTING = frozenset({list, tuple, dict})
_SHORT = 64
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
    def __init__(self, functions: Mapping[str, Callable[..., Any]]) -> None:
        own = {ast.Pow: _power, ast.Mod: _remainder, ast.Mult: self._product}
        super().__init__(simpleeval.DEFAULT_OPERATORS | own, dict(functions), {})
        del self.nodes[ast.Attribute]
        self._steps = 0.0

    def value_of(self, text: str, tree: ast.AST) -> Any:
        self.expr, self._max_count, self._steps = text, 0, 0
        FunctionWork.steps = 0
        return self._eval(tree)

    def _eval(self, node: Any) -> Any:
        # The base class searches each result for modules and unsafe functions, which takes half
        # of its time. With attribute access removed, an expression has no way to reach one.
        self._steps += 1
        if (kind := type(node)) is ast.Constant:
            value = node.value
            return value if type(value) is not str or len(value) < _SHORT else self._charged(value)
        handler = self.nodes.get(kind)
        value = handler(node) if handler else super()._eval(node)
        if kind in _MAY_GROW and type(value) in _SIZED:
            return value if type(value) is str and len(value) < _SHORT else self._charged(value)
        return value

    def _eval_call(self, node: ast.Call) -> Any:
        function = self.functions.get(getattr(node.func, "id", None))
        if function is None:
            return super()._eval_call(node)  # it names the cause
        arguments = list(map(self._eval, node.args))
        if node.keywords:
            return self._charged(function(*arguments, **dict(map(self._eval, node.keywords))))
        return self._charged(function(*arguments))

    def _charged(self, value: Any, times: int = 1) -> Any:
        """Each element costs a step, so that a few shared lists cannot stand for a huge one."""
        kind = type(value)
        self._steps += len(value) * times if kind in _SIZED else 0
        if (steps := self._steps + FunctionWork.steps) > MOST_EXPRESSION_STEPS:
            check_limit(steps, MOST_EXPRESSION_STEPS, "steps")
        if kind in _NESTING:
            parts = value.values() if kind is dict else value
            for part in parts:
                if type(part) in _SIZED:
                    self._charged(part, times)
        return value

    def _product(self, left: Any, right: Any) -> Any:
        if type(left) in _SIZED:
            self._charged(left, max(right, 0))
        elif type(right) in _SIZED:
            self._charged(right, max(left, 0))
        elif type(left) is type(right) is int:
            _within_bits(left.bit_length() + right.bit_length())
        return left * right

    def _eval_formattedvalue(self, node: ast.FormattedValue) -> Any:
        form = self._eval(node.format_spec) if node.format_spec else ""
        if re.search(r"\d{3}", form):
            raise ValueError("a format's width and precision may be 99 at most")
        return format(self._eval(node.value), form)
