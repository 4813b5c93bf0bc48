"""Pools."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.onnx.ops.windows import window_axes, windows
from conformance.formats.onnx.registry import Call, reference


@reference("MaxPool")
def max_pool(call: Call, x: Array) -> tuple[Answer, ...]:
    sizes = x.shape[2:]
    axes = window_axes(call, sizes, call.get("kernel_shape"))
    counts, taps = [axis.count for axis in axes], math.prod(axis.kernel for axis in axes)
    values = windows(x.astype(np.float64), axes, -np.inf).reshape(*x.shape[:2], *counts, taps)
    order: Any = "F" if call.get("storage_order") else "C"
    plane = math.prod(sizes)
    places = windows(np.arange(plane).reshape(sizes, order=order), axes, -1).reshape(*counts, taps)
    largest = values.max(-1)
    # The text says nothing of NaN, or of a window that holds only padding.
    undefined = np.isnan(largest) | (places.max(-1) < 0)
    y = Answer(np.where(undefined, 0, largest), undefined=undefined)
    if len(call.output_names) == 1:
        return (y,)
    planes = plane * np.arange(math.prod(x.shape[:2])).reshape(*x.shape[:2], *[1] * len(sizes))
    winners = np.where((values == largest[..., None]) & (places >= 0), places, -1)
    first = np.take_along_axis(winners, (winners >= 0).argmax(-1)[..., None], -1)[..., 0]

    def verify(actual: Array, _: Mapping[str, Any]) -> str | None:
        """Of equal maxima, any one may be named."""
        place = actual - planes
        wrong = ~(((winners == place[..., None]).any(-1) & (place >= 0)) | undefined)
        if not wrong.any():
            return None
        index = tuple(np.argwhere(wrong)[0].tolist())
        return (
            f"{wrong.sum()} of {wrong.size} indices do not name a maximum of their window; "
            f"at {list(index)}: got {actual[index]}, expected {(first + planes)[index]}"
        )

    return y, Answer(first + planes, undefined=undefined, verify=verify)
