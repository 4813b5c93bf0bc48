"""Builds values from the YAML parser's events, within the limits, and notes their lines.

PyYAML's own loader has no limits: it lets aliases loop, or multiply without end.
"""

import re
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from conformance.casefile.expressions import Expression
from conformance.casefile.limits import MOST_LEVELS, MOST_VALUES, check_limit
from conformance.casefile.scalars import plain_value, tagged_value
from conformance.dtypes import type_named
from conformance.errors import FileError, Location

TAG = "tag:yaml.org,2002:"
QUOTE_IT = "inside {} or [], quote an expression that has commas, colons or brackets"
_SCALAR_TAGS = {"!": "str"} | {TAG + kind: kind for kind in ("str", "null", "bool", "int", "float")}
_COLLECTION_TAGS = ("!", TAG + "map", TAG + "seq")
_CHARACTERS_IN_A_VALUE = 32
_DTYPE_COMPARISON = re.compile(r"""\bdtype *(?:[=!]= *["'][\w.]*.|(?:not )?in *[\[(][^\])]*)""")

Layout = dict[str, tuple[int, "Layout"]] | list[tuple[int, "Layout"]] | str
"""The line and layout of each key or entry; for a scalar, its text."""


class _Anchored(NamedTuple):
    value: Any
    layout: Layout
    values: int
    levels: int


class Composer:
    def __init__(self, data: bytes, path: Path) -> None:
        self._next: Any = yaml.CBaseLoader(data).get_event
        self._path = path
        self._anchors: dict[str, _Anchored | None] = {}
        self._values = self._deepest = self._line = 0

    def documents(self) -> Iterator[tuple[Any, Layout, int]]:
        """Each with its first line."""
        while event := self._next():
            if isinstance(event, yaml.DocumentStartEvent):
                self._anchors.clear()
                first = self._next()
                try:
                    value, layout = self._node(first, 0)
                except ValueError as error:
                    raise FileError(self._location, str(error)) from None
                yield value, layout, first.start_mark.line + 1

    @property
    def _location(self) -> Location:
        return Location(self._path, self._line)

    def _node(self, event: Any, level: int) -> tuple[Any, Layout]:
        self._line = event.start_mark.line + 1
        if event.anchor is None:
            return self._content(event, level)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), level)
        self._anchors[event.anchor] = None
        values, deepest, self._deepest = self._values, self._deepest, level
        value, layout = self._content(event, level)
        anchored = _Anchored(value, layout, self._values - values, self._deepest - level)
        self._anchors[event.anchor], self._deepest = anchored, max(deepest, self._deepest)
        return value, layout

    def _alias(self, name: str, level: int) -> tuple[Any, Layout]:
        if name not in self._anchors:
            raise ValueError(f"the alias *{name} has no anchor &{name} above it in this document")
        if (anchored := self._anchors[name]) is None:
            raise ValueError(f"the alias *{name} stands inside its own anchor")
        self._grow(anchored.values, level + anchored.levels)
        return anchored.value, anchored.layout

    def _grow(self, values: int, level: int) -> None:
        self._values += values
        if level > self._deepest or self._values > MOST_VALUES:
            self._deepest = max(level, self._deepest)
            check_limit(level, MOST_LEVELS, "levels of nesting")
            check_limit(self._values, MOST_VALUES, "values in a file, with aliases written out")

    def _content(self, event: Any, level: int) -> tuple[Any, Layout]:
        kind = type(event)
        if kind is not yaml.ScalarEvent:
            _check_tag(event.tag, _COLLECTION_TAGS)
            self._grow(1, level + 1)
            return (self._mapping if kind is yaml.MappingStartEvent else self._sequence)(level + 1)
        text: str = event.value
        self._grow(1 + len(text) // _CHARACTERS_IN_A_VALUE, level)
        if event.tag:
            _check_tag(event.tag, _SCALAR_TAGS)
        if text[:1] == "=":
            return self._expression(text, quoted=bool(event.style)), text
        if event.tag:
            return tagged_value(text, _SCALAR_TAGS[event.tag]), text
        return text if event.style else plain_value(text), text

    def _expression(self, text: str, quoted: bool) -> Expression:
        try:
            return Expression(_with_dtype_names(text[1:]), self._location)
        except FileError:
            if quoted or text.count("(") <= text.count(")"):
                raise
        raise ValueError(f"`{text}` is cut short. Close it or quote this: {QUOTE_IT}")

    def _sequence(self, level: int) -> tuple[Any, Layout]:
        values, layouts = [], []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            value, layout = self._node(event, level)
            values.append(value)
            layouts.append((event.start_mark.line + 1, layout))
        return values, layouts

    def _mapping(self, level: int) -> tuple[Any, Layout]:
        values: dict[Any, Any] = {}
        layouts: dict[str, tuple[int, Layout]] = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key, text = self._node(event, level)
            line = self._line
            if isinstance(key, Expression) or not isinstance(text, str):
                raise ValueError(f"a key must be a word or a number; {QUOTE_IT}")
            if type(key) in (int, float) and str(key) != text:
                key = text  # a name such as 007
            if key in values or text in layouts:
                raise ValueError(f"the key {text!r} is given twice")
            values[key], layout = self._node(self._next(), level)
            layouts[text] = line, layout
        return self._merged(values, layouts) if "<<" in layouts else (values, layouts)

    def _merged(self, own: dict[Any, Any], own_layouts: dict[str, Any]) -> tuple[Any, Layout]:
        others, (self._line, layout) = own.pop("<<"), own_layouts.pop("<<")
        if not isinstance(others, list):
            others, layout = [others], [(self._line, layout)]
        values: dict[Any, Any] = {}
        layouts: dict[str, Any] = {}
        for other, (_, other_layout) in zip(reversed(others), reversed(layout)):
            if not isinstance(other, dict):
                raise ValueError("`<<` takes keys and values, or a list of such")
            values |= other
            layouts |= other_layout
        return values | own, layouts | own_layouts


def _check_tag(tag: str | None, known: Container[str]) -> None:
    if tag and tag not in known:
        shown = tag.replace(TAG, "!!")
        raise ValueError(f"the tag {shown} is not read: write plain values, lists and keys")


def _with_dtype_names(expression: str) -> str:
    """Or else `dtype == "fp16"` would never hold."""

    def renamed(quoted: re.Match[str]) -> str:
        with suppress(ValueError):
            return f"{quoted[1]}{type_named(quoted[2]).name}{quoted[1]}"
        return quoted[0]

    if "dtype" not in expression:
        return expression
    return _DTYPE_COMPARISON.sub(
        lambda m: re.sub(r"""(["'])([\w.]+)\1""", renamed, m[0]), expression
    )
