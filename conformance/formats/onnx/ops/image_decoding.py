"""ImageDecoder. Pillow decodes; the bounds say how far another conforming decoder may differ."""

import io
from typing import TYPE_CHECKING

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.onnx.registry import Call, reference

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("BMP", "JPEG", "JPEG2000", "TIFF", "PNG", "WEBP", "PPM")
# What becomes of alpha, of other colour spaces and of deeper samples is not said.
_PLAIN_MODES = ("1", "L", "P", "RGB")
# Each JPEG decoder may be one level from the exact inverse DCT.
_DCT_LEVELS = 2
# How far one level of both chroma planes moves red, green and blue.
_CHROMA_GAIN = np.array([1.402, 0.344 + 0.714, 1.772])
_LUMA = np.array([0.299, 0.587, 0.114])
_CODING_STYLE, _WAVELET_OFFSET = b"\xff\x52", 13


def _jpeg_slack(image: Image) -> Array:
    if image.mode == "L":
        return np.array(_DCT_LEVELS)
    factors = {(across, down) for _, across, down, _ in image.layer}  # type: ignore[attr-defined]
    subsampled = len(factors) > 1
    # Upsampling may round once or along each axis, and the conversion to RGB rounds again.
    levels = np.floor(_DCT_LEVELS + (_DCT_LEVELS + subsampled) * _CHROMA_GAIN + 1)
    if not subsampled:
        return np.asarray(levels)
    slack = np.full((image.height, image.width, 3), np.inf)
    # The method is given for a factor of 2, between two neighbours. Pillow skips it when narrow.
    if max(map(max, factors)) == 2 and image.width > 4:
        slack[1:-1, 1:-1] = levels
    return slack


def _slack(image: Image, stream: bytes, rgb: Array) -> Array:
    """In levels, for each pixel and channel; infinite where nothing can be demanded."""
    if image.mode not in _PLAIN_MODES or "transparency" in image.info:
        return np.array(np.inf)
    if image.format in ("JPEG", "MPO"):
        return _jpeg_slack(image)
    if image.format == "WEBP" and stream[12:16] != b"VP8L":
        # The planes are exact, but the way that chroma is upsampled is the decoder's choice.
        chroma = rgb - (rgb @ _LUMA)[..., None]
        return np.asarray(2 + np.ceil(2 * np.ptp(chroma, (0, 1))))
    if image.format == "JPEG2000" and not stream[stream.index(_CODING_STYLE) + _WAVELET_OFFSET]:
        return np.array(np.inf)  # irreversible: the decoder chooses how to undo the quantization
    return np.array(np.inf if "jpeg" in str(image.info.get("compression")) else 0.0)


@reference("ImageDecoder")
def image_decoder(call: Call, encoded: Array) -> Answer:
    import PIL.Image

    layout, stream = call.get("pixel_format"), encoded.tobytes()
    channels = {"RGB": [0, 1, 2], "BGR": [2, 1, 0], "Grayscale": [0]}[layout]
    try:
        image = PIL.Image.open(io.BytesIO(stream), formats=_FORMATS)
        rgb = np.asarray(image.convert("RGB"))
    except OSError, SyntaxError, ValueError:
        return Answer(np.zeros((0, 0, len(channels)), np.uint8))
    slack = _slack(image, stream, rgb)
    if layout == "Grayscale" and image.mode not in ("1", "L"):
        # No weights are given, so any mean of the channels is right, rounded either way.
        low = (rgb - slack).min(2, keepdims=True) - 1
        high = (rgb + slack).max(2, keepdims=True) + 1
        value = np.rint(rgb @ _LUMA).astype(np.uint8)[..., None]
    else:
        low, value, high = (array[..., channels] for array in (rgb - slack, rgb, rgb + slack))
    if not slack.any() and (low == high).all():
        return Answer(value)
    return Answer(value, between=(low.clip(0, 255), high.clip(0, 255)), undefined=np.isinf(high))
