"""One step of an optimizer. Each value is worked out beside the size that its error scales with."""

from collections.abc import Callable

import numpy as np
from msgspec import Struct

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array
from conformance.formats.onnx.registry import Call, reference


class _Sized(Struct, frozen=True):
    value: Array
    size: Array
    """The same sum on absolute values."""

    def answer(self, largest: Array | float = 0.0) -> Answer:
        """`largest` is an intermediate: where it may overflow, the result is not judged."""
        return Answer(self.value, terms=Terms(self.size, largest))


def _given(value: Array) -> _Sized:
    return _Sized(value, np.abs(value))


def _blend(a: float, first: _Sized, b: float, second: _Sized) -> _Sized:
    return _Sized(a * first.value + b * second.value, abs(a) * first.size + abs(b) * second.size)


def _squared(x: _Sized) -> _Sized:
    return _Sized(np.square(x.value), np.square(x.size))


def _adapted(direction: _Sized, squares: _Sized, epsilon: float, condition: float = 1) -> _Sized:
    """direction / (sqrt(squares) + epsilon). `condition` amplifies the learning rate's error."""
    divisor = np.sqrt(squares.value) + epsilon
    quotient = direction.value / divisor
    # The root is a Euclidean norm, so it is off by no more than the gradient within it.
    relative = condition + np.sqrt(squares.size) / divisor
    return _Sized(quotient, direction.size / divisor + np.abs(quotient) * relative)


def _each_tensor(
    call: Call, states: int, update: Callable[..., tuple[Answer, ...]]
) -> tuple[Answer, ...]:
    """Calls `update(x, regularized gradient, *states)`. Inputs and outputs are grouped by role."""
    tensors = [_given(tensor) for tensor in call.inputs[2:]]
    count, rest = divmod(len(tensors), 2 + states)
    if rest:
        raise ValueError(f"{call.op} takes {2 + states} inputs for each optimized tensor")
    results = []
    for position in range(count):
        x, gradient, *own = tensors[position::count]
        results.append(update(x, _blend(call.get("norm_coefficient"), x, 1, gradient), *own))
    return tuple(answer for role in zip(*results) for answer in role)


@reference("Momentum")
def momentum(call: Call, rate: Array, updates: Array, *_: Array) -> tuple[Answer, ...]:
    alpha, beta = call.get("alpha"), call.get("beta") if updates.item() > 0 else 1
    nesterov = call.get("mode") == "nesterov"

    def update(x: _Sized, gradient: _Sized, velocity: _Sized) -> tuple[Answer, ...]:
        velocity = _blend(alpha, velocity, beta, gradient)
        direction = _blend(1, gradient, alpha, velocity) if nesterov else velocity
        moved = _blend(1, x, -rate.item(), direction)
        largest = gradient.size + velocity.size
        return moved.answer(largest), velocity.answer(gradient.size)

    return _each_tensor(call, 1, update)


@reference("Adagrad")
def adagrad(call: Call, rate: Array, updates: Array, *_: Array) -> tuple[Answer, ...]:
    decayed = rate.item() / (1 + updates.item() * call.get("decay_factor"))

    def update(x: _Sized, gradient: _Sized, squares: _Sized) -> tuple[Answer, ...]:
        squares = _blend(1, squares, 1, _squared(gradient))
        moved = _blend(1, x, -decayed, _adapted(gradient, squares, call.get("epsilon")))
        return moved.answer(squares.size), squares.answer()

    return _each_tensor(call, 1, update)


@reference("Adam")
def adam(call: Call, rate: Array, updates: Array, *_: Array) -> tuple[Answer, ...]:
    alpha, beta, count = call.get("alpha"), call.get("beta"), updates.item()
    adjusted, condition = rate.item(), 1.0
    if count > 0:
        first, second = 1 - alpha**count, 1 - beta**count
        adjusted *= np.sqrt(second) / first
        # Both differences cancel in the first updates.
        condition = 1 / first + 1 / (2 * second)
    kept = 1 - call.get("norm_coefficient_post")

    def update(x: _Sized, gradient: _Sized, mean: _Sized, squares: _Sized) -> tuple[Answer, ...]:
        square = _squared(gradient)
        mean = _blend(alpha, mean, 1 - alpha, gradient)
        squares = _blend(beta, squares, 1 - beta, square)
        step = _adapted(mean, squares, call.get("epsilon"), condition)
        largest = square.size + squares.size + (1 + abs(adjusted)) * (mean.size + step.size)
        return (
            _blend(kept, x, -kept * adjusted, step).answer(largest + x.size),
            mean.answer(gradient.size),
            squares.answer(square.size),
        )

    return _each_tensor(call, 2, update)
