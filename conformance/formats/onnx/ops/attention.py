"""Scaled dot-product attention. Each step takes and gives values with their absolute errors."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from conformance.accuracy.bounds import either
from conformance.accuracy.expected import Answer, Expected, Tree, leaves
from conformance.dtypes import DTYPES, Array, DType, widen
from conformance.formats.blocks import blocks
from conformance.formats.onnx.registry import Call, RunBody, carrier, reference
from conformance.formats.onnx.types import DTYPE_OF_CODE
from conformance.formats.roundoff import Inexact, Roundoff, copied, exact, roundoff, within

_AFTER_SOFTMAX = 3
_LEAST_QUERIES = 64
"""With fewer in a block, most of its time goes on the keys and values."""
_Index = tuple[slice, ...]
_Stage = Callable[[_Index, _Index], Inexact]
"""Works out one of the blocks that `_query_blocks` gives."""


def split_heads(packed: Array, heads: int) -> Array:
    """From [batch, length, heads * width] to [batch, heads, length, width]."""
    batch, length, hidden = packed.shape
    return packed.reshape(batch, length, heads, hidden // heads).swapaxes(1, 2)


def join_heads(split: Array) -> Array:
    batch, heads, length, width = split.shape
    return split.swapaxes(1, 2).reshape(batch, length, heads * width)


def _group_size(heads: int, shared: int) -> int:
    if heads % shared:
        raise ValueError(f"{heads} query heads cannot share {shared} key heads")
    return heads // shared


def _query_blocks(query: Array, key: Array) -> Iterator[tuple[_Index, _Index]]:
    """Some of the queries, and the keys and values that serve them."""
    (batch, heads, queries, _), (_, shared, keys, _) = query.shape, key.shape
    group = _group_size(heads, shared)
    for entries, served, rows in blocks((batch, shared, queries), group * keys, _LEAST_QUERIES):
        yield (entries, slice(served.start * group, served.stop * group), rows), (entries, served)


def _grouped_product(left: Array, right: Array) -> Array:
    """Each head of `right` serves a group of adjacent heads of `left`."""
    (batch, heads, rows, inner), shared = left.shape, right.shape[1]
    product = left.reshape(batch, shared, _group_size(heads, shared) * rows, inner) @ right
    return np.asarray(product.reshape(batch, heads, rows, right.shape[-1]))


def _size(values: Array) -> Array:
    """Absolute values to scale errors by. A masked score of -inf is exact."""
    return np.where(values == -np.inf, 0, np.abs(values))


def _scores(call: Call, query: Inexact, key: Inexact, errors: Roundoff) -> Inexact:
    width = query.value.shape[-1]
    scale = call.get("scale", 1 / math.sqrt(width))

    def product(left: Array, right: Array) -> Array:
        return _grouped_product(left, right.swapaxes(2, 3))

    scores = scale * product(query.value, key.value)
    q, k = np.abs(query.value), np.abs(key.value)
    # Both operands are multiplied by the rounded root of the scale, and are rounded again.
    root, share = math.sqrt(abs(scale)), 2 * (errors.step - errors.wide) + errors.wide
    q_error = abs(scale) * (query.error + (share + width * errors.per_term) * q)
    error = product(q_error + root * errors.floor, k + key.error)
    error += product(q, abs(scale) * key.error + root * errors.floor)
    # The op's function takes that root in float32, whatever the type.
    inexact_root = 0 if float(np.float32(root)) == root else 3 * DTYPES["float32"].epsilon
    error += (3 * errors.step + inexact_root) * np.abs(scores) + errors.floor
    # The scale may as well be applied last.
    may_overflow = ~(max(abs(scale), 1) * product(q, k) < errors.limit)
    return Inexact(scores, np.where(may_overflow, np.nan, error))


def _softmax(scores: Inexact, errors: Roundoff) -> Inexact:
    """Along the keys. A row that is all -inf gives zeros."""
    top = scores.value.max(-1, keepdims=True, initial=-np.inf)
    empty = top == -np.inf
    shifted = scores.value - np.where(empty, 0, top)
    powers = np.exp(shifted)
    total = powers.sum(-1, keepdims=True) + empty
    p = powers / total
    shift = scores.error + errors.step * _size(shifted) + errors.wide * _size(top)
    # If each score moves by `shift`, each power moves by at most this share of their new total.
    least_total = np.exp(shifted - shift).sum(-1, keepdims=True) + empty
    moved = (np.exp(shifted + shift) * -np.expm1(-shift)) / least_total
    inherited = moved * (1 - p) + p * (moved.sum(-1, keepdims=True) - moved)
    own = (4 * errors.step + scores.value.shape[-1] * errors.per_term) * p
    own += errors.floor * (shifted > -np.inf)
    return Inexact(p, np.where(_size(top) < errors.limit, np.abs(inherited) + own, np.nan))


def _rounded(x: Inexact, errors: Roundoff) -> Inexact:
    nonzero = (x.value != 0) | (x.error > 0)
    return Inexact(x.value, x.error + errors.step * _size(x.value) + errors.floor * nonzero)


def _weighted(weights: Inexact, values: Inexact, errors: Roundoff) -> Inexact:
    w, v = np.abs(weights.value), np.abs(values.value)
    summing = w.shape[-1] * errors.per_term * w
    error = _grouped_product(_rounded(weights, errors).error + summing, v + values.error)
    error += _grouped_product(w, values.error)
    # Kernels that work in blocks divide last, so until then each weight may be 1.
    reach = _grouped_product(np.maximum(w, 1), v)
    result = _grouped_product(weights.value, values.value)
    return Inexact(result, np.where(reach < errors.limit, error, np.nan))


def _softmax_dtype(call: Call, default: DType) -> DType:
    code = call.get("softmax_precision")
    return default if code is None else DTYPE_OF_CODE[code]


def _bias(
    call: Call, mask: Array | None, queries: int, keys: int, past: int, valid: Array | None
) -> Array:
    """What is added to the scores: the mask, and -inf for each key that a query cannot see."""
    key = np.arange(keys)
    position = np.arange(queries)[:, None] + (past if valid is None else valid - queries)
    seen = key < (keys if valid is None else valid)
    if call.get("is_causal"):
        seen = seen & (key <= position)
    if (left := call.get("left_window_size", -1)) >= 0:
        seen = seen & (position - key <= left)
    if (right := call.get("right_window_size", -1)) >= 0:
        seen = seen & (key - position <= right)
    if mask is None:
        return np.where(seen, 0.0, -np.inf)
    added = np.where(mask, 0.0, -np.inf) if mask.dtype == bool else mask.astype(np.float64)
    if call.version >= 24 and added.ndim:
        missing = np.full((*added.shape[:-1], keys - added.shape[-1]), -np.inf)
        added = np.concatenate([added, missing], -1)
    return np.where(seen, added, -np.inf)


def _attended(
    call: Call, query: Array, key: Array, value: Array, bias: Array, rounds_bias: bool
) -> tuple[Inexact, Inexact]:
    """The result, and the stage that `qk_matmul_output_mode` names."""
    dtype = call.dtype()
    errors = roundoff(call.arithmetic, dtype)
    capped = scores = _scores(call, exact(query), exact(key), errors)
    if cap := call.get("softcap"):
        bent = scores.through(lambda score: cap * np.tanh(score / cap))
        own = 4 * errors.step * np.abs(bent.value) + abs(cap) * (errors.wide + errors.floor)
        capped = Inexact(bent.value, bent.error + own)
    biased = Inexact(capped.value + bias, capped.error)
    if rounds_bias:
        biased = _rounded(biased, errors)

    precision = _softmax_dtype(call, dtype)
    softmax_errors = roundoff(call.arithmetic, dtype, precision)
    logits = biased if precision is dtype else _rounded(biased, softmax_errors)
    weights = _softmax(logits, softmax_errors)
    mixed = roundoff(call.arithmetic, dtype, call.dtype(2))
    values = exact(value) if call.dtype(2) is dtype else _rounded(exact(value), mixed)
    y = _weighted(weights, values, mixed)
    if call.dtype(2) is not dtype:
        y = _rounded(y, mixed)
    return y, (scores, capped, biased, weights)[call.get("qk_matmul_output_mode")]


@reference("Attention")
def attention(
    call: Call,
    query: Array,
    key: Array,
    value: Array,
    mask: Array | None,
    past_key: Array | None,
    past_value: Array | None,
    lengths: Array | None,
) -> tuple[Answer, ...]:
    packed, dtype = query.ndim == 3, call.dtype()
    if packed:
        query = split_heads(query, call.get("q_num_heads"))
        key, value = (split_heads(x, call.get("kv_num_heads")) for x in (key, value))
    past = 0 if past_key is None else past_key.shape[2]
    if past_key is not None and past_value is not None:
        key, value = np.concatenate([past_key, key], 2), np.concatenate([past_value, value], 2)
    elif past_key is not None or past_value is not None:
        raise ValueError("past_key and past_value go together")
    valid = None if lengths is None else lengths.reshape(-1, 1, 1, 1)
    queries, keys = query.shape[2], key.shape[2]
    shape = *query.shape[:3], keys
    bias = np.broadcast_to(_bias(call, mask, queries, keys, past, valid), shape)
    rounds_bias, shows = mask is not None and mask.dtype != bool, len(call.output_names) > 3

    # Each holds values, and then their errors.
    y, shown = np.empty((2, *shape[:3], value.shape[3])), np.empty((2, *shape) if shows else 0)
    for part, memory in _query_blocks(query, key):
        operands = query[part], key[memory], value[memory], bias[part]
        result, stage = _attended(call, *operands, rounds_bias)
        y[:, *part] = result.value, result.error
        if shows:
            shown[:, *part] = stage.value, stage.error

    y_value, y_error = map(join_heads, y) if packed else y
    outputs = within(call, y_value, y_error, dtype), copied(key), copied(value)
    if not shows:
        return outputs
    if valid is not None and call.get("qk_matmul_output_mode") != _AFTER_SOFTMAX:
        # Padding is declared so that its scores need not be computed.
        shown[1] = np.where(np.arange(keys) < valid, shown[1], np.nan)
    return *outputs, within(call, shown[0], shown[1], dtype)


def _part_of(tensor: Expected, part: _Index) -> Inexact:
    def cut(array: Array) -> Array:
        return np.broadcast_to(array, tensor.value.shape)[part]

    value = widen(tensor.value[part]) if tensor.centre is None else cut(tensor.centre)
    error = np.where(value == -np.inf, 0.0, 0 if tensor.allowed is None else cut(tensor.allowed))
    if tensor.undefined is not None:
        error = np.where(cut(tensor.undefined), np.nan, error)
    return Inexact(value, error)


@carrier("FlexAttention")
def flex_attention(call: Call, run_body: RunBody) -> list[Tree]:
    dtype = call.dtype()
    precision = _softmax_dtype(call, DTYPES["float64" if dtype.bits == 64 else "float32"])
    errors, softmax_errors = (roundoff(call.arithmetic, type) for type in (dtype, precision))
    mixed = roundoff(call.arithmetic, dtype, precision)
    query, key, value = sources = list[Expected](call.inputs)

    def whole(stage: _Stage, width: int, type: DType) -> Expected:
        held, shape = roundoff(call.arithmetic, type), (*query.value.shape[:3], width)
        centre, allowed, undefined = np.empty(shape), np.empty(shape), np.empty(shape, bool)
        for part, memory in _query_blocks(query.value, key.value):
            x = stage(part, memory)
            size = _size(x.value)
            centre[part], undefined[part] = x.value, ~(np.isfinite(x.error) & (size < held.limit))
            allowed[part] = np.where(undefined[part], 0, x.error + held.step * size + held.floor)
        return Expected(
            centre.astype(type.numpy),
            centre,
            allowed,
            either(None, undefined),
            held.floor,
            bounded=all(source.bounded for source in sources),
        )

    def modified(name: str, stage: _Stage) -> _Stage:
        if (body := call.get(name)) is None:
            return lambda part, memory: _rounded(stage(part, memory), softmax_errors)
        # A body may go by an element's place, so only it is not run in blocks.
        (result,) = leaves(run_body(body, [whole(stage, key.value.shape[2], precision)]))
        sources.append(result)
        return lambda part, _: _part_of(result, part)

    def products(part: _Index, memory: _Index) -> Inexact:
        return _scores(call, _part_of(query, part), _part_of(key, memory), errors)

    scores = modified("score_mod", products)

    def probabilities(part: _Index, memory: _Index) -> Inexact:
        logits = scores(part, memory)
        p = _softmax(logits, softmax_errors)
        # Unlike Attention's, this text gives no answer for a row whose keys are all masked.
        answered = (logits.value > -np.inf).any(-1, keepdims=True)
        return Inexact(p.value, np.where(answered, p.error, np.nan))

    weights = modified("prob_mod", probabilities)

    def output(part: _Index, memory: _Index) -> Inexact:
        values = _rounded(_part_of(value, memory), softmax_errors)
        return _rounded(_weighted(weights(part, memory), values, mixed), softmax_errors)

    return [whole(output, value.value.shape[3], dtype)]
