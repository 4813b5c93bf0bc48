"""Image files for ImageDecoder."""

import io
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from conformance.casefile.limits import check_computed
from conformance.errors import unknown

# Pillow has further writers, and options, that use files and other programs.
_FORMATS = ("PNG", "BMP", "JPEG", "JPEG2000", "TIFF", "WEBP", "PPM")
_OPTIONS = ("quality", "subsampling", "progressive", "compression", "lossless")


def encoded_picture(
    format: str,
    options: Mapping[str, Any],
    mode: str,
    size: list[int],
    darkest: int,
    colourful: bool,
    seed: int,
) -> list[int]:
    """The bytes of a file of noise, [height, width] in size. The first three are Pillow's."""
    import PIL.Image

    check_computed(*size)
    for kind, names, known in ("format", [format], _FORMATS), ("option", options, _OPTIONS):
        for name in set(names) - set(known):
            raise ValueError(unknown(kind, name, known))
    noise = np.random.default_rng(seed).integers(darkest, 256, (*size, 3), np.uint8)
    image = PIL.Image.fromarray(noise if colourful else noise[..., 0]).convert("RGB")
    file = io.BytesIO()
    (image.quantize(17) if mode == "P" else image.convert(mode)).save(file, format, **options)
    return list(file.getvalue())


FUNCTIONS: dict[str, Callable[..., Any]] = {"encoded_picture": encoded_picture}
