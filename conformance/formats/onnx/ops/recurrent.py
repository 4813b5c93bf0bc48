"""RNN, GRU and LSTM. States have a leading axis of trials, which measure their error."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from msgspec import Struct

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.elementary import logistic
from conformance.formats.onnx.ops.trials import TRIALS, Noise, left_open, spread
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.roundoff import roundoff, within

Activation = Callable[[Array], Array]
Step = Callable[[int, int, list[Array]], list[Array]]
"""From the direction, the time and the states to the new states, H first."""

# Each with the defaults of the alpha and beta that it consumes.
_ACTIVATIONS: dict[str, tuple[Callable[..., Any], tuple[float, ...]]] = {
    "Relu": (lambda x: np.maximum(x, 0), ()),
    "Tanh": (np.tanh, ()),
    "Sigmoid": (logistic, ()),
    "Affine": (lambda x, alpha, beta: alpha * x + beta, (1.0, 0.0)),
    "LeakyRelu": (lambda x, alpha: np.where(x >= 0, x, alpha * x), (float(np.float32(0.01)),)),
    "ThresholdedRelu": (lambda x, alpha: np.where(x < alpha, 0, x), (1.0,)),
    "ScaledTanh": (lambda x, alpha, beta: alpha * np.tanh(beta * x), (1.0, 1.0)),
    "HardSigmoid": (
        lambda x, alpha, beta: np.clip(alpha * x + beta, 0, 1),
        (float(np.float32(0.2)), 0.5),
    ),
    "Elu": (lambda x, alpha: np.where(x >= 0, x, alpha * np.expm1(x)), (1.0,)),
    "Softsign": (lambda x: x / (1 + np.abs(x)), ()),
    "Softplus": (lambda x: np.logaddexp(0, x), ()),
}


class _Sum(Struct, frozen=True):
    """Of parts that are each rounded: products of matrices, or single terms."""

    trials: Array
    magnitude: Array
    """The sum of the absolute values of all terms."""
    parts: Array
    """The sum of the absolute values of the parts."""
    terms: int

    def plus(self, other: _Sum) -> _Sum:
        return _Sum(
            self.trials + other.trials,
            self.magnitude + other.magnitude,
            self.parts + other.parts,
            self.terms + other.terms,
        )


def _single(trials: Array, exact: Array) -> _Sum:
    size = np.abs(exact)
    return _Sum(trials, size, size, 1)


class _Layer:
    """The weights and activations of one node, by direction and gate."""

    def __init__(self, call: Call, defaults: Sequence[str]) -> None:
        self._call, self._clip = call, call.get("clip")
        self.inputs = {port.name: x for port, x in zip(call.schema.inputs, call.inputs)}
        (x, weights, recurrence), bias = call.inputs[:3], self.inputs.get("B")
        self._x = x.swapaxes(0, 1) if call.get("layout") else x
        directions, rows, self.size = recurrence.shape
        self.noise = Noise(roundoff(call.arithmetic, call.dtype()))
        by_gate = directions, rows // self.size, self.size
        # Before version 7 the equations leave out R's transposition, and the converter between
        # versions takes that for a misprint.
        self._recurrence = recurrence.reshape(*by_gate, self.size).swapaxes(2, 3)
        self._gains = np.abs(self._recurrence)
        bias = np.zeros((directions, 2 * rows)) if bias is None else bias
        input_bias, state_bias = bias.reshape(directions, 2, *by_gate[1:]).swapaxes(0, 1)
        # Once for each entry of the batch, since NumPy is slow to broadcast a short row.
        state_bias = state_bias[:, :, None].repeat(self._x.shape[1], 2)
        self._state_bias = [[_single(rows, rows) for rows in way] for way in state_bias]
        # What the input gives is worked out at once, as [direction, gate, time, batch, unit].
        weights = weights.reshape(*by_gate[:2], 1, self.size, weights.shape[-1]).swapaxes(3, 4)
        fed, input_bias = self._x @ weights, input_bias[:, :, None, None]
        product = _Sum(fed, np.abs(self._x) @ np.abs(weights), np.abs(fed), x.shape[-1])
        self._fed = product.plus(_single(input_bias, input_bias))
        supplies = iter(call.get("activation_alpha", ())), iter(call.get("activation_beta", ()))
        functions = [
            self._activation(
                name,
                [next(supply, usual) for supply, usual in zip(supplies, _ACTIVATIONS[name][1])],
            )
            for name in call.get("activations", [*defaults] * directions)
        ]
        each = len(defaults)
        self.activations = [functions[each * way :][:each] for way in range(directions)]

    def _activation(self, name: str, constants: Sequence[float]) -> Activation:
        function, errors = _ACTIVATIONS[name][0], self.noise.roundoff
        offset = abs(function(0.0, *constants))

        def apply(x: Array) -> Array:
            y = function(x, *constants)
            if name == "ThresholdedRelu":
                margin = spread(x) + errors.step * np.abs(x[0])
                y = left_open(y, ~(np.abs(x[0] - constants[0]) > margin))
            elif name == "Softplus":  # as the text has it, the exponential may overflow
                y = left_open(y, x[0] > np.log(errors.limit))
            # A function takes more than one rounding, and may be a sum with its value at zero.
            # In float32 and wider, those that saturate are only accurate in absolute terms.
            size = np.abs(y[0])
            return self.noise.added(
                y, errors.step * (size + np.maximum(size, offset) / 2) + errors.wide
            )

        return apply

    def total(self, whole: _Sum) -> Array:
        errors = self.noise.roundoff
        error = (errors.wide + errors.per_term * whole.terms) * whole.magnitude
        if narrow := errors.step - errors.wide:
            # Each part is rounded, and so is each partial sum.
            error = narrow * (whole.parts + np.abs(whole.trials[0]) / 2) + error
        return left_open(self.noise.added(whole.trials, error), ~(whole.magnitude < errors.limit))

    def clipped(self, whole: _Sum) -> Array:
        """The input of an activation."""
        x = self.total(whole)
        return x if self._clip is None else np.minimum(np.maximum(x, -self._clip), self._clip)

    def from_input(self, way: int, gate: int, time: int) -> _Sum:
        fed, at = self._fed, (way, gate, time)
        return _Sum(fed.trials[at], fed.magnitude[at], fed.parts[at], fed.terms)

    def from_state(self, way: int, gate: int, hidden: Array, earlier: _Sum | None = None) -> _Sum:
        trials = (hidden.reshape(-1, self.size) @ self._recurrence[way, gate]).reshape(hidden.shape)
        magnitude = np.abs(hidden[0]) @ self._gains[way, gate]
        product = _Sum(trials, magnitude, np.abs(trials[0]), self.size)
        return (earlier.plus(product) if earlier else product).plus(self._state_bias[way][gate])

    def gate(
        self, way: int, gate: int, time: int, hidden: Array, peek: Array | None = None
    ) -> Array:
        whole = self.from_state(way, gate, hidden, self.from_input(way, gate, time))
        return self.clipped(whole if peek is None else whole.plus(_single(peek, peek[0])))

    def blended(self, keep: Array, old: Array, let_in: Array, new: Array) -> Array:
        rounded = self.noise.rounded
        return rounded(rounded(keep * old) + rounded(let_in * new))

    def unrolled(self, step: Step, *state_names: str) -> tuple[Answer, ...]:
        """Run `step` over time in each direction. Returns Y and the last of each state."""
        call = self._call
        batch_first = call.get("layout", 0)
        lengths, *initial = map(self.inputs.get, ("sequence_lens", *state_names))
        # GRU-1 misspells its default.
        backward = {"reverse": [True], "bidirectional": [False, True]}.get(
            call.get("direction"), [False]
        )
        steps, batch = self._x.shape[:2]
        ends = np.full(batch, steps) if lengths is None else lengths
        shape, shortest = (len(backward), batch, self.size), min(ends.tolist(), default=steps)
        starts = [
            np.zeros(shape) if state is None else state.swapaxes(0, 1) if batch_first else state
            for state in initial
        ]
        # Values, then errors. The text does not say what Y holds past the end of a sequence.
        y, last = np.zeros((2, steps, *shape)), np.zeros((2, len(starts), *shape))
        for way, reverse in enumerate(backward):
            states = [start[way, None].repeat(TRIALS, 0) for start in starts]
            for time in reversed(range(steps)) if reverse else range(steps):
                updated, errors = zip(*map(self.noise.settled, step(way, time, states)))
                y[0, time, way], y[1, time, way] = updated[0][0], errors[0]
                if time >= shortest:
                    ended = time >= ends
                    y[0, time, way, ended], y[1, time, way, ended] = 0, np.nan
                    for new, old in zip(updated, states):
                        new[:, ended] = old[:, ended]
                states = list(updated)
            last[:, :, way] = [state[0] for state in states], [spread(state) for state in states]
        last[1][:, :, ends == 0] = np.nan  # nor what the last state of no step is
        if batch_first:
            y, last = y.transpose(0, 3, 1, 2, 4), last.swapaxes(2, 3)
        pairs = [y, *last.swapaxes(0, 1)][: len(call.output_names)]
        return tuple(within(call, value, error, call.dtype()) for value, error in pairs)


@reference("RNN")
def rnn(call: Call, *_: Array | None) -> tuple[Answer, ...]:
    layer = _Layer(call, ["Tanh"])

    def step(way: int, now: int, states: list[Array]) -> list[Array]:
        (f,) = layer.activations[way]
        return [f(layer.gate(way, 0, now, states[0]))]

    return layer.unrolled(step, "initial_h")


@reference("GRU")
def gru(call: Call, *_: Array | None) -> tuple[Answer, ...]:
    layer, resets_last = _Layer(call, ["Sigmoid", "Tanh"]), call.get("linear_before_reset")

    def step(way: int, now: int, states: list[Array]) -> list[Array]:
        (hidden,), (f, g) = states, layer.activations[way]
        update, reset = (f(layer.gate(way, gate, now, hidden)) for gate in (0, 1))
        if resets_last:
            recalled = reset * layer.total(layer.from_state(way, 2, hidden))
            whole = layer.from_input(way, 2, now).plus(_single(recalled, recalled[0]))
            candidate = g(layer.clipped(whole))
        else:
            candidate = g(layer.gate(way, 2, now, layer.noise.rounded(reset * hidden)))
        # Kernels also compute this as candidate + update (hidden - candidate).
        blend = layer.blended(update, hidden, 1 - update, candidate)
        return [layer.noise.added(blend, layer.noise.roundoff.step * np.abs(candidate[0]))]

    return layer.unrolled(step, "initial_h")


@reference("LSTM")
def lstm(call: Call, *_: Array | None) -> tuple[Answer, ...]:
    layer = _Layer(call, ["Sigmoid", "Tanh", "Tanh"])
    peepholes = layer.inputs.get("P")
    coupled, clip = call.get("input_forget"), call.get("clip")
    peeks = None if peepholes is None else peepholes.reshape(-1, 3, layer.size)
    into, out, forget, candidate = range(4)

    def step(way: int, now: int, states: list[Array]) -> list[Array]:
        (hidden, cell), (f, g, h) = states, layer.activations[way]

        def opened(gate: int, seen: Array) -> Array:
            peeked = None if peeks is None else peeks[way, gate] * seen
            return f(layer.gate(way, gate, now, hidden, peeked))

        let_in = opened(into, cell)
        # The text says only that the gates are coupled. The input gate is the one that stays.
        keep = 1 - let_in if coupled else opened(forget, cell)
        cell = layer.blended(keep, cell, let_in, g(layer.gate(way, candidate, now, hidden)))
        # The text leaves open whether `clip` applies to the cell state, as kept or as h sees it.
        if clip is not None:
            cell = left_open(cell, np.abs(cell[0]) > clip)
        return [layer.noise.rounded(opened(out, cell) * h(cell)), cell]

    return layer.unrolled(step, "initial_h", "initial_c")
