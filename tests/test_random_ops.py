"""The references of random ops accept any right generator, and catch wrong distributions."""

import ml_dtypes
import numpy as np
import pytest
from onnx import helper

from conformance.accuracy.comparison import first_difference
from conformance.accuracy.expected import values_of
from conformance.formats.interface import Judging
from conformance.formats.onnx.reference import evaluate_model

COUNT = 16384
FLOATS = [np.float64, np.float32, np.float16, ml_dtypes.bfloat16]
each_float = pytest.mark.parametrize("dtype", FLOATS)


class Judge:
    """One node on given inputs. Calling it with outputs says what is wrong with them, or None."""

    def __init__(self, op, *inputs, outputs=("y",), **attributes):
        feeds = {f"x{position}": np.asarray(x) for position, x in enumerate(inputs)}
        node = helper.make_node(op, list(feeds), outputs, **attributes)
        declared = [helper.make_empty_tensor_value_info(name) for name in outputs]
        graph = helper.make_graph([node], "random", [], declared)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 22)])
        self._names = outputs
        self._expected = evaluate_model(model, feeds, Judging())
        self.own = values_of(self._expected)

    def __call__(self, *outputs):
        typed = [output.astype(own.dtype) for output, own in zip(outputs, self.own)]
        return first_difference(self._names, self._expected, typed)


@pytest.fixture
def rng():
    return np.random.default_rng(1)


def normal(dtype):
    return Judge("RandomNormalLike", np.zeros(COUNT, dtype), mean=1.0, scale=2.0)


def uniform(dtype):
    return Judge("RandomUniformLike", np.zeros(COUNT, dtype), low=-1.0, high=3.0)


def dropout(x, ratio, outputs=("y",)):
    return Judge("Dropout", x, np.asarray(ratio, x.dtype), True, outputs=outputs)


def classes_drawn(rng, logits, size):
    return (logits[:, None] + rng.gumbel(size=(len(logits), size, logits.shape[1]))).argmax(-1)


@each_float
def test_right_generators_pass_whatever_their_seed(dtype, rng):
    chances, x = rng.random(COUNT).astype(dtype), rng.normal(size=COUNT).astype(dtype)
    logits = rng.normal(size=(4, 5)).astype(dtype)

    def dropped():
        mask = rng.random(COUNT) >= 0.25
        return [x * mask.astype(dtype) * dtype(4 / 3), mask]

    draws = [
        (normal(dtype), lambda: [rng.normal(size=COUNT).astype(dtype) * dtype(2) + dtype(1)]),
        (uniform(dtype), lambda: [rng.random(COUNT).astype(dtype) * dtype(4) - dtype(1)]),
        (Judge("Bernoulli", chances), lambda: [rng.random(COUNT) < chances.astype(float)]),
        (
            Judge("Multinomial", logits, sample_size=1000),
            lambda: [classes_drawn(rng, logits.astype(float), 1000)],
        ),
        (dropout(x, 0.25, ("y", "mask")), dropped),
    ]
    for judge, draw in draws:
        assert judge(*judge.own) is None
        assert [judge(*draw()) for _ in range(10)] == [None] * 10


def test_the_reference_draws_the_same_each_time():
    np.testing.assert_array_equal(normal(np.float32).own, normal(np.float32).own)


WRONG_NORMALS = {
    "mean": lambda rng: rng.normal(1.3, 2, COUNT),
    "too narrow": lambda rng: rng.normal(1, 1.7, COUNT),
    "too wide": lambda rng: rng.normal(1, 2.4, COUNT),
    "scale taken for the variance": lambda rng: rng.normal(1, 2**0.5, COUNT),
    "uniform of equal moments": lambda rng: 1 + 12**0.5 * rng.uniform(-1, 1, COUNT),
    "clipped": lambda rng: rng.normal(1, 2, COUNT).clip(-3, 5),
    "one NaN": lambda rng: np.append(rng.normal(1, 2, COUNT - 1), np.nan),
}
WRONG_UNIFORMS = {
    "high taken for the width": lambda rng: rng.uniform(-1, 2, COUNT),
    "too narrow": lambda rng: rng.uniform(-0.7, 3, COUNT),
    "one outside": lambda rng: np.append(rng.uniform(-1, 3, COUNT - 1), -1.05),
    "triangular": lambda rng: rng.triangular(-1, 1, 3, COUNT),
    "whole numbers": lambda rng: rng.integers(-1, 4, COUNT),
}


@each_float
@pytest.mark.parametrize("fault", WRONG_NORMALS)
def test_wrong_normal_is_caught(fault, dtype, rng):
    assert normal(dtype)(WRONG_NORMALS[fault](rng))


@each_float
@pytest.mark.parametrize("fault", WRONG_UNIFORMS)
def test_wrong_uniform_is_caught(fault, dtype, rng):
    assert uniform(dtype)(WRONG_UNIFORMS[fault](rng))


@pytest.mark.parametrize("used", [lambda p: 1 - p, lambda p: 0.9 * p, lambda p: 0.5, np.rint])
def test_wrong_chance_of_one_is_caught(used, rng):
    chances = rng.random(COUNT)
    assert "mean chance" in Judge("Bernoulli", chances)(rng.random(COUNT) < used(chances))


def test_one_impossible_outcome_is_caught():
    bernoulli = Judge("Bernoulli", [0.5, 0.0])
    assert "certain" in bernoulli(np.array([0, 1]))
    assert "0 or 1" in bernoulli(np.array([0.5, 0]))
    multinomial = Judge("Multinomial", [[0, -np.inf, 0]])
    assert all("possible" in multinomial(np.array([[drawn]])) for drawn in (-1, 1, 3))


@pytest.mark.parametrize(("batch", "size"), [(2, 4096), (2048, 1)])
@pytest.mark.parametrize("used", [np.log, np.zeros_like, np.flipud, lambda x: x / 2])
def test_wrong_class_chances_are_caught(used, batch, size, rng):
    logits = rng.permuted(np.tile([0.5, 1.0, 2.0, 4.0], (batch, 1)), axis=1)
    judge = Judge("Multinomial", logits, sample_size=size)
    assert "samples" in judge(classes_drawn(rng, used(logits), size))


@each_float
def test_wrong_dropout_is_caught(dtype, rng):
    x = rng.normal(size=COUNT).astype(dtype)
    alone, masked = dropout(x, 0.25), dropout(x, 0.25, ("y", "mask"))
    wide, chances = x.astype(float), rng.random(COUNT)
    assert "are dropped" in alone(wide * (chances >= 0.3) / 0.75)
    assert "are dropped" in alone(wide / 0.75)
    assert "over 0.75" in alone(wide * (chances >= 0.25))
    assert "over 0.75" in alone(wide * (chances >= 0.25) * 1.25)
    assert "as the mask says" in masked(wide * (chances >= 0.25) / 0.75, chances < 0.75)
