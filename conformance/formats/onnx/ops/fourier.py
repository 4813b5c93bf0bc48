"""Fourier transforms. A last axis of 1 or 2 holds the real and imaginary parts."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from conformance.accuracy.expected import Answer
from conformance.dtypes import DTYPES, Array, DType
from conformance.formats.formulas import spectrum_terms
from conformance.formats.onnx.registry import Call, reference


def _as_complex(parts: Array) -> Array:
    if parts.shape[-1] not in (1, 2):
        raise ValueError("the last axis must have a size of 1 or 2")
    numbers = parts[..., 0].astype(np.complex128)
    if parts.shape[-1] == 2:
        numbers.imag = parts[..., 1]
    return numbers


def _transform(
    parts: Array, axis: int, length: int, inverse: bool, onesided: bool, dtype: DType
) -> Answer:
    if onesided and parts.shape[-1] != 1 + inverse:
        raise ValueError("a one-sided transform takes a real signal, or a complex spectrum")
    to_real = inverse and onesided
    used = parts[(slice(None),) * axis + (slice(length // 2 + 1 if to_real else length),)]
    numbers = _as_complex(used)
    if to_real:
        y = np.fft.irfft(numbers, length, axis)[..., None]
    else:
        if onesided:
            spectrum = np.fft.rfft(numbers.real, length, axis)
        else:
            spectrum = (np.fft.ifft if inverse else np.fft.fft)(numbers, length, axis)
        y = np.stack([spectrum.real, spectrum.imag], -1)

    # Each bin of a one-sided spectrum stands for its mirror image too.
    copies = 2 if to_real else 1
    sizes = np.abs(numbers)[..., None]
    total = copies * sizes.sum(axis, keepdims=True)
    norm = np.sqrt(copies) * np.hypot.reduce(sizes, axis, keepdims=True, initial=0)
    terms = spectrum_terms(y, total, norm, 1 / length if inverse else 1, length)
    # The sum may be scaled last, and as a convolution it grows by the length once more.
    widest = max(dtype.max, DTYPES["float32"].max)
    fits = (total < dtype.max / 2) & (total < widest / 4 / length)
    return Answer(y, terms=terms, undefined=~fits)


@reference("DFT")
def dft(call: Call, x: Array, dft_length: Array | None, _: Array | None) -> Answer:
    axis = call.get("axis", -2) % x.ndim
    if axis == x.ndim - 1:
        raise ValueError("the last axis holds the parts of a number, not a signal")
    inverse, onesided = bool(call.get("inverse")), bool(call.get("onesided"))
    default = 2 * (x.shape[axis] - 1) if inverse and onesided else x.shape[axis]
    length = default if dft_length is None else dft_length.item()
    return _transform(x, axis, length, inverse, onesided, call.dtype())


@reference("STFT")
def stft(
    call: Call, signal: Array, step: Array, window: Array | None, frame_length: Array | None
) -> Answer:
    if window is None:
        window = np.ones(signal.shape[1] if frame_length is None else frame_length.item())
    if frame_length is not None and frame_length.item() != len(window):
        raise ValueError("the window's length is not frame_length")
    frames = sliding_window_view(signal, len(window), axis=1)[:, :: step.item()]
    windowed = np.swapaxes(frames * window, 2, 3)
    return _transform(windowed, 2, len(window), False, bool(call.get("onesided")), call.dtype())
