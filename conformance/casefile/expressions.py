"""Expressions: the strings of a YAML file that start with `=`."""

import ast
import math
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from conformance.casefile.interpreter import Interpreter
from conformance.casefile.limits import MOST_EXPRESSION_CHARACTERS, check_limit
from conformance.errors import FileError, Location, describe, unknown

CONSTANTS = {"null": None, "true": True, "false": False, "inf": math.inf, "nan": math.nan}


class Expression:
    def __init__(self, text: str, location: Location) -> None:
        self.text = " ".join(text.strip().splitlines())
        self.location = location
        try:
            check_limit(len(text), MOST_EXPRESSION_CHARACTERS, "characters in an expression")
            self.tree = ast.parse(self.text, mode="eval").body
        except SyntaxError as error:
            raise FileError(location, f"cannot read `={self.text}`: {error.msg}") from None
        except ValueError as error:
            raise FileError(location, str(error)) from None
        except RecursionError, MemoryError:
            raise FileError(location, "the expression is nested too deeply") from None

    def __repr__(self) -> str:
        return f"={self.text}"

    @cached_property
    def _nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.tree))

    @cached_property
    def functions(self) -> frozenset[str]:
        return _called(self._nodes)

    @cached_property
    def names(self) -> frozenset[str]:
        """The names that it reads from its scope."""
        called = {node.func for node in self._nodes if type(node) is ast.Call}
        names = [node for node in self._nodes if type(node) is ast.Name and node not in called]
        bound = {node.id for node in names if type(node.ctx) is ast.Store}
        return frozenset(node.id for node in names) - bound - CONSTANTS.keys()

    def check_names(self, names: Collection[str], functions: Collection[str]) -> None:
        if not {ast.Attribute, ast.Lambda}.isdisjoint(map(type, self._nodes)):
            raise FileError(self.location, f"`{self}`: expressions have no attributes or lambdas")
        for kind, used, known in (
            ("function", self.functions, functions),
            ("param", self.names, names),
        ):
            if missing := sorted(name for name in used if name not in known):
                raise FileError(self.location, unknown(kind, missing[0], known))


def called_in(tree: ast.AST) -> frozenset[str]:
    return _called(ast.walk(tree))


def _called(nodes: Iterable[ast.AST]) -> frozenset[str]:
    return frozenset(
        node.func.id
        for node in nodes
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    )


def found_in[T](value: Any, kind: type[T]) -> Iterator[T]:
    """The parts of a YAML value that are of this kind."""
    if isinstance(value, kind):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from found_in(part, kind)


def expressions_in(value: Any) -> Iterator[Expression]:
    return found_in(value, Expression)


_TEMPLATES = frozenset({Expression, dict, list})


class Scope:
    """Evaluates expressions against a changing set of names."""

    def __init__(self, functions: Mapping[str, Callable[..., Any]]) -> None:
        self._interpreter = Interpreter(functions)
        self.reset({})

    def reset(self, names: Mapping[str, Any]) -> None:
        self.names: dict[str, Any] = {**CONSTANTS, **names}
        self._interpreter.names = self.names

    def evaluate_tree(self, tree: ast.AST) -> Any:
        return self._interpreter.value_of("", tree)

    def evaluate(self, value: Any) -> Any:
        """Replace each expression in a YAML value by its result."""
        kind = type(value)
        if kind is Expression:
            try:
                return self._interpreter.value_of(value.text, value.tree)
            except Exception as error:
                raise FileError(value.location, f"`{value}` failed: {describe(error)}") from None
        if kind is dict:
            # What `when` switches off may not be computable.
            if "when" in value and not self.evaluate(value["when"]):
                return None
            return {
                key: self.evaluate(part) if type(part) in _TEMPLATES else part
                for key, part in value.items()
                if key != "when"
            }
        if kind is list:
            return [self.evaluate(part) if type(part) in _TEMPLATES else part for part in value]
        return value
