"""Ops with bodies. Values pass through them along with their bounds."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace
from onnx import GraphProto, ValueInfoProto

from conformance.accuracy.expected import Expected, Tree, map_leaves
from conformance.dtypes import dtype_named, widen
from conformance.errors import HarnessError
from conformance.formats.calls import MOST_ITERATIONS, decided
from conformance.formats.loops import Growth
from conformance.formats.onnx.registry import Call, RunBody, carrier
from conformance.formats.onnx.types import read_type


def _by_element(tensor: Expected) -> Expected:
    """A property of a whole tensor says nothing about its slices, or about a stack of them."""
    if tensor.verify is None:
        return tensor
    return Expected(tensor.value, undefined=np.ones(tensor.value.shape, bool))


def _unstacked(tensor: Expected, axis: int = 0) -> list[Expected]:
    tensor, shape = _by_element(tensor), tensor.value.shape
    earlier = (slice(None),) * range(len(shape))[axis]
    fields: dict[str, Any] = {
        name: array if array.shape == shape else np.broadcast_to(array, shape)
        for name in ("value", "centre", "allowed", "undefined")
        if (array := getattr(tensor, name)) is not None
    }
    return [
        replace(tensor, **{name: array[*earlier, step, ...] for name, array in fields.items()})
        for step in range(shape[axis])
    ]


def stacked(steps: Sequence[Any], declared: ValueInfoProto, axis: int = 0) -> Expected:
    """The values that a body gave for one scan output, joined along a new axis."""
    if not steps:
        type = read_type(declared.type)
        if type.shape is None or None in type.shape:
            raise HarnessError("with no iteration, a scan output needs a declared shape")
        empty = np.empty([0, *(size or 0 for size in type.shape)])
        return Expected(np.moveaxis(empty, 0, axis).astype(dtype_named(type.dtype).numpy))

    steps = [_by_element(step) for step in steps]

    def joined(field: str, default: Any) -> Any:
        parts = [getattr(step, field) for step in steps]
        if all(part is None for part in parts):
            return None
        return np.stack([default(s.value) if p is None else p for s, p in zip(steps, parts)], axis)

    return Expected(
        joined("value", None),
        joined("centre", widen),
        joined("allowed", lambda value: np.zeros(value.shape)),
        joined("undefined", lambda value: np.zeros(value.shape, bool)),
        max(step.resolution for step in steps),
        all(step.signed_zeros for step in steps),
        bounded=all(step.bounded for step in steps),
    )


def _detached(tensor: Expected) -> Expected:
    """A slice would keep all of the tensor that it was cut from."""
    return tensor if tensor.value.base is None else replace(tensor, value=tensor.value.copy())


def _collect(growth: Growth, lists: list[list[Any]], values: list[Tree], to_come: int = 0) -> None:
    growth.collect(values, to_come)
    for kept, value in zip(lists, map_leaves(_detached, values)):
        kept.append(value)


@carrier("If")
def if_(call: Call, run_body: RunBody) -> list[Tree]:
    return run_body(call.get("then_branch" if decided(call.inputs[0]) else "else_branch"), [])


@carrier("Loop")
def loop(call: Call, run_body: RunBody) -> list[Tree]:
    limit, condition, *carried = [*call.inputs, None, None][: max(len(call.inputs), 2)]
    body, kept, growth = call.get("body"), len(carried), Growth(call.op)
    going: Tree = condition or Expected(np.array(True))
    scans: list[list[Tree]] = [[] for _ in body.output[1 + kept :]]
    trips = None if limit is None else decided(limit).item()
    for step in itertools.count() if trips is None else range(trips):
        to_come = 0
        if trips is not None and condition is None:  # then the body's condition is ignored
            to_come = trips - 1 - step
        elif not decided(going):
            break
        if step + to_come >= MOST_ITERATIONS:
            raise HarnessError(f"the loop does not end within {MOST_ITERATIONS} iterations")
        going, *results = run_body(body, [Expected(np.array(step, np.int64)), going, *carried])
        carried = results[:kept]
        growth.carry(carried)
        _collect(growth, scans, results[kept:], to_come)
    return [*carried, *map(stacked, scans, body.output[1 + kept :])]


def _scan_steps(
    run_body: RunBody,
    body: GraphProto,
    states: list[Any],
    scanned: Sequence[list[Expected]],
    growth: Growth,
) -> tuple[list[Any], list[list[Any]]]:
    """The final states, and what each step gave for each scan output."""
    kept = len(states)
    scans: list[list[Any]] = [[] for _ in body.output[kept:]]
    for done, elements in enumerate(zip(*scanned, strict=True), 1):
        results = run_body(body, [*states, *elements])
        states = results[:kept]
        growth.carry(states)
        _collect(growth, scans, results[kept:], len(scanned[0]) - done)
    return states, scans


def _directed(steps: list[Expected], backward: int) -> list[Expected]:
    return steps[::-1] if backward else steps


@carrier("Scan")
def scan(call: Call, run_body: RunBody) -> list[Tree]:
    if call.version == 8:
        return _scan_batches(call, run_body)
    body, count = call.get("body"), call.get("num_scan_inputs")
    states, inputs = list(call.inputs[:-count]), call.inputs[-count:]
    declared = body.output[len(states) :]

    def flags(name: str, owners: Sequence[Any]) -> list[int]:
        return list(call.get(name, [0] * len(owners)))

    scanned = map(_unstacked, inputs, flags("scan_input_axes", inputs))
    scanned = map(_directed, scanned, flags("scan_input_directions", inputs))
    states, scans = _scan_steps(run_body, body, states, list(scanned), Growth(call.op))
    ordered = map(_directed, scans, flags("scan_output_directions", declared))
    return [*states, *map(stacked, ordered, declared, flags("scan_output_axes", declared))]


def _scan_batches(call: Call, run_body: RunBody) -> list[Tree]:
    """Version 8 has a batch axis, and each of its rows is scanned for a length of its own."""
    lengths, *tensors = call.inputs
    body, count = call.get("body"), call.get("num_scan_inputs")
    directions = call.get("directions", [0] * count)
    longest, declared = tensors[-1].value.shape[1], body.output[len(tensors) - count :]
    rows, growth = [], Growth(call.op)
    for index, row in enumerate(zip(*map(_unstacked, tensors), strict=True)):
        length = longest if lengths is None else lengths.value[index]
        scanned = [
            _directed(_unstacked(tensor)[:length], backward)
            for tensor, backward in zip(row[-count:], directions)
        ]
        states, scans = _scan_steps(run_body, body, list(row[:-count]), scanned, growth)
        rows.append([*states, *(_padded(*pair, longest) for pair in zip(scans, declared))])
    return list(map(stacked, zip(*rows), body.output))


def _padded(steps: list[Expected], declared: ValueInfoProto, length: int) -> Expected:
    """Past the end of its sequence, a scan output's values are undefined."""
    like = stacked(steps[:1], declared).value
    shape = like.shape[1:]
    filler = np.full(shape, "" if like.dtype == object else 0, like.dtype)
    padding = Expected(filler, undefined=np.ones(shape, bool), signed_zeros=True)
    return stacked(steps + [padding] * (length - len(steps)), declared)


@carrier("SequenceMap")
def sequence_map(call: Call, run_body: RunBody) -> list[Tree]:
    body, length = call.get("body"), len(call.inputs[0])
    columns = [value if isinstance(value, list) else [value] * length for value in call.inputs]
    sequences: list[Any] = [[] for _ in body.output]
    growth = Growth(call.op)
    for members in zip(*columns, strict=True):
        _collect(growth, sequences, run_body(body, members))
    return sequences
