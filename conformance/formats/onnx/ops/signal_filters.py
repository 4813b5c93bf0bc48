"""Window functions and the mel filter bank, which are made from a few numbers."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import DTYPES, Array
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.onnx.types import DTYPE_OF_CODE

_FLOAT32 = DTYPES["float32"]
_MEL_BREAK_HERTZ = 700


def _cosine_weights(call: Call) -> tuple[float, ...]:
    if call.op == "HammingWindow":
        # Before they were attributes, the coefficients were these fractions.
        return call.get("alpha", 25 / 46), -call.get("beta", 21 / 46)
    return (0.5, -0.5) if call.op == "HannWindow" else (0.42, -0.5, 0.08)


@reference("BlackmanWindow", "HammingWindow", "HannWindow")
def cosine_window(call: Call, size: Array) -> Answer:
    length, dtype = size.item(), DTYPE_OF_CODE[call.get("output_datatype")]
    period = length if call.get("periodic") else length - 1
    weights = np.array(_cosine_weights(call))
    angles = np.outer(np.arange(length), np.arange(len(weights))) * 2 * np.pi / period
    y = np.cos(angles) @ weights
    magnitude = (1 + np.abs(angles * np.sin(angles))) @ np.abs(weights)
    # The functions that define these ops compute in float32, whatever they then cast to.
    error = 8 * call.arithmetic.epsilon(_FLOAT32) * magnitude
    if dtype.kind == "int":
        low, high = np.trunc(y - error), np.trunc(y + error)
        fits = (low >= dtype.min) & (high <= dtype.max)
        return Answer(np.trunc(y), dtype, between=(low, high), undefined=~fits)
    if dtype is not _FLOAT32:
        # The same error, in the units of this type's bound, beside the rounding of the cast.
        magnitude = np.abs(y) + error / ((16 if dtype.bits == 64 else 2) * dtype.epsilon)
    return Answer(y, dtype, terms=Terms(magnitude), undefined=period == 0)


def _ramp(position: Array, zero: Array, one: Array) -> Array:
    """From 0 at `zero` up to 1 at `one`; a step at `one` if there is no room to rise."""
    rising = (position - zero) / np.where(one > zero, one - zero, np.inf)
    return np.where(position >= one, 1.0, np.maximum(rising, 0.0))


def _triangles(bins: Array, rising: Array, falling: Array) -> Array:
    """A column for each band. Its two sides take their corners from separate lists."""
    column = bins[:, None]
    up = _ramp(column, rising[:-2], rising[1:-1])
    return np.asarray(np.minimum(up, _ramp(-column, -falling[2:], -falling[1:-1])))


@reference("MelWeightMatrix")
def mel_weight_matrix(call: Call, *inputs: Array) -> Answer:
    """The text does not say how corners meet bins, so a result is judged by an envelope."""
    bands, dft_length, sample_rate, lower, upper = (value.item() for value in inputs)
    dtype = DTYPE_OF_CODE[call.get("output_datatype")]
    rounding = 8 * call.arithmetic.epsilon(dtype) if dtype.inexact else 0.0
    bins = np.arange(dft_length // 2 + 1.0)
    # All in bins. Equal steps in mel are equal ratios of the frequency plus this offset.
    per_hertz = dft_length / sample_rate
    offset = _MEL_BREAK_HERTZ * per_hertz
    first, last = lower * per_hertz + offset, upper * per_hertz + offset

    def corners(steps: int) -> Array:
        return np.asarray(first * (last / first) ** (np.arange(bands + 2) / steps) - offset)

    def in_mel(positions: Array) -> Array:
        return np.asarray(np.log(np.maximum(positions + offset, offset / 1024)))

    def strays(weights: Array, exact: Array) -> Array:
        # A corner may move to a neighbouring bin, and a side may be straight in hertz or in mel.
        reach = 1 + 16 * call.arithmetic.epsilon(call.dtype(3)) * (exact + offset)
        early, late = exact - reach, exact + reach
        scales: tuple[Callable[[Array], Array], ...] = (np.asarray, in_mel)
        least = np.minimum(*(_triangles(f(bins), f(late), f(early)) for f in scales))
        most = np.maximum(*(_triangles(f(bins), f(early), f(late)) for f in scales))
        if dtype.kind == "int":
            return np.argwhere((weights < np.floor(least)) | (weights > most))
        return np.argwhere(
            ~((weights >= least * (1 - rounding)) & (weights <= most * (1 + rounding)))
        )

    def verify(actual: Array, _: Mapping[str, Any]) -> str | None:
        weights = actual.astype(np.float64)
        peaks = weights.max(0)
        if (flat := np.flatnonzero(~(np.abs(peaks - 1) <= rounding))).size:
            return f"band {flat[0]} has a peak of {peaks[flat[0]]}, not of 1"
        # By the text the last band ends at the upper edge; in ONNX's own test, one step below it.
        wrong = min((strays(weights, corners(bands + more)) for more in (1, 2)), key=len)
        if not len(wrong):
            return None
        at, band = wrong[0]
        example = f"band {band} has {weights[at, band]} in bin {at}"
        return f"{len(wrong)} weights are off their triangles: {example}"

    snapped = np.minimum(np.rint(corners(bands + 1)), bins[-1])
    return Answer(_triangles(bins, snapped, snapped), dtype, verify=verify)
