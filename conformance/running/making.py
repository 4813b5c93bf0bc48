"""Makes the checks of one recipe: a draw, its graph, the model and what it must return."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from conformance.accuracy.comparison import why_unprovable
from conformance.accuracy.expected import Tree, bytes_held, leaves
from conformance.accuracy.stored import around_stored, with_default_bound, with_tolerance
from conformance.dtypes import ValueType, dtype_of, type_named
from conformance.errors import FileError
from conformance.lockstep import Staged, as_staged, finished, in_lockstep
from conformance.runner import Model
from conformance.running.checks import Check, Origin, Verdict, harness_error
from conformance.running.settings import Settings
from conformance.sampling.choices import Choices, Chooser, RecordingChooser, SteeredChooser
from conformance.sampling.description import RESERVED
from conformance.sampling.params import Draw, Pins, Unmet
from conformance.sampling.profiles import PROVABLE_PROFILES
from conformance.sampling.recipe import Recipe, Sample
from conformance.sampling.tensors import literal
from conformance.structure.keys import stated_for

Making = Staged[Check | Verdict]
_ATTEMPTS_BESIDE_ARGS = 100
_ATTEMPTS_FOR_A_SIZE = 4


class CheckMaker:
    def __init__(self, recipe: Recipe, settings: Settings) -> None:
        self._recipe, self._backend_names = recipe, settings.backend_names
        description = recipe.description
        self._format = description.format
        self._judging = description.judging(settings.arithmetic(description.document.format))
        # Literal indices, or a list of tensors, suit only some draws in ways that no param tells.
        self._further_attempts = (
            _ATTEMPTS_BESIDE_ARGS if recipe.case.args and recipe.case.draws else 0
        )

    def made(self, makings: Iterable[Making]) -> Iterator[Check | Verdict]:
        # Where a failed build draws again, the order of the builds would change the samples.
        return map(finished, makings) if self._further_attempts else in_lockstep(makings)

    def past_draws(self, making: Making) -> Making:
        """The rest of it, which no longer needs its chooser."""
        if self._further_attempts:
            return as_staged(finished(making))
        next(making)
        return making

    def making_nth(self, number: int, chooser: Chooser, pins: Pins) -> Making:
        """The first is in the plainest form, and the second feeds the extremes of the dtype."""
        if number != 1:
            return self.making(chooser, pins, plain=number == 0)
        profile = "big" if self._recipe.cell.type.element.kind == "int" else "special"
        fixed = {"operands": 0, "profile": RESERVED["profile"].index(profile)}
        return self.making(SteeredChooser(chooser, fixed), pins, least=6)

    def making(self, chooser: Chooser, pins: Pins, plain: bool = False, least: int = 0) -> Making:
        """If a few draws give one: no input is empty, and the first has `least` elements."""
        for _ in range(1 + self._further_attempts):
            draw, choices = self._drawn(chooser, pins, plain)
            for _ in range(_ATTEMPTS_FOR_A_SIZE - 1 if least and "shape" not in pins.values else 0):
                if self._is_sizable(draw, least):
                    break
                draw, choices = self._drawn(chooser, pins, plain)
            yield None
            try:
                return (yield from self._provable(draw, pins, choices, plain))
            except FileError:
                raise
            except Exception as error:
                failure = harness_error(draw.params, error)
        return failure

    def _drawn(self, chooser: Chooser, pins: Pins, plain: bool) -> tuple[Draw, Choices]:
        recording = RecordingChooser(chooser)
        try:
            return self._recipe.draw(recording, pins, plain), recording.choices
        except Unmet as unmet:
            raise self._recipe.source.error(f"no sample was found: {unmet}") from None

    def _is_sizable(self, draw: Draw, least: int) -> bool:
        try:
            feeds = self._recipe.sample(draw, self._judging.arithmetic).graph.feeds
        except Exception:
            return True  # building it reports the cause
        sizes = [np.size(value) for value in leaves(feeds)]
        return not sizes or (sizes[0] >= least and all(sizes))

    def _provable(self, draw: Draw, pins: Pins, choices: Choices, plain: bool) -> Staged[Check]:
        """With a plainer value profile, if the drawn one leaves too wide a bound."""
        check = yield from self._built(draw, pins, choices, plain)
        if check.unprovable and "profile" not in pins.values and not self._recipe.case.expect:
            for profile in PROVABLE_PROFILES:
                plainer = Draw(draw.params | {"profile": profile}, draw.names)
                other = yield from self._built(plainer, pins, choices, plain)
                if not other.unprovable:
                    return other
        return check

    def _built(self, draw: Draw, pins: Pins, choices: Choices, plain: bool) -> Staged[Check]:
        recipe, judging = self._recipe, self._judging
        sample = recipe.sample(draw, judging.arithmetic)
        yield bytes_held([value.data for value in sample.graph.values])
        model, expected = yield from self._format.building(sample.graph, judging)
        if sample.expect:
            expected = self._stated(sample, model, expected)
        elif recipe.description.document.graph:  # it may hold an op that has no error model
            expected = [with_default_bound(tree, judging.arithmetic) for tree in expected]
        if tolerance := recipe.case.tolerance:
            expected = [with_tolerance(tree, tolerance.rtol, tolerance.atol) for tree in expected]
        structure = sample.structure and stated_for(
            self._backend_names, sample.structure, recipe.source["structure"]
        )
        graph = None if sample.expect or tolerance or structure else sample.graph
        origin = Origin(graph, judging)
        if not recipe.case.expect:
            origin = Origin(graph, judging, pins, choices, plain, recipe.scale)
        yield None
        feeds, unprovable = sample.graph.feeds, why_unprovable(expected)
        return Check(draw.params, model, feeds, expected, unprovable, structure or (), origin)

    def _stated(self, sample: Sample, model: Model, reference: Sequence[Tree]) -> list[Tree]:
        recipe, schema = self._recipe, self._recipe.cell.schema
        named = sample.graph.nodes[-1].outputs
        if recipe.description.document.graph:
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
                trees[named[position]] = around_stored(stored, tree, self._judging.arithmetic)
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
