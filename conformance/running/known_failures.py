"""Tells which failures a backend is known to have."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from conformance.casefile.catalog import shipped_description
from conformance.casefile.discovery import files_at
from conformance.casefile.expressions import Scope
from conformance.errors import FileError
from conformance.outcomes import Outcome
from conformance.running.checks import Verdict
from conformance.running.identity import Identity
from conformance.running.rules import PlacedRule, Rule, read_rules
from conformance.running.signatures import ANY_CHECK, Signature, drawing_options, item_name
from conformance.sampling.description import described
from conformance.sampling.functions import PURE_FUNCTIONS

NOTHING_CAME_BACK = "the device left neither outputs nor a status"
_NAMELESS = ""


def _each_rule_names_an_op_or_graph(text: str) -> bool:
    rules = re.split(r"^-(?= )", text, flags=re.MULTILINE)[1:]
    return all(re.search(r"^  ?(op|graph): ", rule, re.MULTILINE) for rule in rules)


def identity_of(record: Mapping[str, Any]) -> Identity:
    return Identity(*(record.get(key.name) for key in fields(Identity)))  # type: ignore[arg-type]


def verdict_of(failure: Mapping[str, Any]) -> Verdict:
    outcome, model = Outcome(failure["outcome"]), failure.get("model")
    return Verdict(outcome, failure["params"], failure["message"], model_text=model)


def is_excusable(verdict: Verdict) -> bool:
    """Whether a rule can cover it: only what the backend was seen to do."""
    return verdict.outcome.blames_backend and verdict.message != NOTHING_CAME_BACK


def shipped_params(format: str, op: str) -> Collection[str]:
    """Those of all of its versions."""
    loaded = shipped_description(format, op)
    return described(loaded, op).param_names if loaded else ()


class _RuleFile:
    def __init__(self, path: Path, versions: Mapping[str, str], is_shipped: bool) -> None:
        self._path, self._versions = path, versions
        self._by_name: dict[str, list[tuple[int, PlacedRule]]] | None = None
        self.rules: list[PlacedRule] = []
        # Our own files have no mistakes to report, so each waits for an op that it mentions.
        self._text = path.read_text(encoding="utf-8") if is_shipped else ""
        if not (is_shipped and _each_rule_names_an_op_or_graph(self._text)):
            self._read()

    def _read(self) -> None:
        self.rules = [p for p in read_rules(self._path) if p.rule.holds_for(self._versions)]
        self._by_name = defaultdict(list)
        for position, placed in enumerate(self.rules):
            for name in placed.rule.op or placed.rule.case or [_NAMELESS]:
                self._by_name[name].append((position, placed))

    def about(self, identity: Identity) -> list[PlacedRule]:
        names = filter(None, (*identity.ops, identity.graph))
        if self._by_name is None and any(name in self._text for name in names):
            self._read()
        index, keys = self._by_name or {}, (*identity.ops, identity.case, _NAMELESS)
        found = dict(entry for key in keys for entry in index.get(key, ()))
        return [found[position] for position in sorted(found) if found[position].is_about(identity)]


class KnownFailures:
    def __init__(self, paths: Iterable[Path], versions: Mapping[str, str]) -> None:
        spec = find_spec("conformance_runners")
        ours = [Path(folder) for folder in (spec and spec.submodule_search_locations) or ()]
        self._files = [
            _RuleFile(file, versions, any(map(path.is_relative_to, ours)) and path.is_dir())
            for path in paths
            for file in files_at([path])
        ]
        self._by_subject: dict[tuple[Any, ...], list[PlacedRule]] = {}
        self._scope = Scope(PURE_FUNCTIONS)

    @property
    def rules(self) -> list[PlacedRule]:
        """Those that hold for the runtime's version, in the files read so far."""
        return [placed for file in self._files for placed in file.rules]

    def match(
        self, identity: Identity, verdict: Verdict, params: Collection[str] = ()
    ) -> tuple[str, str] | None:
        """The reason and the place of the first rule that covers this failure."""
        placed = next(self.covering(Signature(identity, verdict), params), None)
        return (placed.reason, placed.place) if placed else None

    def covering(self, failure: Signature, params: Collection[str] = ()) -> Iterator[PlacedRule]:
        if is_excusable(failure.verdict):
            yield from (p for p in self.about(failure.identity) if self._covers(p, failure, params))

    def about(self, identity: Identity) -> list[PlacedRule]:
        subject = identity.format, identity.graph, identity.case, *identity.ops
        if subject not in self._by_subject:
            self._by_subject[subject] = [p for file in self._files for p in file.about(identity)]
        return self._by_subject[subject]

    def unmatched(
        self, records: Sequence[Mapping[str, Any]], header: Mapping[str, Any] | None = None
    ) -> list[str]:
        """The places of the rules that matched nothing, though items in their scope ran.

        Given the `run` record, checks that were drawn with other options count as not run.
        """
        used = {failure.get("rule") for record in records for failure in record["failures"]}
        ran = self.in_scope(records, header)
        return [p.place for p in self.rules if p in ran and p.place not in used]

    def in_scope(
        self, records: Sequence[Mapping[str, Any]], header: Mapping[str, Any] | None
    ) -> set[PlacedRule]:
        """The rules that an item of these could have matched."""
        found: set[PlacedRule] = set()
        for identity in (identity_of(record) for record in records if record["counts"]):
            if rules := [p for p in self.about(identity) if p not in found]:
                name = item_name(identity)
                rules = [p for p in rules if name in p.rule.checks or not p.lists_checks]
                found.update(p for p in rules if p.has_cell_of(identity))
        if header is None:
            return found
        return {p for p in found if p.rule.drawn_with in (None, drawing_options(header))}

    def _covers(self, placed: PlacedRule, failure: Signature, params: Collection[str]) -> bool:
        rule, verdict = placed.rule, failure.verdict
        if placed.lists_checks:
            marks = rule.checks.get(failure.item)
            if not marks or not (ANY_CHECK in marks or failure.mark in marks):
                return False
        return (
            (not rule.outcome or verdict.outcome in rule.outcome)
            and placed.has_cell_of(failure.identity)
            and (rule.symptom is None or rule.symptom == failure.symptom)
            and (not rule.message or bool(rule.message.search(verdict.message)))
            and (rule.when is None or self._holds(rule, failure, params))
        )

    def _holds(self, rule: Rule, failure: Signature, params: Collection[str]) -> bool:
        identity = failure.identity
        cell = {"version": identity.version, "opset": identity.opset, "dtype": identity.dtype}
        cell["op"] = next(iter(identity.ops), None)
        names = dict.fromkeys(params) | cell | dict(failure.verdict.params)
        # A param that only other versions or the rule's other ops have is null. A misspelt one
        # is not, or `not pdas` would excuse everything.
        for op in rule.op or ():
            if not rule.when.names <= names.keys():
                names = dict.fromkeys(shipped_params(identity.format, op)) | names
        self._scope.reset(names)
        try:
            return bool(self._scope.evaluate(rule.when))
        except FileError:
            return False  # a condition that cannot be worked out excuses nothing
