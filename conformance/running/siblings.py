"""One case in all of its cells."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from conformance.dtypes import ValueType
from conformance.formats.schema import OpSchema
from conformance.sampling.choices import (
    RandomChooser,
)
from conformance.sampling.description import commonness
from conformance.sampling.params import Unmet
from conformance.sampling.recipe import Recipe


@dataclass
class Siblings:
    """A pin is a mistake only if no cell can meet it."""

    recipes: list[Recipe] = field(default_factory=list)
    _reasons: dict[tuple[Any, ...], str | None] = field(default_factory=dict)

    @cached_property
    def described(self) -> list[Recipe]:
        return [r for r in self.recipes if not r.description.why_left_out(r.cell)]

    @cached_property
    def dtype_counts(self) -> Counter[OpSchema]:
        return Counter(recipe.cell.schema for recipe in self.described)

    @cached_property
    def usual_types(self) -> dict[OpSchema, ValueType]:
        """The most usual of each version."""
        cells = sorted((recipe.cell for recipe in reversed(self.described)), key=commonness)
        return {cell.schema: cell.type for cell in cells}

    def why_unmet(self, recipe: Recipe, combination: int) -> str | None:
        cell = recipe.cell
        key = (
            cell.schema,
            cell.opset,
            recipe.description.draws_by_type and cell.type.name,
            combination,
        )
        if key not in self._reasons:
            pins = recipe.combinations[combination]
            reason = recipe.why_excluded(pins)
            if reason is None and (pins.values or pins.equal):
                try:
                    recipe.draw(RandomChooser(0), pins)
                except Unmet as unmet:
                    reason = str(unmet)
            self._reasons[key] = reason
        return self._reasons[key]

    def check_met_somewhere(self, combination: int) -> None:
        if all(self.why_unmet(recipe, combination) for recipe in reversed(self.recipes)):
            recipe = self.recipes[-1]
            pinned = dict(recipe.combinations[combination].values) or "the args"
            key = "matrix" if recipe.case.matrix else "params" if recipe.case.params else "args"
            cause = self.why_unmet(recipe, combination)
            raise recipe.source[key].error(f"{pinned} cannot be met: {cause}")
