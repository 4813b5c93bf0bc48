"""Ops with bodies. Values pass through them along with their bounds."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
from onnx import ValueInfoProto

from conformance.accuracy.expected import Expected, Tree
from conformance.dtypes import dtype_named, widen
from conformance.errors import HarnessError
from conformance.formats.onnx.registry import Call, RunBody, carrier
from conformance.formats.onnx.types import read_type

_MOST_ITERATIONS = 100_000


def _decided(condition: Any) -> Any:
    if condition.undefined is not None:
        raise HarnessError("which way the model branches depends on rounding")
    return condition.value.item()


def stacked(steps: Sequence[Any], declared: ValueInfoProto, axis: int = 0) -> Expected:
    """The values that a body gave for one scan output, joined along a new axis."""
    if not steps:
        type = read_type(declared.type)
        if type.shape is None or None in type.shape:
            raise HarnessError("with no iteration, a scan output needs a declared shape")
        empty = np.empty((0, *filter(lambda n: n is not None, type.shape)))  # type: ignore[arg-type]
        return Expected(np.moveaxis(empty, 0, axis).astype(dtype_named(type.dtype).numpy))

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


@carrier("If")
def if_(call: Call, run_body: RunBody) -> list[Tree]:
    return run_body(call.get("then_branch" if _decided(call.inputs[0]) else "else_branch"), [])


@carrier("Loop")
def loop(call: Call, run_body: RunBody) -> list[Tree]:
    limit, condition, *carried = [*call.inputs, None, None][: max(len(call.inputs), 2)]
    body, kept = call.get("body"), len(carried)
    going: Tree = condition or Expected(np.array(True))
    scans: list[list[Tree]] = [[] for _ in body.output[1 + kept :]]
    for step in itertools.count() if limit is None else range(_decided(limit)):
        # With a trip count and no condition, the body's condition is ignored.
        if (condition is not None or limit is None) and not _decided(going):
            break
        if step >= _MOST_ITERATIONS:
            raise HarnessError(f"the loop does not end within {_MOST_ITERATIONS} iterations")
        going, *results = run_body(body, [Expected(np.array(step, np.int64)), going, *carried])
        carried = results[:kept]
        for scan, value in zip(scans, results[kept:]):
            scan.append(value)
    return [*carried, *map(stacked, scans, body.output[1 + kept :])]
