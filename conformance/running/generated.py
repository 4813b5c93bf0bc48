"""Items whose models are generated from a description."""

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from msgspec import structs

from conformance.accuracy.comparison import why_unprovable
from conformance.accuracy.expected import Tree, leaves
from conformance.accuracy.stored import around_stored, with_default_bound, with_tolerance
from conformance.casefile.documents import SWEEP_CASE
from conformance.dtypes import ValueType, dtype_of, type_named
from conformance.errors import FileError
from conformance.formats.interface import Judging
from conformance.runner import Model
from conformance.running.checks import Check, Origin, Verdict, harness_error
from conformance.running.identity import Identity
from conformance.running.items import Item, Skip
from conformance.running.second_shape import with_second_shape
from conformance.running.settings import LEVELS, Settings
from conformance.running.siblings import Siblings
from conformance.sampling.choices import (
    Chooser,
    RandomChooser,
    RecordingChooser,
    SteeredChooser,
    SweepChooser,
)
from conformance.sampling.description import RESERVED, usualness
from conformance.sampling.draws import EMPTY, LONG, Scale
from conformance.sampling.params import Pins, Unmet
from conformance.sampling.profiles import PROVABLE_PROFILES
from conformance.sampling.recipe import Recipe, Sample
from conformance.sampling.tensors import literal
from conformance.structure.keys import stated_for

_ATTEMPTS_BESIDE_ARGS = 100
_ATTEMPTS_FOR_A_SIZE = 4
_EMPTY_CHECKS = 8
_LONG_CHECKS = 3
_LITERAL_FORMS = ("fed", "initializers", "constant_nodes", "all_constant")


class GeneratedItem(Item):
    def __init__(self, recipe: Recipe, siblings: Siblings) -> None:
        self.recipe = recipe
        self._siblings = siblings
        description, cell = recipe.description, recipe.cell
        self.identity = Identity(
            description.document.format,
            description.ops,
            None if description.document.graph else cell.schema.version,
            cell.opset,
            cell.type.name,
            recipe.case.name,
            description.op if description.document.graph else None,
        )
        self.structure_for = recipe.case.structure or ()
        self.marks = recipe.case.marks
        self.breadth = 0 if recipe.case.expect else 2 + description.drawn_count
        is_recent = cell.schema in description.schemas[-2:]
        self.usualness = usualness(cell.type.name) * (3 if is_recent else 1)
        self.line = recipe.source.line
        self.tolerance = recipe.case.tolerance

    @property
    def param_names(self) -> Collection[str]:
        return self.recipe.description.param_names

    @property
    def sibling_recipes(self) -> list[Recipe]:
        """Of the same case, in each of its cells."""
        return self._siblings.described

    def in_cell_of(self, recipe: Recipe, scale: Scale) -> "GeneratedItem":
        scaled = recipe if scale is recipe.scale else replace(recipe, scale=scale)
        return GeneratedItem(scaled, self._siblings)

    def combinations(self) -> list[Pins]:
        """Those of the case's combinations that this cell can run."""
        recipe = self.recipe
        if reason := recipe.case.skip or recipe.description.why_left_out(recipe.cell):
            raise Skip(reason)
        reasons = [self._siblings.why_unmet(recipe, n) for n in range(len(recipe.combinations))]
        for combination, reason in enumerate(reasons):
            if reason:
                self._siblings.check_met_somewhere(combination)
        if all(reasons):
            raise Skip(f"excluded by its pins: {reasons[0]}")
        return [pins for pins, reason in zip(recipe.combinations, reasons) if not reason]

    def _count(self, settings: Settings) -> int:
        if settings.samples:
            return settings.samples
        level = LEVELS[settings.level]
        if not (level.every_cell and self.recipe.case.draws):
            return level.least
        swept = self.recipe.swept_types * math.ceil(level.least / LEVELS["standard"].least / 2)
        drawn, share = self.recipe.description.drawn_count, 0
        if self.recipe.case is SWEEP_CASE and drawn > 1 and not self.identity.graph:
            share = level.per_version // (self._siblings.dtype_counts[self.recipe.cell.schema] or 1)
        return max(level.least, level.per_param * drawn, swept, share)

    def checks(self, settings: Settings) -> Iterator[Check | Verdict]:
        combinations = self.combinations()
        chooser = SweepChooser(f"{self.identity.id} {settings.seed}")
        if self.recipe.case.expect:
            # The values are given, so all that can vary is how they reach the op.
            forms = _LITERAL_FORMS if LEVELS[settings.level].every_cell else _LITERAL_FORMS[:1]
            for pins in combinations:
                for form in [pins.values["operands"]] if "operands" in pins.values else forms:
                    fixed = Pins({**pins.values, "operands": form})
                    yield self.check(chooser, fixed, settings, plain=True)
            return
        if not (LEVELS[settings.level].every_cell or settings.samples):
            for pins in combinations:
                yield self._sizable_check(chooser, pins, settings, True, 2)
            return
        for round_ in range(math.ceil(self._count(settings) / len(combinations))):
            for pins in combinations:
                yield self.nth_check(round_, chooser, pins, settings)
        if self._tries_other_sizes(settings):
            other = RandomChooser(f"{self.identity.id} {settings.seed} second")
            yield from with_second_shape(partial(self.check, settings=settings), other)
            yield from self._empty_and_long(settings)

    def nth_check(
        self, number: int, chooser: Chooser, pins: Pins, settings: Settings
    ) -> Check | Verdict:
        """The first is in the plainest form, and the second feeds the extremes of the dtype."""
        if number != 1:
            return self.check(chooser, pins, settings, plain=number == 0)
        profile = "big" if self.recipe.cell.type.element.kind == "int" else "special"
        fixed = {"operands": 0, "profile": RESERVED["profile"].index(profile)}
        return self._sizable_check(SteeredChooser(chooser, fixed), pins, settings, False, 6)

    def _sizable_check(
        self, chooser: Chooser, pins: Pins, settings: Settings, plain: bool, least: int
    ) -> Check | Verdict:
        """If a few draws give one: no input is empty, and the first has `least` elements."""
        for _ in range(1 if "shape" in pins.values else _ATTEMPTS_FOR_A_SIZE):
            check = self.check(chooser, pins, settings, plain)
            if isinstance(check, Verdict):
                break
            sizes = [np.size(value) for value in leaves(check.inputs)]
            if not sizes or (sizes[0] >= least and all(sizes)):
                break
        return check

    def _empty_and_long(self, settings: Settings) -> Iterator[Check | Verdict]:
        for scale, count in ((EMPTY, _EMPTY_CHECKS), (LONG, _LONG_CHECKS)):
            item = self.in_cell_of(self.recipe, scale)
            chooser = SweepChooser(f"{self.identity.id} {settings.seed} {scale.elements}")
            with suppress(FileError):  # the op allows no such sizes
                for _ in range(count):
                    yield item.check(chooser, Pins({}), settings, plain=scale is LONG)

    def _tries_other_sizes(self, settings: Settings) -> bool:
        """In one dtype of each version, since the handling of sizes seldom depends on it."""
        recipe = self.recipe
        if (
            recipe.case is not SWEEP_CASE
            or settings.samples
            or not LEVELS[settings.level].every_cell
        ):
            return False
        return self._siblings.usual_types.get(recipe.cell.schema) in (None, recipe.cell.type)

    def check(
        self, chooser: Chooser, pins: Pins, settings: Settings, plain: bool = False
    ) -> Check | Verdict:
        chooser = RecordingChooser(chooser)
        check = self._attempt(chooser, pins, settings, plain)
        # Literal indices, or a list of tensors, suit only some draws in ways that no param tells.
        case = self.recipe.case
        for _ in range(_ATTEMPTS_BESIDE_ARGS if case.args and case.draws else 0):
            if isinstance(check, Check):
                break
            check = self._attempt(chooser, pins, settings, plain)
        if isinstance(check, Verdict) or case.expect or not check.origin:
            return check
        graph, judging, scale = check.origin.graph, check.origin.judging, self.recipe.scale
        origin = Origin(graph, judging, pins, chooser.choices, plain, scale)
        return structs.replace(check, origin=origin)

    def _attempt(
        self, chooser: Chooser, pins: Pins, settings: Settings, plain: bool
    ) -> Check | Verdict:
        try:
            params = self.recipe.draw(chooser, pins, plain)
        except Unmet as unmet:
            raise self.recipe.source.error(f"no sample was found: {unmet}") from None
        try:
            check = self._built(params, settings)
            if check.unprovable and "profile" not in pins.values and not self.recipe.case.expect:
                others = (self._built(params | {"profile": p}, settings) for p in PROVABLE_PROFILES)
                return next((other for other in others if not other.unprovable), check)
        except FileError:
            raise
        except Exception as error:
            return harness_error(params, error)
        return check

    def _built(self, params: dict[str, Any], settings: Settings) -> Check:
        recipe = self.recipe
        description = recipe.description
        judging = description.judging(settings.arithmetic(self.identity.format))
        sample = recipe.sample(params, judging.arithmetic)
        model, expected = description.format.build(sample.graph, judging)
        if sample.expect:
            expected = self._stated(sample, model, expected, judging)
        elif self.identity.graph:  # it may hold an op that has no error model
            expected = [with_default_bound(tree, judging.arithmetic) for tree in expected]
        if tolerance := self.tolerance:
            expected = [with_tolerance(tree, tolerance.rtol, tolerance.atol) for tree in expected]
        structure = stated_for(settings.backend_names, sample.structure, recipe.source["structure"])
        origin = Origin(None if sample.expect or tolerance or structure else sample.graph, judging)
        feeds = sample.graph.feeds
        return Check(params, model, feeds, expected, why_unprovable(expected), structure, origin)

    def _stated(
        self, sample: Sample, model: Model, reference: Sequence[Tree], judging: Judging
    ) -> list[Tree]:
        recipe, schema = self.recipe, self.recipe.cell.schema
        named = sample.graph.nodes[-1].outputs
        if self.identity.graph:
            named = [port.name for port in schema.outputs]
        trees = dict(zip(model.output_names, reference))
        for name, values in (sample.expect or {}).items():
            port = recipe.description.port(schema, name)
            assert port
            first = schema.outputs.index(port)
            for position, stated in enumerate(values if port.variadic else [values], first):
                try:
                    tree = trees[named[position]]
                    stored = stated_output(stated, tree, _type_of(tree))
                except (ValueError, TypeError, LookupError) as error:
                    raise recipe.source["expect"][name].error(f"{name}: {error}") from None
                trees[named[position]] = around_stored(stored, tree, judging.arithmetic)
        return list(trees.values())


def _type_of(tree: Tree) -> ValueType:
    first = next(leaves(tree), None)
    element = dtype_of(first.value).name if first else "float32"
    if isinstance(tree, list):
        return type_named(f"seq({_type_of(tree[0]).name if tree else element})")
    return type_named(f"map(int64,{element})" if isinstance(tree, dict) else element)


def stated_output(stated: Any, reference: Tree, type: ValueType) -> Any:
    if stated is None:
        return None
    stored = literal(stated, type)
    shape = getattr(getattr(reference, "value", None), "shape", None)
    # Nested lists cannot spell a shape such as [0, 3].
    if shape and 0 in shape and getattr(stored, "size", 1) == 0:
        return stored.reshape(shape)
    return stored
