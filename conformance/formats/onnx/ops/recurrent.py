"""Recurrent layers."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.onnx.registry import Call, reference

Activation = Callable[[Array], Array]
Step = Callable[[int, Array, list[Array]], list[Array]]
"""From the direction, one time step's input and the states to the new states, H first."""

# Each with the defaults of the alpha and beta that it consumes.
_ACTIVATIONS: dict[str, tuple[Callable[..., Any], tuple[float, ...]]] = {
    "Relu": (lambda x: np.maximum(x, 0), ()),
    "Tanh": (np.tanh, ()),
    "Sigmoid": (lambda x: 1 / (1 + np.exp(-x)), ()),
    "Affine": (lambda x, alpha, beta: alpha * x + beta, (1.0, 0.0)),
    "LeakyRelu": (lambda x, alpha: np.where(x >= 0, x, alpha * x), (0.01,)),
    "ThresholdedRelu": (lambda x, alpha: np.where(x >= alpha, x, 0), (1.0,)),
    "ScaledTanh": (lambda x, alpha, beta: alpha * np.tanh(beta * x), (1.0, 1.0)),
    "HardSigmoid": (lambda x, alpha, beta: np.clip(alpha * x + beta, 0, 1), (0.2, 0.5)),
    "Elu": (lambda x, alpha: np.where(x >= 0, x, alpha * np.expm1(x)), (1.0,)),
    "Softsign": (lambda x: x / (1 + np.abs(x)), ()),
    "Softplus": (lambda x: np.logaddexp(0, x), ()),
}


def activations(call: Call, defaults: Sequence[str], directions: int) -> list[list[Activation]]:
    """For each direction, its activations with their alphas and betas."""
    supplies = iter(call.get("activation_alpha", ())), iter(call.get("activation_beta", ()))

    def bound(name: str) -> Activation:
        function, fallbacks = _ACTIVATIONS[name]
        constants = [next(supply, fallback) for supply, fallback in zip(supplies, fallbacks)]
        return lambda x: function(x, *constants)

    functions = [bound(name) for name in call.get("activations", [*defaults] * directions)]
    each = len(defaults)
    return [functions[each * direction :][:each] for direction in range(directions)]


def clipped(call: Call, x: Array) -> Array:
    threshold = call.get("clip")
    return x if threshold is None else np.clip(x, -threshold, threshold)


def unrolled(
    call: Call,
    x: Array,
    lengths: Array | None,
    initial: Sequence[Array | None],
    size: int,
    step: Step,
) -> list[Answer]:
    """Run `step` over time in each direction. Returns Y and the last of each state."""
    batch_first = call.get("layout", 0)
    backward = {"forward": [False], "reverse": [True], "bidirectional": [False, True]}[
        call.get("direction")
    ]
    x = x.swapaxes(0, 1) if batch_first else x
    steps, batch = x.shape[:2]
    ends = np.full(batch, steps) if lengths is None else lengths
    states = [
        np.zeros((len(backward), batch, size))
        if state is None
        else np.array(state.swapaxes(0, 1) if batch_first else state, np.float64)
        for state in initial
    ]
    y = np.zeros((steps, len(backward), batch, size))
    for direction, reverse in enumerate(backward):
        for time in reversed(range(steps)) if reverse else range(steps):
            live = (time < ends)[:, None]
            updated = step(direction, x[time], [state[direction] for state in states])
            for state, new in zip(states, updated):
                state[direction] = np.where(live, new, state[direction])
            y[time, direction] = np.where(live, updated[0], 0)
    # The text does not say what Y holds past the end of a sequence, or a state with no step.
    padding = (np.arange(steps)[:, None] >= ends)[:, None, :, None]
    idle = (ends == 0)[None, :, None]
    if batch_first:
        y, padding = y.transpose(2, 0, 1, 3), padding.transpose(2, 0, 1, 3)
        states, idle = [state.swapaxes(0, 1) for state in states], idle.swapaxes(0, 1)
    return [Answer(y, undefined=padding), *(Answer(state, undefined=idle) for state in states)]


@reference("LSTM")
def lstm(
    call: Call,
    x: Array,
    weights: Array,
    recurrence: Array,
    bias: Array | None,
    lengths: Array | None,
    initial_h: Array | None,
    initial_c: Array | None,
    peepholes: Array | None,
) -> tuple[Answer, ...]:
    directions, size = len(weights), recurrence.shape[-1]
    functions = activations(call, ("Sigmoid", "Tanh", "Tanh"), directions)
    offsets = np.zeros((directions, 1)) if bias is None else bias.reshape(directions, 2, -1).sum(1)
    peeks = np.zeros((directions, 3, 1)) if peepholes is None else peepholes.reshape(-1, 3, size)

    def run(clip_cell: bool) -> list[Answer]:
        def step(direction: int, now: Array, states: list[Array]) -> list[Array]:
            (hidden, cell), (f, g, h) = states, functions[direction]
            gates = now @ weights[direction].T + hidden @ recurrence[direction].T
            gates = (gates + offsets[direction]).reshape(len(now), 4, size)
            into, out, forget, candidate = gates.swapaxes(0, 1)
            peek_into, peek_out, peek_forget = peeks[direction]
            let_in = f(clipped(call, into + peek_into * cell))
            coupled = call.get("input_forget")
            keep = 1 - let_in if coupled else f(clipped(call, forget + peek_forget * cell))
            cell = keep * cell + let_in * g(clipped(call, candidate))
            shown = h(clipped(call, cell) if clip_cell else cell)
            return [f(clipped(call, out + peek_out * cell)) * shown, cell]

        return unrolled(call, x, lengths, (initial_h, initial_c), size, step)

    answers = run(clip_cell=False)
    if call.get("clip") is None:
        return tuple(answers)
    # Whether `clip` applies to the cell state on its way into h is open: judge where both agree.
    return tuple(
        Answer(one.value, undefined=(one.value != other.value) | one.undefined)
        for one, other in zip(answers, run(clip_cell=True))
    )
