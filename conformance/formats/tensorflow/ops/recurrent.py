"""LSTM and GRU cells. Each value carries the most that it may be off by; NaN for no answer."""

from collections.abc import Callable, Sequence

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.elementary import logistic
from conformance.formats.roundoff import Inexact, exact, roundoff
from conformance.formats.tensorflow.registry import Call, reference

_LSTM_OUTPUTS = 7


def _split(x: Inexact, parts: int) -> list[Inexact]:
    return list(map(Inexact, np.split(x.value, parts, 1), np.split(x.error, parts, 1)))


class _Steps:
    """Arithmetic in the node's type."""

    def __init__(self, call: Call) -> None:
        self._roundoff = roundoff(call.arithmetic, call.dtype(1))

    def _rounded(self, value: Array, error: Array, size: Array) -> Inexact:
        error = error + self._roundoff.step * size + self._roundoff.floor
        return Inexact(value, np.where(size < self._roundoff.limit, error, np.nan))

    def plus(self, a: Inexact, b: Inexact) -> Inexact:
        return self._rounded(a.value + b.value, a.error + b.error, a.size + b.size)

    def times(self, a: Inexact, b: Inexact) -> Inexact:
        error = a.error * b.size + np.abs(a.value) * b.error
        return self._rounded(a.value * b.value, error, a.size * b.size)

    def affine(self, x: Array, state: Inexact, weights: Array, bias: Array) -> Inexact:
        rows, errors = np.hstack([x, state.value]), np.hstack([np.zeros_like(x), state.error])
        gains = np.abs(weights)
        size = (np.abs(rows) + errors) @ gains + np.abs(bias)
        # The product may be rounded before the bias is added.
        summing = self._roundoff.step + self._roundoff.per_term * len(weights)
        return self._rounded(rows @ weights + bias, errors @ gains + summing * size, size)

    def activated(self, function: Callable[[Array], Array], x: Inexact) -> Inexact:
        """Functions that saturate are only accurate in absolute terms."""
        y = x.through(function)
        return self._rounded(y.value, y.error, 1 + np.abs(y.value))


def _lstm_step(
    call: Call, x: Array, cell: Inexact, hidden: Inexact, parameters: Sequence[Array]
) -> list[Inexact]:
    steps, (weights, *peepholes, bias) = _Steps(call), parameters
    # LSTMBlockCell's equations have the order IFCO, but BlockLSTMV2's text says that only it does.
    order = "ifco" if call.op == "BlockLSTMV2" else "icfo"
    bars = dict(zip(order, _split(steps.affine(x, hidden, weights, bias), 4)))
    bars["f"] = steps.plus(bars["f"], exact(call.get("forget_bias", 0.0)))

    def gate(name: str, seen: Inexact) -> Inexact:
        peephole = peepholes["ifo".index(name)] if call.get("use_peephole") else 0.0
        return steps.activated(logistic, steps.plus(bars[name], steps.times(seen, exact(peephole))))

    let_in, keep, new = gate("i", cell), gate("f", cell), steps.activated(np.tanh, bars["c"])
    cell = steps.plus(steps.times(new, let_in), steps.times(cell, keep))
    if (clip := call.get("cell_clip")) > 0:
        cell = cell.through(lambda state: np.clip(state, -clip, clip))
    let_out, shown = gate("o", cell), steps.activated(np.tanh, cell)
    return [let_in, cell, keep, let_out, new, shown, steps.times(shown, let_out)]


def _answers(outputs: Sequence[Inexact]) -> tuple[Answer, ...]:
    return tuple(Answer(output.value, error=output.error) for output in outputs)


@reference("LSTMBlockCell")
def lstm_cell(
    call: Call, x: Array, cell: Array, hidden: Array, *parameters: Array
) -> tuple[Answer, ...]:
    return _answers(_lstm_step(call, x, exact(cell), exact(hidden), parameters))


@reference("BlockLSTM", "BlockLSTMV2")
def block_lstm(
    call: Call, length: Array, x: Array, cell: Array, hidden: Array, *parameters: Array
) -> tuple[Answer, ...]:
    values, errors = np.zeros((2, _LSTM_OUTPUTS, len(x), *cell.shape))
    states = exact(cell), exact(hidden)
    for time in range(int(length)):
        outputs = _lstm_step(call, x[time], *states, parameters)
        states = outputs[1], outputs[-1]
        values[:, time] = [output.value for output in outputs]
        errors[:, time] = [output.error for output in outputs]
    return _answers(list(map(Inexact, values, errors)))


@reference("GRUBlockCell")
def gru_cell(
    call: Call, x: Array, hidden: Array, w_gates: Array, w_new: Array, b_gates: Array, b_new: Array
) -> tuple[Answer, ...]:
    steps, old = _Steps(call), exact(hidden)
    reset, keep = _split(steps.activated(logistic, steps.affine(x, old, w_gates, b_gates)), 2)
    new = steps.activated(np.tanh, steps.affine(x, steps.times(old, reset), w_new, b_new))
    let_in = steps.plus(exact(1.0), Inexact(-keep.value, keep.error))
    return _answers(
        [reset, keep, new, steps.plus(steps.times(let_in, new), steps.times(keep, old))]
    )
