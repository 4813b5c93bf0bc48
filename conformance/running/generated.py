"""Items whose models are generated from a description."""

import math
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from conformance.casefile.documents import SWEEP_CASE
from conformance.errors import FileError
from conformance.lockstep import finished
from conformance.running.checks import Check, Verdict
from conformance.running.identity import Identity
from conformance.running.items import Item, Skip
from conformance.running.making import CheckMaker, Making
from conformance.running.second_shape import with_second_shape
from conformance.running.settings import LEVELS, Settings
from conformance.running.siblings import Siblings
from conformance.sampling.choices import (
    Chooser,
    RandomChooser,
    SweepChooser,
)
from conformance.sampling.description import usualness
from conformance.sampling.draws import EMPTY, LONG, Scale
from conformance.sampling.params import Pins
from conformance.sampling.recipe import Recipe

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

    def in_cell_of(self, recipe: Recipe, scale: Scale) -> GeneratedItem:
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
        maker = CheckMaker(self.recipe, settings)
        works = self._works(maker, settings)
        yield from maker.made(works)
        if self._tries_other_sizes(settings):
            other = RandomChooser(f"{self.identity.id} {settings.seed} second")
            yield from with_second_shape(partial(self.check, settings=settings), other)
            yield from self._empty_and_long(settings)

    def _works(self, maker: CheckMaker, settings: Settings) -> Iterator[Making]:
        combinations, every_cell = self.combinations(), LEVELS[settings.level].every_cell
        chooser = SweepChooser(f"{self.identity.id} {settings.seed}")
        if self.recipe.case.expect:
            # The values are given, so all that can vary is how they reach the op.
            forms = _LITERAL_FORMS if every_cell else _LITERAL_FORMS[:1]
            for pins in combinations:
                for form in [pins.values["operands"]] if "operands" in pins.values else forms:
                    fixed = Pins({**pins.values, "operands": form})
                    yield maker.making(chooser, fixed, plain=True)
        elif every_cell or settings.samples:
            for round_ in range(math.ceil(self._count(settings) / len(combinations))):
                for pins in combinations:
                    yield maker.making_nth(round_, chooser, pins)
        else:
            for pins in combinations:
                yield maker.making(chooser, pins, plain=True, least=2)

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
        return finished(CheckMaker(self.recipe, settings).making(chooser, pins, plain))
