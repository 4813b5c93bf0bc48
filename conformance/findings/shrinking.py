"""Makes a failure minimal: first its drawn shapes and attributes, then its values."""

from collections.abc import Callable, Iterator

import numpy as np
from msgspec.structs import replace

from conformance.dtypes import Array, as_wide
from conformance.formats.graph import Graph, Value
from conformance.running.checks import Verdict
from conformance.sampling.choices import Choices
from conformance.sampling.tensors import keeps_to

_SEED = "data_seed"
_OTHER_SEEDS = 2
_MOST_PARTS = 16


def fewest_choices(failure: Verdict, attempt: Callable[[Choices], Verdict | None]) -> Verdict:
    """`attempt` gives the verdict on other choices if they fail alike."""
    tried: set[str] = set()
    while True:
        choices = _choices_of(failure)
        for candidate in _simpler(choices):
            if repr(candidate) in tried:
                continue
            tried.add(repr(candidate))
            # A smaller tensor holds other values, and the fault may need a rare one.
            reseeded = [candidate | {_SEED: [seed]} for seed in range(1, _OTHER_SEEDS + 1)]
            is_rare = choices.get("profile", [0]) != [0] and "shape" in _changed(choices, candidate)
            verdicts = filter(None, map(attempt, [candidate, *(reseeded if is_rare else ())]))
            smaller = next(verdicts, None)
            if smaller and _weight(smaller) < _weight(failure):
                failure = smaller
                break
        else:
            return failure


def _choices_of(verdict: Verdict) -> Choices:
    assert verdict.check and verdict.check.origin
    return verdict.check.origin.choices


def _changed(before: Choices, after: Choices) -> list[str]:
    return [name for name in before if before[name] != after.get(name)]


def _weight(verdict: Verdict) -> tuple[int, int]:
    drawn = [
        index for name, each in _choices_of(verdict).items() if name != _SEED for index in each
    ]
    return sum(drawn), len(drawn)


def _simpler(choices: Choices) -> Iterator[Choices]:
    drawn = {name: indices for name, indices in choices.items() if name != _SEED and any(indices)}
    yield from (choices | {name: []} for name in drawn)
    for name, (length, *members) in drawn.items():
        # The first index of a list is mostly its length.
        for place in range(len(members) if length else 0):
            yield choices | {name: [length - 1, *members[:place], *members[place + 1 :]]}
    for name, indices in drawn.items():
        for place, index in enumerate(indices):
            lower = (0, index // 2, index * 3 // 4, *range(index - 5, index))
            for smaller in sorted({other for other in lower if 0 <= other < index}):
                yield choices | {name: [*indices[:place], smaller, *indices[place + 1 :]]}


def plainest_values(failure: Verdict, attempt: Callable[[Graph], Verdict | None]) -> Verdict:
    """Ones wherever the fault does not need another value, and whole numbers where they do."""
    assert failure.check and failure.check.origin and failure.check.origin.graph
    graph = failure.check.origin.graph
    for position, value in enumerate(graph.values):
        if value.limits is None or value.type.container or value.type.element.kind == "string":
            continue
        for change in _changes(value.data.size):
            current = graph.values[position]
            data = change(current.data)
            if data.tobytes() != current.data.tobytes() and _is_allowed(current, data):
                values = [*graph.values]
                values[position] = replace(current, data=data)
                if plainer := attempt(replace(graph, values=values)):
                    failure, graph = plainer, replace(graph, values=values)
    return failure


def _is_allowed(value: Value, data: Array) -> bool:
    return keeps_to(value.limits or {}, data[data != value.data])


def _changes(size: int) -> Iterator[Callable[[Array], Array]]:
    def ones_in(part: Array) -> Callable[[Array], Array]:
        return lambda x: np.where(
            np.isin(np.arange(size), part).reshape(x.shape), np.ones_like(x), x
        )

    parts = 1
    while parts < 2 * min(size, _MOST_PARTS):
        yield from map(ones_in, np.array_split(np.arange(size), min(parts, size)))
        parts *= 2
    yield lambda x: x if x.dtype.kind in "biu" else np.asarray(np.round(as_wide(x)), x.dtype)
