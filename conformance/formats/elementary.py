"""Functions of each element that both formats have under the same names."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from conformance.dtypes import Array


def each(function: Callable[[float], float], x: Array) -> Array:
    """For the real functions that NumPy lacks."""
    numbers = np.ascontiguousarray(x, np.float64).ravel().data
    return np.fromiter(map(function, numbers), np.float64, x.size).reshape(x.shape)


def logistic(x: Array) -> Any:
    return 1 / (1 + np.exp(-x))


def log1p(x: Array) -> Any:
    if not np.iscomplexobj(x):
        return np.log1p(x)
    # NumPy adds 1 to a complex number first, which loses a small one.
    near_zero = np.log1p(x.real * (2 + x.real) + x.imag**2) / 2 + 1j * np.angle(1 + x)
    return np.where(np.abs(x) < 0.5, near_zero, np.log(1 + x))


def has_no_opposite(x: Array) -> Any:
    return x.dtype.kind == "i" and x == np.iinfo(x.dtype).min


error_function = partial(each, math.erf)

FUNCTIONS: dict[str, Callable[[Array], Any]] = {
    "Acos": np.arccos,
    "Acosh": np.arccosh,
    "Asin": np.arcsin,
    "Asinh": np.arcsinh,
    "Atan": np.arctan,
    "Atanh": np.arctanh,
    "Cos": np.cos,
    "Cosh": np.cosh,
    "Exp": np.exp,
    "Expm1": np.expm1,
    "Log": np.log,
    "Log1p": log1p,
    "Sin": np.sin,
    "Sinh": np.sinh,
    "Sqrt": np.sqrt,
    "Tan": np.tan,
    "Tanh": np.tanh,
}
