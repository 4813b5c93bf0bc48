"""Compares a backend's outputs with what is expected, and says how they differ."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from conformance.accuracy.expected import Expected, Tree, leaves
from conformance.accuracy.stored import root_mean_square
from conformance.dtypes import Array, dtype_of, widen

PROVING_SHARE = 0.05
"""A bound wider than this share of the output proves nothing."""


def first_difference(
    names: Sequence[str],
    expected: Sequence[Tree],
    actual: Sequence[Any],
    shares: list[float] | None = None,
) -> str | None:
    """Adds to `shares` the share of its bound that each inexact but right tensor uses."""
    if len(actual) != len(expected):
        return f"wrong number of outputs: got {len(actual)}, expected {len(expected)}"
    # Form before values: a property of one output may look at the others.
    by_name = dict(zip(names, actual))
    for check in (_form_difference, partial(_value_difference, by_name, shares)):
        for name, tree, result in zip(names, expected, actual):
            if difference := _walk(check, f"output {name}", tree, result):
                return difference
    return None


def _walk(check: Any, label: str, expected: Tree, actual: Any) -> str | None:
    if isinstance(expected, Expected) and isinstance(actual, np.ndarray):
        if expected.any_shape:
            return None
        if actual.shape == expected.other_shape:
            actual = actual.reshape(expected.value.shape)
        difference = check(expected, actual)
        return f"{label}: {difference}" if difference else None
    if _container(expected) != _container(actual):
        return f"{label}: got {_container(actual)}, expected {_container(expected)}"
    if isinstance(expected, list):
        parts = list(zip(range(len(expected)), expected, actual))
    elif isinstance(expected, dict):
        # Maps hold plain numbers, which have no dtype of their own.
        parts = [
            (key, part, np.asarray(actual[key], next(leaves(part)).value.dtype))
            for key, part in expected.items()
        ]
    else:
        return None
    differences = (_walk(check, f"{label}[{key!r}]", a, b) for key, a, b in parts)
    return next(filter(None, differences), None)


def _container(value: Any) -> str:
    if isinstance(value, list):
        return f"a sequence of {len(value)}"
    if isinstance(value, dict):
        return f"a map with the keys {sorted(value, key=repr)}"
    return "an empty optional" if value is None else "a tensor"


def _form_difference(expected: Expected, actual: Array) -> str | None:
    value = expected.value
    if actual.dtype != value.dtype and not (value.dtype == object and actual.dtype.kind in "UST"):
        return f"wrong dtype: got {actual.dtype}, expected {dtype_of(value).name}"
    if actual.shape != value.shape:
        return f"wrong shape: got {list(actual.shape)}, expected {list(value.shape)}"
    return None


def _value_difference(
    outputs: Mapping[str, Any], shares: list[float] | None, expected: Expected, actual: Array
) -> str | None:
    is_text = expected.value.dtype == object
    if is_text:
        actual = as_text(actual)
    if expected.verify:
        return expected.verify(actual, outputs)
    if not is_text and actual.tobytes() == expected.value.tobytes():
        return None
    wrong, distance = _wrong_elements(expected, actual)
    if expected.undefined is not None:
        wrong = wrong & ~expected.undefined
    if not np.count_nonzero(wrong):
        if shares is not None and expected.allowed is not None:
            shares.append(_used_share(expected, actual, distance / expected.allowed))
        return None
    allowed = 0.0 if expected.allowed is None else expected.allowed
    excess = np.nan_to_num(distance / np.maximum(allowed, 1e-200), nan=np.inf)
    worst = np.unravel_index(np.argmax(np.where(wrong, excess, -1)), actual.shape)
    centre = expected.value if expected.centre is None else expected.centre
    limit = np.broadcast_to(allowed, actual.shape)[worst]
    return (
        f"{np.count_nonzero(wrong)} of {actual.size} elements are off; "
        f"the worst is at {[int(index) for index in worst]}: "
        f"got {_shown(actual, worst)}, expected {_shown(centre, worst)}, "
        f"allowed error {limit if np.isfinite(limit) else 0:.3g}"
    )


def _used_share(expected: Expected, actual: Array, shares: Array) -> float:
    """The nearest value of the dtype counts as no error at all."""
    counted = (actual != expected.value) & (shares <= 1)
    if expected.undefined is not None:
        counted &= ~expected.undefined
    return float(np.max(shares, initial=0, where=counted))


def as_text(array: Array) -> Array:
    """Strings as `str` objects, whichever way the runtime holds them."""
    texts = [x.decode(errors="surrogateescape") if isinstance(x, bytes) else x for x in array.flat]
    return np.fromiter(texts, object, array.size).reshape(array.shape)


def _shown(array: Array, index: Any) -> str:
    element = widen(np.asarray(array[index], array.dtype)).item()
    return repr(element.item() if isinstance(element, np.generic) else element)


def _wrong_elements(expected: Expected, actual: Array) -> tuple[Array, Array]:
    """Which elements are wrong, and how far each is from the expected one."""
    dtype = dtype_of(expected.value)
    if not dtype.inexact and expected.centre is None:
        wrong = np.asarray(actual != expected.value)
        if dtype.kind != "int":
            return wrong, wrong.astype(np.float64)
        return wrong, np.abs(actual.astype(np.float64) - expected.value.astype(np.float64))
    rounded = widen(expected.value)
    centre = rounded if expected.centre is None else expected.centre
    got = actual.astype(centre.dtype)
    distance = np.abs(got - centre)
    right = (got == rounded) | (np.isnan(got) & np.isnan(centre))
    if expected.allowed is not None:
        allowed = np.where(np.isfinite(expected.allowed), expected.allowed, 0.0)
        right |= distance <= allowed
        if dtype.kind == "float":
            may_overflow = (np.abs(centre) + allowed >= dtype.max) & (allowed > 0)
            right |= np.isinf(got) & may_overflow & (np.sign(got) == np.sign(centre))
    elif expected.signed_zeros and dtype.kind == "float":
        right &= (np.signbit(got) == np.signbit(centre)) | np.isnan(centre)
    return np.asarray(~right), distance


def why_unprovable(expected: Sequence[Tree]) -> str | None:
    """Why even a result inside the bound would prove nothing; None if it would."""
    tensors = list(leaves(list(expected)))
    defined = [_defined_count(tensor) for tensor in tensors]
    if not any(defined) and any(tensor.value.size or tensor.any_shape for tensor in tensors):
        return "the specification gives no answer for these values"
    loose = [_loose_count(tensor) if count else 0 for tensor, count in zip(tensors, defined)]
    # The main output by itself too, so that a large copied one cannot stand in for it.
    if any(2 * sum(loose[:end]) > sum(defined[:end]) for end in (1, None)):
        return "the bound is too wide to prove anything"
    return None


def _defined_count(tensor: Expected) -> int:
    undefined = 0 if tensor.undefined is None else int(np.count_nonzero(tensor.undefined))
    return tensor.value.size - undefined


def _loose_count(tensor: Expected) -> int:
    if tensor.centre is None or tensor.allowed is None:
        return 0
    size = np.abs(tensor.centre)
    loose = tensor.allowed > PROVING_SHARE * size + tensor.resolution
    if not np.count_nonzero(loose):
        return 0
    counted = np.isfinite(size)
    if tensor.undefined is not None:
        counted &= ~tensor.undefined
    spread = root_mean_square(size[counted])
    return int(np.count_nonzero(loose & counted & (tensor.allowed > PROVING_SHARE * spread)))
