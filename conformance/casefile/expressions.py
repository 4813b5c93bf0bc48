"""Expressions: the strings of a YAML file that start with `=`."""

import ast
import math
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property
from typing import Any

import simpleeval

from conformance.errors import FileError, Location, describe, unknown

CONSTANTS = {"null": None, "true": True, "false": False, "inf": math.inf, "nan": math.nan}


class Expression:
    def __init__(self, text: str, location: Location) -> None:
        self.text = " ".join(text.strip().splitlines())
        self.location = location
        try:
            self.tree = ast.parse(self.text, mode="eval").body
        except SyntaxError as error:
            raise FileError(location, f"cannot read `={self.text}`: {error.msg}") from None

    def __repr__(self) -> str:
        return f"={self.text}"

    @cached_property
    def functions(self) -> frozenset[str]:
        return called_in(self.tree)

    @cached_property
    def names(self) -> frozenset[str]:
        """The names that it reads from its scope."""
        nodes = list(ast.walk(self.tree))
        called = [node.func for node in nodes if isinstance(node, ast.Call)]
        names = [node for node in nodes if isinstance(node, ast.Name) and node not in called]
        bound = {node.id for node in names if isinstance(node.ctx, ast.Store)}
        return frozenset(node.id for node in names) - bound - CONSTANTS.keys()

    def check_names(self, names: Collection[str], functions: Collection[str]) -> None:
        if any(isinstance(node, ast.Attribute | ast.Lambda) for node in ast.walk(self.tree)):
            raise FileError(self.location, f"`{self}`: expressions have no attributes or lambdas")
        for kind, used, known in (
            ("function", self.functions, functions),
            ("param", self.names, names),
        ):
            if missing := sorted(name for name in used if name not in known):
                raise FileError(self.location, unknown(kind, missing[0], known))


def called_in(tree: ast.AST) -> frozenset[str]:
    return frozenset(
        node.func.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    )


def expressions_in(value: Any) -> Iterator[Expression]:
    if isinstance(value, Expression):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from expressions_in(part)


class _Evaluator(simpleeval.EvalWithCompoundTypes):  # type: ignore[misc]
    def _eval(self, node: ast.AST) -> Any:
        # The base class searches each result for modules and unsafe functions, which takes half
        # of its time. With attribute access removed, an expression has no way to reach one.
        handler = self.nodes.get(type(node))
        return handler(node) if handler else super()._eval(node)


class Scope:
    """Evaluates expressions against a changing set of names."""

    def __init__(self, functions: Mapping[str, Callable[..., Any]]) -> None:
        self.names: dict[str, Any] = dict(CONSTANTS)
        self._evaluator = _Evaluator(functions=dict(functions), names=self.names)
        del self._evaluator.nodes[ast.Attribute]

    def reset(self, names: Mapping[str, Any]) -> None:
        self.names.clear()
        self.names.update(CONSTANTS)
        self.names.update(names)

    def evaluate_tree(self, tree: ast.AST) -> Any:
        return self._evaluator.eval("", tree)

    def evaluate(self, value: Any) -> Any:
        """Replace each expression in a YAML value by its result."""
        if isinstance(value, Expression):
            try:
                return self._evaluator.eval(value.text, value.tree)
            except Exception as error:
                raise FileError(value.location, f"`{value}` failed: {describe(error)}") from None
        if isinstance(value, dict):
            # What `when` switches off may not be computable.
            if "when" in value and not self.evaluate(value["when"]):
                return None
            return {key: self.evaluate(part) for key, part in value.items() if key != "when"}
        if isinstance(value, list):
            return [self.evaluate(part) for part in value]
        return value
