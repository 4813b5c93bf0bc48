"""Fourier transforms over the last one, two or three axes."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.formulas import spectrum_terms
from conformance.formats.stages import error_of, may_overflow, unbounded
from conformance.formats.tensorflow.registry import Call, reference

_SUFFIXES = ("", "2D", "3D")


def _axes(call: Call) -> tuple[int, ...]:
    return tuple(range(-1 - _SUFFIXES.index(call.op.partition("FFT")[2]), 0))


def _fitted(x: Array, lengths: Sequence[int]) -> Array:
    """With its last axes cut, or padded with zeros."""
    kept: list[Any] = [..., *map(slice, lengths)]
    cut = x[tuple(kept)]
    fitted = np.zeros((*x.shape[: -len(lengths)], *lengths), x.dtype)
    fitted[*map(slice, cut.shape)] = cut
    return fitted


def _error(call: Call, y: Array, x: Array, lengths: Sequence[int], copies: int = 1) -> Array:
    """`copies` is how many terms an element of x stands for."""
    axes, count, sizes = _axes(call), math.prod(lengths), np.abs(x)
    scale = 1 / count if call.op.startswith("I") else 1
    total = copies * sizes.sum(axes, keepdims=True)
    norm = math.sqrt(copies) * np.hypot.reduce(sizes, axes, keepdims=True)
    error = error_of(call, call.dtype(), spectrum_terms(y, total, norm, scale, sum(lengths)))
    # Any term may be flushed, and a transform done as a convolution grows by its length once more.
    error = error + count * call.dtype().smallest_normal
    return unbounded(error, may_overflow(call, 2 * count * total))


@reference(*(name + suffix for name in ("FFT", "IFFT") for suffix in _SUFFIXES))
def complex_transform(call: Call, x: Array) -> Answer:
    axes = _axes(call)
    y = (np.fft.ifftn if call.op.startswith("I") else np.fft.fftn)(x, axes=axes)
    return Answer(y, error=_error(call, y, x, x.shape[axes[0] :]))


@reference(*(f"RFFT{suffix}" for suffix in _SUFFIXES))
def from_real(call: Call, x: Array, fft_length: Array) -> Answer:
    lengths = fft_length.tolist()
    x = _fitted(x, lengths)
    y = np.fft.rfftn(x, axes=_axes(call))
    return Answer(y, error=_error(call, y, x, lengths))


@reference(*(f"IRFFT{suffix}" for suffix in _SUFFIXES))
def to_real(call: Call, x: Array, fft_length: Array) -> Answer:
    lengths, axes = fft_length.tolist(), _axes(call)
    x = _fitted(x, [*lengths[:-1], lengths[-1] // 2 + 1])
    y = np.fft.irfftn(x, lengths, axes)
    # The input is assumed to be a real signal's spectrum. What becomes of any other part is open.
    stray = np.abs(x - np.fft.rfftn(y, axes=axes)).sum(axes, keepdims=True)
    return Answer(y, error=_error(call, y, x, lengths, 2) + 2 * stray / math.prod(lengths))
