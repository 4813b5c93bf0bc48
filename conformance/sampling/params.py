"""Draws the params of one cell, around whatever a case pins."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from conformance.accuracy.expected import leaves
from conformance.casefile.expressions import Expression, Scope, expressions_in
from conformance.dtypes import type_named
from conformance.errors import FileError
from conformance.sampling.assembly import usual_type
from conformance.sampling.choices import Chooser, RandomChooser
from conformance.sampling.description import RESERVED, Cell, Description
from conformance.sampling.draws import DRAW_NAMES, Draws, Scale
from conformance.sampling.fitting import fits
from conformance.sampling.functions import PURE_FUNCTIONS

_PLAIN_ATTEMPTS = 12
_ALL_ATTEMPTS = 20_000
_REPEATS_BEFORE_GIVING_UP = 2000
_LARGEST_HINT = 1 << 21


class Unmet(Exception):
    """No draw meets the pins. Names the requirement that the most promising draw broke."""

    def __init__(self, requirement: str, step: int, names: Collection[str] = ()) -> None:
        super().__init__(requirement)
        self.step = step
        self.names = names
        """The params that it depends on."""


@dataclass(frozen=True)
class Pins:
    values: Mapping[str, Any] = field(default_factory=dict)
    equal: Sequence[tuple[str, Any, Any]] = ()
    """For args that a case states: a label, the description's template, and what it must give."""
    attempts: int = _ALL_ATTEMPTS


def names_in(template: Any) -> frozenset[str]:
    return frozenset(name for part in expressions_in(template) for name in part.names)


class Draw(Struct, frozen=True):
    params: dict[str, Any]
    names: dict[str, Any]
    """All that the description's expressions can read, with its private params."""


class ParamSpace:
    def __init__(self, description: Description, cell: Cell, scale: Scale) -> None:
        self._description = description
        self._cell = cell
        self._cell_names = dict.fromkeys(description.type_param_names) | cell.names
        self.draws = Draws(RandomChooser(0), scale)
        self.scope = Scope(
            {
                **PURE_FUNCTIONS,
                **description.schema_functions(cell),
                **{name: getattr(self.draws, name) for name in DRAW_NAMES},
            }
        )
        self._cell_variable = description.cell_variable(cell.schema)
        self.type_params = description.type_params(cell.schema)
        self._templates = {
            name: None if description.lacks_param(cell.schema, name) else template
            for name, template in description.document.params.items()
        }
        # Each requirement is tested as soon as its last param is drawn.
        order = {name: step for step, name in enumerate(self._templates, 1)}
        self._required: dict[int, list[Expression]] = {}
        for condition in description.document.require:
            step = max((order.get(name, 0) for name in condition.names), default=0)
            self._required.setdefault(step, []).append(condition)

    def pinned_only(self, pins: Mapping[str, Any]) -> dict[str, Any]:
        """For a case with literal values, where nothing of the description is drawn."""
        params = self._with_type_names(pins)
        self.scope.reset(self._cell_names | params)
        return params

    def draw(self, chooser: Chooser, pins: Pins, plain: bool) -> dict[str, Any]:
        """Leaves the scope holding the params. `plain` asks for the most usual dtypes."""
        values: Mapping[str, Any] = {}
        if pins.values:
            self.scope.reset(self._cell_names)
            values = self._with_type_names(self.scope.evaluate(dict(pins.values)))
        self.draws.chooser = chooser
        hints: Sequence[int] = ()
        furthest: Unmet | None = None
        tried: dict[str, int] = {}
        try:
            for attempt in range(pins.attempts):
                if attempt == _PLAIN_ATTEMPTS:
                    # One choice now stands for all further attempts, however many they are.
                    self.draws.chooser = RandomChooser(chooser.index(1 << 31, ("attempts", 0)))
                    hints = _hints([*values.values(), *(wanted for *_, wanted in pins.equal)])
                try:
                    return self._attempt(values, pins, hints, plain and attempt == 0)
                except Unmet as unmet:
                    if furthest is None or unmet.step > furthest.step:
                        furthest = unmet
                    if not unmet.names:
                        raise
                    state = repr([unmet.step, *map(self.scope.names.get, sorted(unmet.names))])
                    tried.setdefault(state, attempt)
                    if attempt - tried[next(reversed(tried))] > _REPEATS_BEFORE_GIVING_UP:
                        break
        finally:
            self.draws.hints = ()
        assert furthest
        raise furthest

    def draw_reserved(
        self, chooser: Chooser, pins: Mapping[str, Any], plain: bool
    ) -> dict[str, Any]:
        drawn = {}
        for name, options in RESERVED.items():
            if name in pins:
                drawn[name] = pins[name]
            elif plain and name != "data_seed":
                drawn[name] = options[0]
            else:
                drawn[name] = options[chooser.index(len(options), (name, 0))]
        return drawn

    def _with_type_names(self, pins: Mapping[str, Any]) -> dict[str, Any]:
        types = self._description.type_param_names
        return {
            name: type_named(value).name if name in types and value else value
            for name, value in pins.items()
            if name not in RESERVED
        }

    def _attempt(
        self, values: Mapping[str, Any], pins: Pins, hints: Sequence[int], plain: bool
    ) -> dict[str, Any]:
        scope, draws, params = self.scope, self.draws, dict(self._draw_types(values, plain))
        scope.reset(self._cell_names | params)
        draws.largest_sides = 0
        self._check(0, values)
        waiting = values.keys() & self._templates.keys()
        for step, (name, template) in enumerate(self._templates.items(), 1):
            draws.begin(name)
            if hints:
                # Once every pin is met, hinted sizes would only make the tensors large.
                draws.hints = hints if waiting or pins.equal else ()
                waiting.discard(name)
            try:
                if name not in values:
                    value = scope.evaluate(template)
                elif not self._fits(template, value := values[name]):
                    cause = f"`{name}: {value!r}` does not fit `{template}`"
                    raise Unmet(cause, 2 * step, names_in(template))
            except FileError as error:
                if not values:
                    raise
                raise Unmet(error.cause, 2 * step, names_in(template)) from None
            scope.names[name] = value
            if template is not None and name[0] != "_":
                params[name] = value
            if step in self._required:
                self._check(step, values)
        for step, (label, template, wanted) in enumerate(pins.equal, 2 * len(self._templates) + 2):
            if template and _shape_or_value(scope.evaluate(template)) != wanted:
                cause = f"{label} does not fit `{template}`"
                raise Unmet(cause, step, names_in(template))
        return params

    def _fits(self, template: Any, value: Any) -> bool:
        try:
            return fits(template, value, self.scope)
        except LookupError, TypeError, ValueError, ArithmeticError:
            return False  # the expression has no value beside these params

    def _draw_types(self, pins: Mapping[str, Any], plain: bool) -> Iterator[tuple[str, str]]:
        schema, own = self._cell.schema, self._cell.type
        bound = {self._cell_variable: own.name}
        for name, variable in self.type_params.items():
            if variable is None:
                continue
            choices = schema.variables[variable]
            options = [bound[variable]] if variable in bound else [type.name for type in choices]
            if pins.get(name):
                if pins[name] not in options:
                    cause = f"`{name}: {pins[name]}` is not one of {', '.join(options)}"
                    raise Unmet(cause, 0)
                options = [pins[name]]
            elif name not in self._description.document.types:
                # Few runtimes mix float types, so most checks keep to the cell's own.
                usual = [usual_type(choices, own).name]
                weight = 2 * len(options) if own.name in options and own.element.inexact else 0
                options = usual if plain else usual * weight + options
            self.draws.begin(name)
            bound[variable] = self.draws.pick(options)
            yield name, bound[variable]

    def _check(self, step: int, pins: Mapping[str, Any]) -> None:
        for condition in self._required.get(step, ()):
            try:
                met = self.scope.evaluate(condition)
            except FileError:
                if not pins:
                    raise
                met = False
            if not met:
                cause = f"`{condition.text}` is required at {condition.location}"
                raise Unmet(cause, 2 * step + 1, condition.names)


def _shape_or_value(arg: Any) -> Any:
    return arg.get("shape") if isinstance(arg, dict) else arg


def _hints(pinned: Sequence[Any]) -> list[int]:
    """Sizes near the pinned numbers, and their sums, products and doubles."""
    hints: set[int] = set()
    for pin in pinned:
        numbers = [abs(number) for number in leaves(pin) if type(number) is int and number]
        hints.update(hint for number in numbers for hint in (number, number + 1, 2 * number))
        hints.update((sum(numbers), math.prod(numbers), len(pin) if isinstance(pin, list) else 1))
    return sorted(hint for hint in hints if 0 < hint <= _LARGEST_HINT)
