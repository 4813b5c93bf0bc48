"""Gives each new failure its group, and each new group its finding."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from msgspec import structs

from conformance.backend.interface import Answering
from conformance.errors import FileError
from conformance.findings.causes import cause_of, symptom
from conformance.findings.finding import Finding
from conformance.findings.shrinking import fewest_choices, plainest_values
from conformance.findings.trials import other_cells, other_forms, result_of
from conformance.formats.graph import Graph
from conformance.outcomes import Outcome
from conformance.running.checks import Check, Verdict, harness_error, run_checks, subject_of
from conformance.running.cutting import check_of
from conformance.running.generated import GeneratedItem
from conformance.running.items import Item
from conformance.running.settings import Settings
from conformance.sampling.choices import Choices, ReplayChooser
from conformance.sampling.recipe import Recipe

_HANG_SECONDS = 2.0
"""While a hang is shrunk, a check that takes this long counts as one."""


@dataclass
class Investigator:
    backend: Answering
    settings: Settings
    seen: set[str] = field(default_factory=set)
    seconds: float = 0
    """Spent so far."""

    def group(self, item: Item, failure: Verdict) -> str:
        return cause_of(item.identity, failure, _Trials(self, item, failure).of_graph)

    def finding(
        self, item: Item, failure: Verdict, is_new: Callable[[Verdict], bool], seconds: float
    ) -> Finding:
        start = time.monotonic()
        if failure.check and failure.check.before:
            alone = _Trials(self, item, failure).of_check(
                structs.replace(failure.check, before=None)
            )
            failure = alone if alone.outcome is failure.outcome else failure
        trials = _Trials(self, item, failure)
        finding = Finding(subject_of(item.identity, failure), failure, item.tolerance)
        if seconds:
            finding = trials.investigated(finding, is_new, start + seconds)
        self.seconds += time.monotonic() - start
        return finding


@dataclass(frozen=True)
class _Trials:
    investigator: Investigator
    item: Item
    failure: Verdict

    def investigated(
        self, finding: Finding, is_new: Callable[[Verdict], bool], deadline: float
    ) -> Finding:
        backend, original = self.investigator.backend, self.failure
        limit = _HANG_SECONDS if original.outcome is Outcome.TIMEOUT else None

        def alike(run: Callable[[Any], Verdict]) -> Callable[[Any], Verdict | None]:
            def attempt(candidate: Any) -> Verdict | None:
                verdict = run(candidate) if time.monotonic() < deadline else None
                same = verdict and symptom(verdict) == symptom(original) and is_new(verdict)
                return verdict if same else None

            return attempt

        with backend.limited_to(limit):
            drawn = original
            if original.check and original.check.origin and original.check.origin.pins:
                drawn = fewest_choices(original, alike(self.of_choices))
            shrunk, smallest = replace(self, failure=drawn), drawn
            if _graph_of(drawn):
                smallest = plainest_values(drawn, alike(shrunk.of_graph))
        for candidate in {id(each): each for each in (smallest, original)}.values():
            assert candidate.check
            backend.restart()
            again = self.of_check(candidate.check)
            if again.outcome is original.outcome:
                with backend.limited_to(limit):
                    tried = replace(self, failure=candidate).other_ways()
                return replace(finding, verdict=candidate, confirmed=True, tried=tried)
        return replace(finding, confirmed=False)

    def of_check(self, check: Check | Verdict, optimized: bool = True) -> Verdict:
        if isinstance(check, Verdict):
            return check
        backend, label = self.investigator.backend, self.item.identity.id
        *_, verdict = run_checks(backend, label, [*filter(None, [check.before]), check], optimized)
        return structs.replace(verdict, parts=self.failure.parts)

    def of_graph(self, graph: Graph) -> Verdict:
        check = self.failure.check
        assert check and check.origin
        rebuilt = check_of(check.model.format, graph, check.origin.judging, check.params)
        if isinstance(rebuilt, Check):
            rebuilt = structs.replace(rebuilt, origin=structs.replace(check.origin, graph=graph))
        return self.of_check(rebuilt)

    def of_choices(self, choices: Choices, recipe: Recipe | None = None) -> Verdict:
        item, check = self.item, self.failure.check
        assert isinstance(item, GeneratedItem) and check and check.origin and check.origin.pins
        item = item.in_cell_of(recipe or item.recipe, check.origin.scale)
        origin, settings = check.origin, self.investigator.settings
        try:
            drawn = item.check(ReplayChooser(choices), check.origin.pins, settings, origin.plain)
        except FileError as error:  # these choices lead to no sample
            drawn = harness_error({}, error)
        return self.of_check(drawn)

    def other_ways(self) -> dict[str, str]:
        item, check = self.item, self.failure.check
        assert check
        trials = {"with the optimizer off": self.of_check(check, optimized=False)}
        if check.before:
            trials["as the model's first run"] = self.of_check(structs.replace(check, before=None))
        if graph := _graph_of(self.failure):
            trials |= {label: self.of_graph(other) for label, other in other_forms(graph)}
        if isinstance(item, GeneratedItem) and check.origin and check.origin.pins:
            recipes = {(r.cell.opset, r.cell.type.name): r for r in item.sibling_recipes}
            own = item.recipe.cell.opset, item.recipe.cell.type.name
            for label, cell in other_cells(own, list(recipes)):
                trials[label] = self.of_choices(check.origin.choices, recipes[cell])
        return {label: result_of(verdict) for label, verdict in trials.items()}


def _graph_of(verdict: Verdict) -> Graph | None:
    return verdict.check.origin.graph if verdict.check and verdict.check.origin else None
