"""Carries the bounds of an op's inputs over to its outputs."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from msgspec.structs import replace

from conformance.accuracy.bounds import UNDERFLOWS, interval, underflow, with_undefined
from conformance.accuracy.expected import Answer, Expected, Tree, map_leaves
from conformance.accuracy.models import ErrorModel, Run
from conformance.dtypes import Array, as_wide, dtype_of, widen

# The side of its bound to which each input moves, for even and odd inputs. None is at random.
_SIDES = ((1, 1), (-1, -1), (1, -1), (-1, 1), None, None)
_STAND_INS = (np.inf, -np.inf, np.nan, 0.0, 1.0, -1.0)
_MARGIN_FOR_A_SAMPLE = 2
"""Where an output depends on many inputs, a few trials fall short of the worst case."""


def inherit_errors(
    outputs: list[Expected],
    inputs: Sequence[Tree],
    tensors: Sequence[Expected],
    run: Run,
    model: ErrorModel,
) -> list[Expected]:
    """Widen the bounds by how far the outputs move when the inputs move within theirs.

    `tensors` are the leaves of `inputs`.
    """
    if [t for t in tensors if not t.signed_zeros and t.value.dtype.kind not in "biuO"]:
        outputs = [replace(o, signed_zeros=False) if o.signed_zeros else o for o in outputs]
    if not any(map(_is_uncertain, tensors)):
        return outputs
    trials = _trials(inputs, tensors, run, model) if all(map(_can_move, tensors)) else None
    if trials is None:
        any_shape = any(t.any_shape or t.value.dtype.kind in "iu" for t in _uncertain(tensors))
        return [replace(with_undefined(o, True), any_shape=any_shape) for o in outputs]
    worst = _worst_of_sums(inputs, run) if model.shape == "sum" else [0.0] * len(outputs)
    margin = _MARGIN_FOR_A_SAMPLE if model.shape == "other" else 1
    return [
        _widened(output, answer.value, others, least, margin)
        for output, answer, least, *others in zip(outputs, run.answers, worst, *trials)
    ]


def _is_uncertain(tensor: Expected) -> bool:
    return (
        tensor.undefined is not None
        or tensor.verify is not None
        or tensor.any_shape
        or (tensor.allowed is not None and bool(np.count_nonzero(tensor.allowed)))
    )


def _uncertain(tensors: Sequence[Expected]) -> list[Expected]:
    return list(filter(_is_uncertain, tensors))


def _can_move(tensor: Expected) -> bool:
    """Whether a few values can stand for all that the tensor may hold."""
    if tensor.verify or tensor.any_shape:
        return False
    return tensor.undefined is None or dtype_of(tensor.value).kind in ("float", "complex", "bool")


def _trials(
    inputs: Sequence[Tree], tensors: Sequence[Expected], run: Run, model: ErrorModel
) -> list[list[Answer]] | None:
    """The outputs for inputs at the edges of their bounds. None if the op refuses those."""
    used = 0
    places = {id(tensor): place for place, tensor in enumerate(_uncertain(tensors))}

    def next_signs(shape: tuple[int, ...]) -> Array:
        nonlocal used
        start, used = used, used + math.prod(shape)
        return _random_signs(used.bit_length())[start:used].reshape(shape)

    def moved(tensor: Expected, trial: int) -> Array:
        value = widen(tensor.value) if model.terms else tensor.value
        if id(tensor) not in places:
            return value
        sides = _SIDES[trial]
        sign = sides[places[id(tensor)] % 2] if sides else next_signs(value.shape)
        if value.dtype == bool:
            return np.where(tensor.undefined, np.greater(sign, 0), value)  # type: ignore[arg-type]
        rounded = as_wide(tensor.value)
        edge = rounded if tensor.centre is None else tensor.centre
        if tensor.allowed is not None:
            edge = np.where(np.isfinite(rounded), edge + sign * tensor.allowed, rounded)
        if tensor.undefined is not None:
            edge = np.where(tensor.undefined, _STAND_INS[trial], edge)
        return edge.astype(value.dtype)

    try:
        return [
            run.answer(map_leaves(lambda x, trial=trial: moved(x, trial), list(inputs)))  # type: ignore[misc]
            for trial in range(len(_SIDES))
        ]
    except Exception:
        return None


@cache
def _random_signs(bits: int) -> Array:
    """2^bits of them. A longer run begins with a shorter one."""
    return np.random.default_rng(0).choice((1, -1), 1 << bits).astype(np.int8)


def _worst_of_sums(inputs: Sequence[Tree], run: Run) -> Sequence[Array | float]:
    """With weights of both signs, errors that all lean one way would cancel in a trial."""

    def size(tensor: Expected, reach: int) -> Array:
        if not dtype_of(tensor.value).inexact:
            return tensor.value
        value = widen(tensor.value)
        error = 0.0 if tensor.allowed is None else np.nan_to_num(tensor.allowed, posinf=0)
        return np.asarray(np.abs(value) + reach * error, value.dtype)

    near, far = (
        run.rerun(map_leaves(lambda x, reach=reach: size(x, reach), list(inputs)))  # type: ignore[misc]
        for reach in (0, 1)
    )
    return [np.nan_to_num(np.abs(as_wide(b) - as_wide(a)), posinf=0) for a, b in zip(near, far)]


def _widened(
    output: Expected, answer: Array, trials: Sequence[Answer], least: Array | float, margin: int
) -> Expected:
    others = [trial.value for trial in trials]
    if any(other.shape != answer.shape for other in others):
        return replace(with_undefined(output, True), any_shape=True)
    for trial in trials:
        output = with_undefined(output, trial.undefined)
    if output.verify:
        return with_undefined(replace(output, verify=None), True)
    dtype = dtype_of(output.value)
    if dtype.kind == "int" and dtype.bits <= 16:
        return _between_trials(output, others)
    if not dtype.inexact:
        return with_undefined(output, np.any([other != answer for other in others], axis=0))
    answer = as_wide(answer)
    shift, reach = _middle_and_reach(answer, others)
    inherited = np.maximum(margin * reach, least)
    centre = answer if output.centre is None else output.centre
    centre = np.asarray(centre + np.where(np.isfinite(shift), shift, 0))
    allowed = inherited
    if output.allowed is not None:
        # Other inputs round another way, so even a correctly rounded op may be half a step off.
        step = np.where(inherited > 0, dtype.epsilon / 2 * (np.abs(centre) + inherited), 0.0)
        allowed = output.allowed + inherited + step
    resolution = max(output.resolution, UNDERFLOWS * underflow(dtype))
    output = replace(output, centre=centre, allowed=np.asarray(allowed), resolution=resolution)
    return with_undefined(output, ~np.isfinite(inherited))


def _middle_and_reach(answer: Array, others: Sequence[Array]) -> tuple[Array, Array]:
    """Of the moves from the answer to the others. In place, since all of them are held at once."""
    moves = np.array([answer, *others], answer.dtype)
    still = (moves == answer) | (np.isnan(moves) & np.isnan(answer))
    moves -= answer
    moves[still] = 0
    middle = moves.real.min(axis=0) / 2 + moves.real.max(axis=0) / 2
    moves -= middle
    return middle, np.abs(moves, out=moves).real.max(axis=0)


def _between_trials(output: Expected, others: Sequence[Array]) -> Expected:
    """Quantized values: all from the least to the greatest is right, and can be carried on."""
    centre = as_wide(output.value) if output.centre is None else output.centre
    own = 0.0 if output.allowed is None else output.allowed
    ends = np.array([centre - own, centre + own, *map(as_wide, others)])
    between = interval(output.value, ends.min(axis=0), ends.max(axis=0))
    return with_undefined(between, output.undefined)
