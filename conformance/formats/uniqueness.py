"""Finds the distinct slices of a tensor."""

import math

import numpy as np

from conformance.dtypes import Array, widen


def distinct(x: Array, axis: int, ascending: bool, equal_nan: bool) -> tuple[Array, Array, Array]:
    """Where each first stands, which of them each slice is, and how often each occurs.

    Unless `ascending`, they are in the order in which they appear.
    """
    ranks = np.unique(widen(x).ravel(), return_inverse=True, equal_nan=equal_nan)[1]
    keys = _slice_keys(np.moveaxis(ranks.reshape(x.shape), axis, 0))
    _, first, inverse, counts = np.unique(
        keys, return_index=True, return_inverse=True, return_counts=True
    )
    if ascending:
        return first, inverse, counts
    order = first.argsort()
    return first[order], order.argsort()[inverse], counts[order]


def _slice_keys(ranks: Array) -> Array:
    """One value for each slice of non-negative integers, in the slices' lexicographic order."""
    width = math.prod(ranks.shape[1:])
    if width < 2:
        return ranks.ravel() if width else np.zeros(len(ranks), np.int64)
    # Big-endian bytes compare as the numbers do.
    rows = np.ascontiguousarray(ranks.reshape(len(ranks), width), ">u8")
    return rows.view(f"V{8 * width}").ravel()
