"""Ops that draw at random. No seed fixes their values, so they are judged by counting events."""

import math
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from conformance.accuracy.bounds import bounded, underflow
from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import DTYPES, Array, DType
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.onnx.types import DTYPE_OF_CODE

_FLOAT32 = DTYPES["float32"]
_FALSE_ALARM = 1e-13
"""For each call of `_miscount`. A check makes at most two."""
_NORMAL_REACH = 10
"""In deviations. One of 2^27 draws lies beyond it with a chance of 2e-15."""
_NORMAL_MARKS = np.array([-_NORMAL_REACH, *np.linspace(-6, 6, 49), _NORMAL_REACH])
_BANDS = 16
_UNIFORM_MARKS = np.linspace(0, 1, 2 * _BANDS + 1)
_SEED = np.random.SeedSequence(0)


def _generator() -> np.random.Generator:
    return np.random.default_rng(_SEED)


def _grain(dtype: DType) -> float:
    """How far a chance may be off, since the uniform numbers behind it have finitely many bits."""
    return max(dtype.epsilon, _FLOAT32.epsilon)


def _miscount(
    hits: Array, trials: Array | int, low: Array, high: Array, event: Callable[[int], str]
) -> str | None:
    """The first event whose hits cannot come from a mean chance between `low` and `high`.

    By Hoeffding's first theorem, the share of hits among n independent trials passes q with a
    chance of at most exp(-n KL(q, p)), where p is the mean of their chances.
    """
    hits, trials, low, high = np.broadcast_arrays(hits, trials, low, high)
    share = hits / np.maximum(trials, 1)
    chance = np.clip(np.clip(share, low, high), 0, 1)
    with np.errstate(all="ignore"):
        surprise = np.where(hits > 0, hits * np.log(share / chance), 0.0) + np.where(
            hits < trials, (trials - hits) * np.log((1 - share) / (1 - chance)), 0.0
        )
    for i in np.flatnonzero(surprise > math.log(2 * max(hits.size, 1) / _FALSE_ALARM)):
        expected = trials[i] * np.clip((low[i] + high[i]) / 2, 0, 1)
        return f"{hits[i]:.0f} of {trials[i]} {event(int(i))}, expected about {expected:.0f}"
    return None


def _first_wrong(wrong: Array, actual: Array, wanted: str) -> str | None:
    for position in np.flatnonzero(wrong):
        index = [int(i) for i in np.unravel_index(position, actual.shape)]
        return f"at {index}: got {float(actual.flat[position])!r}, expected {wanted}"
    return None


def _output_dtype(call: Call) -> DType:
    return DTYPE_OF_CODE[call.get("dtype")] if call.get("dtype") else call.dtype(0)


def _continuous(
    call: Call,
    origin: float,
    scale: float,
    draw: Callable[[Any], Array],
    marks: Array,
    cumulative: Callable[[Array], Array],
    grain: float = 0.0,
) -> Answer:
    """origin + scale z, where z lies between the first and last of `marks`."""
    dtype = _output_dtype(call)
    value = origin + scale * np.asarray(
        draw(call.inputs[0].shape if call.inputs else call.get("shape"))
    )
    limits = origin + scale * marks
    if limits[0] == limits[-1]:
        return Answer(value, dtype)
    # The attributes are float32, and each step may round to the output's type.
    epsilon = max(call.arithmetic.epsilon(dtype), _FLOAT32.epsilon)
    slack = epsilon * (abs(origin) + 2 * scale * np.abs(marks)) + underflow(dtype) * (limits != 0)
    low, high = (cumulative(marks + side * slack / scale) + side * grain for side in (-1, 1))

    def verify(actual: Array, _: Mapping[str, Any]) -> str | None:
        wide = actual.astype(np.float64)
        inside = (wide >= limits[0] - slack[0]) & (wide <= limits[-1] + slack[-1])
        hits = np.searchsorted(np.sort(wide, None), limits[1:-1], "right")
        return _first_wrong(
            ~inside, wide, f"a number from {limits[0]:.6g} to {limits[-1]:.6g}"
        ) or _miscount(
            hits, wide.size, low[1:-1], high[1:-1], lambda i: f"are at most {limits[i + 1]:.6g}"
        )

    return Answer(value, dtype, verify=verify)


def _normal_cumulative(z: Array) -> Array:
    return np.array([math.erfc(-number / math.sqrt(2)) / 2 for number in z.tolist()])


@reference("RandomNormal", "RandomNormalLike")
def random_normal(call: Call, *_: Array) -> Answer:
    draw, marks = _generator().standard_normal, _NORMAL_MARKS
    return _continuous(call, call.get("mean"), call.get("scale"), draw, marks, _normal_cumulative)


@reference("RandomUniform", "RandomUniformLike")
def random_uniform(call: Call, *_: Array) -> Answer:
    low, high, marks = call.get("low"), call.get("high"), _UNIFORM_MARKS
    grain = _grain(_output_dtype(call))
    return _continuous(call, low, high - low, _generator().random, marks, np.asarray, grain)


@reference("Bernoulli")
def bernoulli(call: Call, x: Array) -> Answer:
    chances, dtype, grain = x.astype(np.float64), _output_dtype(call), _grain(call.dtype(0))
    value = np.asarray(_generator().random(x.shape) < chances)
    certain = (chances == 0) | (chances == 1)
    if certain.all():
        return Answer(value, dtype)
    # Counted in bands of like chances, so that errors of opposite sign cannot cancel.
    bands = np.clip(chances[~certain] * _BANDS, 0, _BANDS - 1).astype(np.intp)

    def totals(weights: Array) -> Array:
        by_band = np.bincount(bands, weights[~certain], _BANDS)
        return np.append(by_band, by_band.sum())

    trials = totals(np.ones(x.shape)).astype(np.int64)
    mean = totals(chances) / np.maximum(trials, 1)

    def verify(actual: Array, _: Mapping[str, Any]) -> str | None:
        ones = actual.astype(np.float64)
        return (
            _first_wrong((ones != 0) & (ones != 1), ones, "0 or 1")
            or _first_wrong(certain & (ones != chances), ones, "the certain outcome")
            or _miscount(
                totals(ones),
                trials,
                mean - grain,
                mean + grain,
                lambda i: f"elements with a mean chance of {mean[i]:.3g} are 1",
            )
        )

    return Answer(value, dtype, verify=verify)


@reference("Multinomial")
def multinomial(call: Call, x: Array) -> Answer:
    logits, size, dtype = x.astype(np.float64), call.get("sample_size"), call.dtype(0)
    (batch, classes), top = logits.shape, logits.max(1, keepdims=True)
    chances = np.exp(logits - top)
    chances /= chances.sum(1, keepdims=True)
    possible, rows = logits > -np.inf, np.arange(batch)[:, None]
    # With each row moved up by its index, one search serves them all.
    edges = (np.minimum(chances.cumsum(1), 1) + rows).ravel()
    value = np.searchsorted(edges, _generator().random((batch, size)) + rows) - classes * rows
    if (possible.sum(1) == 1).all():
        return Answer(value, _output_dtype(call))
    terms = Terms(
        chances * np.where(possible, 1 + np.abs(logits) + np.abs(top), 0), chances, classes
    )
    error = bounded(chances, terms, dtype, dtype, call.arithmetic).allowed
    assert error is not None
    order = np.argsort(-chances, 1)

    def events(table: Array, over_rows: Callable[..., Array]) -> Array:
        """Each class of each row, and each place in order of chance, for rows with few samples."""
        return np.append(table, over_rows(np.take_along_axis(table, order, 1), 0))

    def event(i: int) -> str:
        row, column = divmod(i, classes)
        if row < batch:
            return f"samples of row {row} are class {column}"
        return f"samples are their row's class number {column + 1} in order of chance"

    def verify(actual: Array, _: Mapping[str, Any]) -> str | None:
        known = (actual >= 0) & (actual < classes)
        drawable = known & np.take_along_axis(possible, np.where(known, actual, 0), 1)
        if wrong := _first_wrong(~drawable, actual, f"a possible one of {classes} classes"):
            return wrong
        counts = np.bincount((actual + classes * rows).ravel(), minlength=x.size).reshape(x.shape)
        trials = events(np.full(x.shape, size), np.sum)
        low, high = (events(chances + side * (error + _grain(dtype)), np.mean) for side in (-1, 1))
        return _miscount(events(counts, np.sum), trials, low, high, event)

    return Answer(value, _output_dtype(call), verify=verify)


@reference("Dropout")
def dropout(
    call: Call, x: Array, ratio: Array | None, training_mode: Array | None
) -> tuple[Answer, Answer]:
    ones = np.ones(x.shape, bool)
    share = call.get("ratio", 0.5) if ratio is None else ratio.astype(np.float64).item()
    # Versions 7 and 10 leave the mode to the runtime, which is asked only for inference.
    training = not call.get("is_test", 1) or (training_mode is not None and training_mode.item())
    if not training or share == 0:
        return Answer(x), Answer(ones, undefined=call.version < 12 and not training)
    if not 0 < share < 1:
        raise ValueError(f"the ratio {share} is not in [0, 1)")
    if ratio is None and call.version in (12, 13):
        # The text calls this both "a simple copy" and a ratio of 0.5.
        return Answer(x, undefined=True), Answer(ones, undefined=True)
    return _dropped(call, x, share)


def _dropped(call: Call, x: Array, ratio: float) -> tuple[Answer, Answer]:
    dtype, scaled = call.dtype(0), x.astype(np.float64) / (1 - ratio)
    computed = [each for each in call.dtypes if each and each.inexact and each.bits >= 16]
    working = max(computed, key=call.arithmetic.epsilon, default=_FLOAT32)
    if dtype.bits < 16 or call.version < 12:
        working = max(working, _FLOAT32, key=call.arithmetic.epsilon)
    # A ratio that is rounded to the working type moves 1 - ratio by more than one rounding.
    terms = Terms(np.abs(scaled) / (1 - ratio))
    error = bounded(scaled, terms, dtype, working, call.arithmetic).allowed
    assert error is not None
    allowed = np.where(np.isfinite(scaled), error + dtype.epsilon / 2 * np.abs(scaled), 0.0)
    in_range = np.abs(scaled) + allowed < call.arithmetic.storage(dtype).max
    telling = in_range & (np.abs(scaled) > allowed)
    kept = _generator().random(x.shape) >= ratio
    mask_name = [*call.output_names, ""][1]

    def miscounted(dropped: Array) -> str | None:
        low, high = ratio + _grain(working) * np.array([[-1], [1]])
        return _miscount(dropped.sum(), dropped.size, low, high, lambda _: "are dropped")

    def verify_output(actual: Array, outputs: Mapping[str, Any]) -> str | None:
        y = actual.astype(np.float64)
        # An infinity times a mask of 0 is NaN, and a product that overflows may saturate.
        as_dropped = (y == 0) | (~in_range & np.isnan(y))
        beyond = ~in_range & ~(y * np.sign(scaled) < call.arithmetic.storage(dtype).max / 2)
        as_kept = (np.abs(y - scaled) <= allowed) | beyond
        wanted, right = f"0 or the input over {1 - ratio:.6g}", as_dropped | as_kept
        if mask_name in outputs:
            mask = outputs[mask_name].astype(bool)
            wanted, right = f"{wanted}, as the mask says", np.where(mask, as_kept, as_dropped)
        return _first_wrong(~right, y, wanted) or miscounted(y[telling] == 0)

    def verify_mask(actual: Array, _: Mapping[str, Any]) -> str | None:
        mask = actual.astype(np.float64)
        return _first_wrong((mask != 0) & (mask != 1), mask, "0 or 1") or miscounted(mask == 0)

    value = np.where(kept, scaled, 0.0)
    return Answer(value, dtype, verify=verify_output), Answer(kept, verify=verify_mask)
