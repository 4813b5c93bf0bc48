"""Writes rules as YAML, and edits a file of them without touching its other text."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from conformance.casefile.composing import TAG
from conformance.casefile.scalars import PATTERNS
from conformance.cli.baseline_rules import Marks, NewRule
from conformance.running.rules import PlacedRule
from conformance.running.signatures import ANY_CHECK, plain_line

_WIDTH = 100
_NOT_TEXT = re.compile("|".join(PATTERNS.values()))
_LINE = re.compile("[^\r\n\x85\u2028\u2029]*(?:\r\n|[\r\n\x85\u2028\u2029])")
"""As YAML counts them."""


class _Dumper(yaml.CSafeDumper):
    def represent_text(self, text: str) -> yaml.Node:
        """In quotes if the reader would take it for a number, or for a slip of typing."""
        is_plain = text.isascii() and not _NOT_TEXT.fullmatch(text)
        return self.represent_scalar(TAG + "str", text, None if is_plain else '"')

    def represent_names(self, names: Sequence[str]) -> yaml.Node:
        if len(names) == 1:
            return self.represent_text(names[0])
        return self.represent_sequence(TAG + "seq", names, flow_style=True)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(tuple, _Dumper.represent_names)


def comment(text: str, indent: int = 0) -> str:
    line = plain_line(f"{' ' * indent}# {' '.join(text.split())}")
    return f"{line if len(line) <= 2 * _WIDTH else line[: 2 * _WIDTH - 4] + ' ...'}\n"


def _spelt(marks: set[str]) -> str:
    return ANY_CHECK if ANY_CHECK in marks else " ".join(sorted(marks))


def rule_text(rule: NewRule) -> str:
    example = rule.example
    keys: dict[str, Any] = {
        "graph" if example.identity.graph else "op": tuple(sorted(rule.names)),
        "format": example.identity.format,
        "outcome": example.verdict.outcome.value,
        "symptom": example.symptom,
        "reason": plain_line(rule.reason).lstrip("= "),
        "drawn_with": rule.drawn_with,
        "checks": {item: _spelt(marks) for item, marks in sorted(rule.checks.items())},
    }
    given = {key: value for key, value in keys.items() if value}
    text = yaml.dump([given], Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)
    shown = comment(f"For example: {example.verdict.message}", indent=2)
    return text.replace("\n  checks:\n", f"\n{shown}  checks:\n", 1)


def edited(text: str, gained: Mapping[PlacedRule, Marks], lost: Mapping[PlacedRule, Marks]) -> str:
    """`text` ends in a line break. A rule that loses its last check goes, too."""
    lines = _LINE.findall(text)
    documents = yaml.compose_all(text, yaml.CSafeLoader) if gained or lost else ()
    nodes = {node.start_mark.line + 1: node for document in documents for node in document.value}
    for placed in {**gained, **lost}:
        gains, losses = gained.get(placed, {}), lost.get(placed, {})
        kept = {
            item: (set(marks) - losses.get(item, set())) | gains.get(item, set())
            for item, marks in placed.rule.checks.items()
        }
        node = nodes.get(placed.source.line)
        keys = {key.value: value for key, value in node.value} if node else {}
        checks = keys.pop("checks", None)
        if not (node and checks) or node.flow_style or checks.flow_style:
            raise placed.source.error("to be updated, its `checks` need a line for each item")
        if not any(kept.values()):
            last = checks.value[-1][1].end_mark.line
            ends = (value.end_mark for value in keys.values())
            last = max([last, *(end.line - (end.column == 0) for end in ends)])
            _blank(lines, placed.source.line - 1, last + (lines[last + 1 : last + 2] == ["\n"]))
            continue
        for key, value in reversed(checks.value):
            start, end = value.start_mark, value.end_mark
            if not kept.get(key.value, True):
                _blank(lines, key.start_mark.line, end.line)
            elif key.value in gains or key.value in losses:
                before, after = lines[start.line][: start.column], lines[end.line][end.column :]
                _blank(lines, start.line, end.line)
                lines[start.line] = before + _spelt(kept[key.value]) + after
    return "".join(lines)


def _blank(lines: list[str], first: int, last: int) -> None:
    """The other lines keep their numbers."""
    lines[first : last + 1] = [""] * (last + 1 - first)


def appended(text: str, rules: Sequence[NewRule]) -> str:
    if not rules:
        return text
    # A list that is indented, in brackets or closed cannot be continued, but a file may hold two.
    documents = list(yaml.compose_all(text, yaml.CSafeLoader))
    is_open = not documents or (
        isinstance(last := documents[-1], yaml.SequenceNode)
        and not (last.flow_style or last.start_mark.column)
        and not re.search(r"^\.\.\.", text, re.MULTILINE)
    )
    return "\n".join([text if is_open else f"{text}---\n", *map(rule_text, rules)])
