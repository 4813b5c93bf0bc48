"""Ops that make a tensor from a few numbers, or from a shape."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import numpy as np
from onnx import SparseTensorProto, numpy_helper

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.formulas import progression, zero_of
from conformance.formats.onnx.registry import Call, reference
from conformance.formats.onnx.types import DTYPE_OF_CODE

_PLAIN_TYPES = {"value_float": np.float32, "value_int": np.int64, "value_string": object}


@reference("Constant")
def constant(call: Call) -> Array:
    return constant_value(call.attributes)


def constant_value(attributes: Mapping[str, Any]) -> Array:
    ((name, value),) = attributes.items()
    if isinstance(value, SparseTensorProto):
        return dense(value)
    return np.asarray(value, _PLAIN_TYPES.get(name.removesuffix("s")))


def dense(sparse: SparseTensorProto) -> Array:
    values, indices = numpy_helper.to_array(sparse.values), numpy_helper.to_array(sparse.indices)
    if sparse.values.data_type == sparse.values.STRING:
        values = values.astype(object)
    array = np.full(tuple(sparse.dims), zero_of(values.dtype))
    if indices.ndim == 1:
        array.reshape(-1)[indices] = values
    else:
        array[tuple(indices.T)] = values
    return array


@reference("ConstantOfShape")
def constant_of_shape(call: Call, shape: Array) -> Array:
    return np.full(shape.tolist(), call.get("value", np.zeros(1, np.float32)).reshape(()))


@reference("EyeLike")
def eye_like(call: Call, x: Array) -> Answer:
    rows, columns = x.shape
    dtype = DTYPE_OF_CODE.get(call.get("dtype"), call.dtype())
    return Answer(np.eye(rows, columns, call.get("k")), dtype)


@reference("Shape")
def shape_of(call: Call, data: Array) -> Array:
    return np.array(data.shape[call.get("start") : call.get("end")], np.int64)


@reference("Size")
def size_of(call: Call, data: Array) -> Array:
    return np.array(data.size, np.int64)


@reference("OneHot")
def one_hot(call: Call, indices: Array, depth: Array, values: Array) -> Array:
    classes, axis = int(depth.item()), call.get("axis")
    # float64 holds every index that is in range, and the others stay out of it.
    places = np.expand_dims(np.trunc(indices.astype(np.float64)), -1)
    if call.version >= 11:
        places = np.where(places < 0, places + classes, places)
    is_on = np.moveaxis(places == np.arange(classes), -1, axis)
    return np.asarray(values.take(is_on.astype(np.uint8)))


@reference("Range")
def range_(call: Call, start: Array, limit: Array, delta: Array) -> Answer:
    first, last, step = start.item(), limit.item(), delta.item()
    if not step:
        raise ValueError("delta is 0")
    span = Fraction(last) - Fraction(first)
    count = max(math.ceil(span / Fraction(step)), 0)
    if start.dtype.kind != "f":
        return Answer(first + np.arange(count) * step, undefined=False)
    return progression(first, step, count)  # the op's function body adds delta for each element
