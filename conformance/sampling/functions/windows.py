"""Sliding windows."""

import math
from collections.abc import Sequence

import numpy as np

from conformance.casefile.limits import check_computed


def same_padding(
    sizes: Sequence[int],
    kernel: Sequence[int],
    strides: Sequence[int] | None = None,
    dilations: Sequence[int] | None = None,
) -> list[int]:
    """Along each axis, the total padding that gives ceil(size / stride) windows."""
    ones = [1] * len(sizes)
    return [
        (math.ceil(size / stride) - 1) * stride + (taps - 1) * dilation + 1 - size
        for size, taps, stride, dilation in zip(sizes, kernel, strides or ones, dilations or ones)
    ]


def starts_in_padding(
    sizes: Sequence[int],
    kernel: Sequence[int],
    strides: Sequence[int] | None,
    dilations: Sequence[int] | None,
    pads: Sequence[int] | None,
) -> bool:
    """Whether rounding the number of windows up adds one that starts past the input's end."""
    rank = len(sizes)
    ones, pads = [1] * rank, pads or [0] * 2 * rank
    return any(
        math.ceil((size + before + after - (taps - 1) * dilation - 1) / stride) * stride
        >= size + before
        for size, taps, stride, dilation, before, after in zip(
            sizes, kernel, strides or ones, dilations or ones, pads, pads[rank:]
        )
    )


def dilation_limit(room: float, taps: int) -> float:
    """The largest dilation at which a kernel still fits."""
    return (room - 1) // (taps - 1) if taps > 1 and room < math.inf else math.inf


def pooled_indices(
    shape: Sequence[int],
    source: Sequence[int],
    strides: Sequence[int],
    spans: Sequence[int],
    seed: int,
) -> list[int]:
    """For each pooled element, a flat index into `source` among the first `spans` of its stride."""
    check_computed(*shape)
    random, places = np.random.default_rng(seed), np.indices(shape)
    for place, stride, span in zip(places[2:], strides, spans):
        place[...] = place * stride + random.integers(span, size=shape)
    indices: list[int] = np.ravel(np.ravel_multi_index(tuple(places), tuple(source))).tolist()
    return indices


FUNCTIONS = {
    f.__name__: f for f in (same_padding, starts_in_padding, dilation_limit, pooled_indices)
}
