"""Evaluates one op for any format: the answer, its own bound, and the error it inherits."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from conformance.accuracy import bounds
from conformance.accuracy.bounds import Arithmetic, either
from conformance.accuracy.expected import (
    Answer,
    Expected,
    Terms,
    Tree,
    leaves,
    map_leaves,
    values_of,
)
from conformance.accuracy.inheritance import inherit_errors
from conformance.accuracy.models import ERROR_MODELS, REORDERED, ErrorModel, Run
from conformance.dtypes import Array, DType, as_wide, dtype_of, widen


class Operation(Struct, frozen=True):
    compute: Callable[[Sequence[Any]], Sequence[Any]]
    """From inputs to outputs, each an array, an `Answer`, a list or map of them, or None."""
    accuracy: str | None
    output_dtypes: Sequence[DType | None]
    arithmetic: Arithmetic
    operands: Sequence[bool]
    """For each input, whether it has the type variable of the result, unlike an axis or index."""


def given(value: Any, arithmetic: Arithmetic) -> Tree:
    """An input or a constant."""
    if isinstance(value, np.ndarray):
        return _as_held(Expected(value, signed_zeros=True), arithmetic)
    tree: Tree = map_leaves(lambda leaf: given(np.asarray(leaf), arithmetic), value)
    return tree


def _as_held(exact: Expected, arithmetic: Arithmetic) -> Expected:
    """An exact value, which the backend may round if it computes in a lower precision."""
    if arithmetic.precision is None or not arithmetic.lowers(dtype := dtype_of(exact.value)):
        return exact
    centre, storage = widen(exact.value), arithmetic.storage(dtype)
    held = centre.astype(arithmetic.held_in(dtype).numpy).astype(np.float64)
    error = arithmetic.epsilon(dtype) * np.abs(centre) + bounds.underflow(storage)
    allowed = np.where((held != centre) & np.isfinite(centre), error, 0.0)
    lost = np.isfinite(centre) & (
        (np.abs(centre) > storage.max) | ((held == 0) & (centre != 0) & (storage is not dtype))
    )
    return replace(exact, centre=centre, allowed=allowed, undefined=either(exact.undefined, lost))


def evaluate(operation: Operation, operands: Sequence[Tree]) -> list[Tree]:
    inputs = list(operands)
    model = ERROR_MODELS[operation.accuracy or "exact"]
    if operation.arithmetic.fused and model.kind == "rounded":
        model = REORDERED
    tensors: list[Expected] = list(leaves(inputs))
    # Where nothing is computed, the dtype may be the meaning.
    arguments = map_leaves(_wide_value, inputs) if model.terms else values_of(inputs)
    results = _answers(operation.compute(arguments))
    answers: list[Answer] = list(leaves(results))
    run = Run(arguments, answers, lambda other: list(leaves(_answers(operation.compute(other)))))
    dtypes = [
        answer.dtype or declared or dtype_of(answer.value)
        for result, declared in zip(results, [*operation.output_dtypes, *[None] * len(results)])
        for answer in leaves(result)
    ]
    outputs = _apply_model(model, run, dtypes, tensors, operation)
    outputs = inherit_errors(outputs, inputs, tensors, run, model)
    if operation.arithmetic.fused and model.terms:
        outputs = [bounds.without_overflow(output, operation.arithmetic) for output in outputs]
    if operation.accuracy is None or not all(tensor.bounded for tensor in tensors):
        outputs = [replace(output, bounded=False) for output in outputs]
    trees: list[Tree] = map_leaves(partial(next, iter(outputs)), results)
    return trees


def _wide_value(tensor: Expected) -> Array:
    return widen(tensor.value)


def _as_answer(result: Any) -> Answer:
    if not isinstance(result, Answer):
        return Answer(np.asarray(result))
    if isinstance(result.value, np.ndarray):
        return result
    return replace(result, value=np.asarray(result.value))


def _answers(results: Sequence[Any]) -> list[Any]:
    answers: list[Any] = map_leaves(_as_answer, list(results))
    return answers


def _apply_model(
    model: ErrorModel,
    run: Run,
    dtypes: Sequence[DType],
    inputs: Sequence[Expected],
    operation: Operation,
) -> list[Expected]:
    arithmetic = operation.arithmetic
    modelled: list[Terms] = []
    outputs = []
    for position, (answer, dtype) in enumerate(zip(run.answers, dtypes)):
        if answer.between is not None:
            expected = bounds.interval(answer.value.astype(dtype.numpy), *answer.between)
        elif answer.error is not None and dtype.inexact and not answer.verify:
            expected = bounds.within(as_wide(answer.value), answer.error, dtype, arithmetic)
        elif answer.verify or not dtype.inexact or not (model.terms or answer.terms):
            value = answer.value.astype(dtype.numpy, copy=False)
            overflow = None
            if dtype.kind == "int" and model.terms and not answer.verify:
                overflow = _integer_overflow(run, position, dtype, model, operation.operands)
            expected = Expected(
                value, undefined=overflow, signed_zeros=model.kind == "moved", verify=answer.verify
            )
            expected = _as_held(expected, arithmetic)
        elif model.kind == "rounded" and not answer.terms and not arithmetic.lowers(dtype):
            expected = bounds.correctly_rounded(as_wide(answer.value), dtype)
        elif answer.undefined is True:
            expected = Expected(answer.value.astype(dtype.numpy))
        else:
            if not answer.terms and not modelled and model.terms:
                modelled = model.terms(run)
            # An 8-bit float is a way to store numbers: nothing is computed in it.
            operand_types = [dtype_of(tensor.value) for tensor in inputs]
            floats = [other for other in operand_types if other.inexact and other.bits >= 16]
            working = max([dtype, *floats], key=arithmetic.epsilon)
            terms = answer.terms or modelled[position]
            expected = bounds.bounded(as_wide(answer.value), terms, dtype, working, arithmetic)
        if answer.undefined is not None or expected.undefined is not None:
            expected = bounds.with_undefined(expected, answer.undefined)
        if answer.other_shape is not None:
            expected = replace(expected, other_shape=answer.other_shape)
        outputs.append(expected)
    return outputs


def _integer_overflow(
    run: Run, position: int, dtype: DType, model: ErrorModel, tied: Sequence[bool]
) -> Array | None:
    """Where integer arithmetic leaves its type, found by doing it again in float64."""
    answer = run.answers[position]
    if answer.undefined is not None or answer.dtype is not None:
        return None  # the reference has decided
    operands = [is_tied and isinstance(x, np.ndarray) for x, is_tied in zip(run.inputs, tied)]
    if not any(operands) or (position and run.answers[0].value.dtype != answer.value.dtype):
        return None  # an index or a count
    floats = [x.astype(np.float64) if chosen else x for x, chosen in zip(run.inputs, operands)]
    if model.shape == "sum":
        floats = [np.abs(x) if chosen else x for x, chosen in zip(floats, operands)]
    result = run.rerun(floats)[position]
    if model is ERROR_MODELS["mean"] and answer.count is not None:
        result = result * answer.count
    margin = bounds.integer_margin(dtype)
    outside = ~((result >= dtype.min * margin) & (result <= dtype.max * margin))
    if dtype.bits == 64 and dtype.min == 0:
        outside |= np.abs(result - answer.value.astype(np.float64)) > 2.0**62
    return either(None, outside)
