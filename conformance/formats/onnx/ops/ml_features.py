"""The ops of ai.onnx.ml that prepare numeric features."""

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array
from conformance.formats.onnx.ops.ml_scores import FLOAT32
from conformance.formats.onnx.registry import Call, reference


def _per_feature(values: list[float], dtype: np.typing.DTypeLike) -> Array:
    """A single value applies at any rank."""
    return np.array(values[0] if len(values) == 1 else values, dtype)


@reference("ArrayFeatureExtractor")
def array_feature_extractor(call: Call, x: Array, indices: Array) -> Array:
    # The text gives no shape. Exporters count on a vector becoming a row.
    return np.atleast_2d(x).take(indices.ravel(), -1)


@reference("Binarizer")
def binarizer(call: Call, x: Array) -> Array:
    return np.asarray(x > np.float32(call.get("threshold")), x.dtype)


@reference("FeatureVectorizer")
def feature_vectorizer(call: Call, *inputs: Array) -> Answer:
    parts = [np.atleast_2d(x).astype(np.float32) for x in inputs]
    widths = [part.shape[1] for part in parts]
    if call.get("inputdimensions", widths) != widths:
        raise ValueError("inputdimensions must be the sizes of the inputs")
    return Answer(np.concatenate(parts, 1))


@reference("Imputer")
def imputer(call: Call, x: Array) -> Array:
    kind = "float" if call.dtype().inexact else "int64"
    replaced = call.get(f"replaced_value_{kind}")
    missing = np.isnan(x) if np.isnan(replaced) else x == replaced
    return np.where(missing, _per_feature(call.get(f"imputed_value_{kind}s"), x.dtype), x)


@reference("Scaler")
def scaler(call: Call, x: Array) -> Answer:
    offset, scale = (_per_feature(call.get(name), np.float64) for name in ("offset", "scale"))
    size = np.abs(x.astype(np.float64)) + np.abs(offset)
    # The result is float32, so the difference may be too.
    overflows = np.isfinite(size) & (size > FLOAT32.max)
    return Answer((x - offset) * scale, terms=Terms(size * np.abs(scale)), undefined=overflows)


@reference("Normalizer")
def normalizer(call: Call, x: Array) -> Answer:
    x, norm, given = x.astype(np.float64), call.get("norm"), call.dtype()
    if norm == "MAX":
        total = x.max(-1, keepdims=True, initial=-np.inf)
    else:
        total = (np.abs(x) ** {"L1": 1, "L2": 2}[norm]).sum(-1, keepdims=True)
    divisor = np.sqrt(total) if norm == "L2" else total
    y = x / np.where(divisor == 0, 1, divisor)
    # A row may be reduced in float32 or in the type of X, and so leave the range of either.
    beyond = (np.isfinite(x) & (np.abs(x) > FLOAT32.max)).any(-1, keepdims=True)
    vanishes = (np.abs(total) < FLOAT32.smallest_normal) & x.any(-1, keepdims=True)
    if norm == "MAX":
        undefined = beyond | np.isnan(total) | (vanishes & (total != 0))
        return Answer(y, terms=Terms(np.abs(y)), undefined=undefined)
    undefined = vanishes | ~(total < min(FLOAT32.max / 2, given.max))
    return Answer(y, terms=Terms(np.abs(y), np.abs(y), x.shape[-1]), undefined=undefined)
