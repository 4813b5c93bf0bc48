"""The layers around and in place of attention: rotary embedding, linear attention, causal Conv."""

import math

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import DTYPES, Array
from conformance.formats.formulas import all_whole
from conformance.formats.onnx.ops.attention import join_heads, split_heads
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.roundoff import copied, roundoff, within

_STEEPEST_SILU = 1.1
_CONVERSION_STEPS = 4
"""Half an epsilon each: what any op is allowed for a 16-bit result."""


@reference("RotaryEmbedding")
def rotary_embedding(
    call: Call, x: Array, cos: Array, sin: Array, positions: Array | None
) -> Answer:
    heads = split_heads(x, call.get("num_heads")) if x.ndim == 3 else x
    width = call.get("rotary_embedding_dim") or heads.shape[-1]
    if positions is not None:
        cos, sin = cos[positions], sin[positions]
    if 2 * cos.shape[-1] != width:
        raise ValueError(f"{cos.shape[-1]} angles cannot rotate {width} elements")
    if call.get("interleaved"):
        first, second = slice(0, width, 2), slice(1, width, 2)
    else:
        first, second = slice(width // 2), slice(width // 2, width)
    y, magnitude = heads.copy(), np.zeros(heads.shape)
    for own, other, sign in (first, second, -1), (second, first, 1):
        along, across = cos[:, None] * heads[..., own], sin[:, None] * heads[..., other]
        y[..., own], magnitude[..., own] = along + sign * across, np.abs(along) + np.abs(across)
    if x.ndim == 3:
        y, magnitude = join_heads(y), join_heads(magnitude)
    return Answer(y, terms=Terms(magnitude, magnitude, 2))


@reference("CausalConvWithState")
def causal_conv_with_state(
    call: Call, x: Array, weight: Array, bias: Array | None, past: Array | None
) -> tuple[Answer, Answer]:
    batch, channels, length = x.shape
    taps, dilation = weight.shape[2], call.get("dilation", 1)
    history = np.zeros((batch, channels, (taps - 1) * dilation)) if past is None else past
    padded = np.concatenate([history, x], 2)
    z = np.zeros(x.shape) + (0 if bias is None else bias[:, None])
    magnitude = np.abs(z)
    for tap in range(taps):
        term = weight[:, :, tap] * padded[:, :, tap * dilation :][:, :, :length]
        z += term
        magnitude += np.abs(term)
    if call.get("activation") == "none":
        whole = all_whole(padded, weight, 0 if bias is None else bias)
        output = Answer(z, terms=Terms(magnitude, magnitude, taps + 1, whole))
    else:
        y, inherited = z / (1 + np.exp(-z)), _STEEPEST_SILU * magnitude
        output = Answer(y, terms=Terms(inherited + np.abs(y), inherited, taps + 1))
    return output, copied(padded[:, :, length:])


@reference("LinearAttention")
def linear_attention(
    call: Call,
    query: Array,
    key: Array,
    value: Array,
    past: Array | None,
    decay: Array | None,
    beta: Array | None,
) -> tuple[Answer, ...]:
    rule = call.get("update_rule")
    if ("gated" in rule) != (decay is not None) or ("delta" in rule) != (beta is not None):
        raise ValueError(f"decay and beta do not go with the rule {rule}")
    heads = call.get("v_num_heads") or call.get("kv_num_heads")
    query, key = (
        split_heads(query, call.get("q_num_heads")),
        split_heads(key, call.get("kv_num_heads")),
    )
    query, key = (x.repeat(max(heads // x.shape[1], 1), 1) for x in (query, key))
    value = split_heads(value, heads)
    (batch, _, length, width), group = key.shape, query.shape[1] // heads
    query = (call.get("scale") or 1 / math.sqrt(width)) * query
    query = query.reshape(batch, heads, group, length, width)
    decay = np.zeros((1, 1, length, 1)) if decay is None else split_heads(decay, heads)
    # Kernels that work in chunks take the exponential of differences between running sums.
    decayed = np.abs(decay).cumsum(2)

    # The recurrence is in float32, whatever the types.
    errors = roundoff(call.arithmetic, DTYPES["float32"])
    share = errors.step + width * errors.per_term
    shape = batch, heads, width, value.shape[-1]
    state, error = np.zeros(shape) if past is None else past, np.zeros(shape)
    column_error = np.zeros((batch, heads, 1, shape[-1]))
    output = np.zeros((2, batch, heads, group, length, shape[-1]))
    kept = length if any(call.output_names[2:]) else 0
    states = np.zeros((2, batch, kept, *shape[1:]))
    for time in range(length):
        row, update = key[:, :, time, None], value[:, :, time, None]
        column, factor = row.swapaxes(2, 3), np.exp(decay[:, :, time, :, None])
        state, error = factor * state, factor * error
        column_error = factor.max(2, keepdims=True) * column_error
        update_size = np.abs(update)
        if beta is not None:
            rate = beta[:, time, :, None, None]
            update = rate * (update - row @ state)
            update_size = np.abs(rate) * (update_size + np.abs(row) @ np.abs(state))
            error = error + np.abs(rate * column) * (np.abs(row) @ error)
            column_error = column_error * np.maximum(np.abs(1 - rate * (row @ column)), 1)
        size = np.abs(state) + np.abs(column) * update_size
        own = (share + 2 * errors.per_term * decayed[:, :, time, :, None]) * size + errors.floor
        own = np.where(size < errors.limit, own, np.nan)
        state = state + column * update
        # Element by element the bound grows exponentially, but a column's length does not.
        column_error = column_error + np.sqrt((own * own).sum(2, keepdims=True))
        error = np.minimum(error + own, column_error)
        reader = query[:, :, :, time]
        output[0, :, :, :, time] = reader @ state
        output[1, :, :, :, time] = np.abs(reader) @ (error + share * np.abs(state))
        if kept:
            states[:, :, time] = state, error

    y, y_error = (join_heads(x.reshape(batch, heads * group, length, shape[-1])) for x in output)
    state_dtype = call.dtype(0 if past is None else 3)
    return (
        within(call, y, y_error, call.dtype(), _CONVERSION_STEPS),
        within(call, state, error, state_dtype, _CONVERSION_STEPS),
        within(call, states[0], states[1], state_dtype, _CONVERSION_STEPS),
    )
