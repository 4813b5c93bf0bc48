"""The keys of a known-failure rule, and the files that hold rules."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator

from conformance.casefile.catalog import files_by_op
from conformance.casefile.fields import (
    Condition,
    FormatName,
    Keys,
    Name,
    Numbers,
    OneOrMore,
    Reason,
    TypeName,
)
from conformance.casefile.forms import listed
from conformance.casefile.reading import Source, parse_list
from conformance.errors import unknown
from conformance.runner import FORMAT_NAMES
from conformance.running.identity import Identity
from conformance.running.signatures import ANY_CHECK, MARK_LENGTH, MARK_LETTERS
from conformance.sampling.functions import PURE_FUNCTIONS

_MARK = re.compile(f"[{MARK_LETTERS}]{{{MARK_LENGTH}}}|{ANY_CHECK}")


def _specifier(text: str) -> str:
    from packaging.specifiers import SpecifierSet  # slow to import, and few rules need it

    text = f"=={text}.*" if re.fullmatch(r"[\d.]+", text) else text
    SpecifierSet(text)
    return text


def _marks(value: Any) -> list[str]:
    marks = " ".join(map(str, listed(value))).split()
    if not marks or not all(map(_MARK.fullmatch, marks)):
        raise ValueError(f"expected `{ANY_CHECK}`, or the marks that `conformance baseline` wrote")
    return marks


def _any_space(pattern: Any) -> Any:
    """Text that is pasted from a page may have no-break spaces where the runtime has plain ones."""
    return re.sub(r"\\?[\xa0\u202f]", r"\\s", pattern) if isinstance(pattern, str) else pattern


class Rule(Keys):
    reason: Reason
    format: FormatName | None = None
    op: OneOrMore[str] | None = None
    graph: OneOrMore[Name] | None = None
    case: OneOrMore[Name] | None = None
    versions: Numbers | None = None
    dtypes: OneOrMore[TypeName] | None = None
    outcome: OneOrMore[Literal["mismatch", "error", "crash", "timeout"]] | None = None
    runtime: dict[str, Annotated[str, AfterValidator(_specifier)]] = {}
    message: Annotated[re.Pattern[str], BeforeValidator(_any_space)] | None = None
    when: Condition = None
    symptom: Annotated[str, AfterValidator(lambda words: " ".join(words.split()))] | None = None
    checks: dict[str, Annotated[list[str], BeforeValidator(_marks)]] = {}
    drawn_with: str | None = None

    def holds_for(self, versions: Mapping[str, str]) -> bool:
        if not self.runtime:
            return True
        from packaging.specifiers import SpecifierSet

        return all(
            name in versions and SpecifierSet(specifier).contains(versions[name], prereleases=True)
            for name, specifier in self.runtime.items()
        )


@dataclass(frozen=True, eq=False)
class PlacedRule:
    rule: Rule
    source: Source

    @cached_property
    def place(self) -> str:
        return f"{'/'.join(self.source.path.parts[-2:])}:{self.source.line}"

    @cached_property
    def reason(self) -> str:
        return " ".join(self.rule.reason.split())

    @cached_property
    def lists_checks(self) -> bool:
        """With `checks: {}` too, which then excuses nothing."""
        return "checks" in self.rule.model_fields_set

    def is_about(self, identity: Identity) -> bool:
        """By the format, the ops, the graph and the case."""
        rule = self.rule
        if rule.op and not rule.graph and identity.graph and len(identity.ops) > 1:
            return False  # or one op's fault would excuse those of every pattern that holds it
        return (
            (not rule.op or any(op in rule.op for op in identity.ops))
            and rule.format in (None, identity.format)
            and (not rule.graph or identity.graph in rule.graph)
            and (not rule.case or identity.case in rule.case)
        )

    def has_cell_of(self, identity: Identity) -> bool:
        rule = self.rule
        return (not rule.versions or identity.version in rule.versions) and (
            not rule.dtypes or identity.dtype in rule.dtypes
        )


def _check_names(rule: Rule, source: Source) -> None:
    for key in sorted(rule.model_fields_set):
        if getattr(rule, key) is None:
            raise source[key].error(f"`{key}` has no value, which would excuse more than was meant")
    for op in rule.op or ():
        # Other names may be a vendor's own ops.
        spellings = _ops_by_letters().get(_letters(op), [op])
        if op not in spellings:
            raise source["op"].error(unknown("op", op, spellings))


def _letters(name: str) -> str:
    return re.sub(r"\W", "", unicodedata.normalize("NFKC", name)).casefold()


@cache
def _ops_by_letters() -> dict[str, list[str]]:
    spellings: dict[str, list[str]] = {}
    for op in (op for format in FORMAT_NAMES for op in files_by_op(format)):
        spellings.setdefault(_letters(op), []).append(op)
    return spellings


def read_rules(path: Path) -> list[PlacedRule]:
    rules = []
    for rule, source in parse_list(Rule, path, "a known-failure file is a list of rules"):
        _check_names(rule, source)
        if rule.when:
            rule.when.check_names(rule.when.names, PURE_FUNCTIONS)
        rules.append(PlacedRule(rule, source))
    return rules
