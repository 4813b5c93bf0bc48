"""Element types and container types, under one set of names for every format."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal

import ml_dtypes
import numpy as np
import numpy.typing as npt
from msgspec import Struct

from conformance.errors import unknown

Array = npt.NDArray[Any]
Kind = Literal["float", "int", "complex", "bool", "string"]


@dataclass(frozen=True, eq=False)
class DType:
    name: str
    numpy: np.dtype[Any]
    kind: Kind

    def __reduce__(self) -> tuple[Any, ...]:
        return dtype_named, (self.name,)

    @cached_property
    def inexact(self) -> bool:
        return self.kind in ("float", "complex")

    @cached_property
    def _info(self) -> Any:
        return ml_dtypes.finfo(self.numpy) if self.inexact else ml_dtypes.iinfo(self.numpy)

    @cached_property
    def bits(self) -> int:
        """Of the value, or of each part of a complex one."""
        return int(self._info.bits) if self.kind not in ("bool", "string") else 8

    @cached_property
    def min(self) -> float:
        return float(self._info.min) if self.inexact else int(self._info.min)

    @cached_property
    def max(self) -> float:
        return float(self._info.max) if self.inexact else int(self._info.max)

    @cached_property
    def epsilon(self) -> float:
        return float(self._info.eps)

    @cached_property
    def smallest_normal(self) -> float:
        return float(self._info.smallest_normal)

    @cached_property
    def has_infinity(self) -> bool:
        return self._holds(np.inf)

    @cached_property
    def has_nan(self) -> bool:
        return self._holds(np.nan)

    def _holds(self, value: float) -> bool:
        if not self.inexact:
            return False
        with np.errstate(all="ignore"):
            held = np.array(value).astype(self.numpy).astype(np.complex128)
        return bool(np.array_equal(held, value, equal_nan=True))


_NUMPY_TYPES: dict[Kind, dict[str, Any]] = {
    "float": {
        "float32": np.float32,
        "float64": np.float64,
        "float16": np.float16,
        "bfloat16": ml_dtypes.bfloat16,
        "float8e4m3fn": ml_dtypes.float8_e4m3fn,
        "float8e4m3fnuz": ml_dtypes.float8_e4m3fnuz,
        "float8e5m2": ml_dtypes.float8_e5m2,
        "float8e5m2fnuz": ml_dtypes.float8_e5m2fnuz,
        "float8e8m0": ml_dtypes.float8_e8m0fnu,
        "float6e2m3": ml_dtypes.float6_e2m3fn,
        "float6e3m2": ml_dtypes.float6_e3m2fn,
        "float4e2m1": ml_dtypes.float4_e2m1fn,
    },
    "int": {
        **{f"{u}int{bits}": f"{u}int{bits}" for u in ("", "u") for bits in (64, 32, 16, 8, 4, 2)},
        # TensorFlow's quantized types travel as the plain integers that they hold.
        **{f"q{name}": name for name in ("int8", "uint8", "int16", "uint16", "int32")},
    },
    "complex": {"complex64": np.complex64, "complex128": np.complex128},
    "bool": {"bool": np.bool_},
    "string": {"string": object},
}
DTYPES = {
    name: DType(name, np.dtype(numpy), kind)
    for kind, members in _NUMPY_TYPES.items()
    for name, numpy in members.items()
}
_BY_NUMPY = {dtype.numpy: dtype for dtype in reversed(DTYPES.values())}
_ALIASES = {
    **{name: name for name in DTYPES},
    **{dtype.numpy.name.replace("_", ""): dtype.name for dtype in _BY_NUMPY.values()},
    **dict.fromkeys(("float", "fp32", "f32"), "float32"),
    **dict.fromkeys(("double", "fp64", "f64"), "float64"),
    **dict.fromkeys(("half", "fp16", "f16"), "float16"),
    **{f"{name[0]}{bits}": f"{name}{bits}" for name in ("int", "uint") for bits in (8, 16, 32, 64)},
    "bf16": "bfloat16",
    "boolean": "bool",
    "str": "string",
}
_AMBIGUOUS = {
    "int": "int32 or int64",
    "long": "int32 or int64",
    "uint": "uint32 or uint64",
    "complex": "complex64 or complex128",
    **dict.fromkeys(("fp8", "float8"), "float8e4m3fn, float8e5m2 or one of their fnuz forms"),
}
_LIBRARY = re.compile(r"\A(?:(?:np|numpy|jnp|torch|tf|(?:onnx\.)?tensorproto)\.|dt_)")
_CONTAINER = re.compile(r"(tensor|seq|optional|map) *\( *(?:(\w+) *,)?(.+)\)")
_MOST_CONTAINERS = 8


@cache
def dtype_named(name: str) -> DType:
    """Look a dtype up by its name, or by a common other spelling."""
    spelling = _LIBRARY.sub("", name.strip().lower()).replace("_", "")
    if spelling in _AMBIGUOUS:
        raise ValueError(f"the dtype {name!r} is ambiguous: write {_AMBIGUOUS[spelling]}")
    if spelling not in _ALIASES:
        raise ValueError(unknown("dtype", name, DTYPES))
    return DTYPES[_ALIASES[spelling]]


def dtype_of(array: Array) -> DType:
    return DTYPES["string"] if array.dtype.kind in "US" else _BY_NUMPY[array.dtype]


def widen(array: Array) -> Array:
    """Floats as float64 and complex numbers as complex128; everything else as it is."""
    kind = dtype_of(array).kind
    if kind == "float":
        return array.astype(np.float64, copy=False)
    return array.astype(np.complex128, copy=False) if kind == "complex" else array


def as_wide(array: Array) -> Array:
    """Any numbers as float64 or complex128."""
    return array.astype(np.complex128 if array.dtype.kind == "c" else np.float64, copy=False)


class ValueType(Struct, frozen=True, cache_hash=True):
    """A tensor type, perhaps inside containers: `float32`, `optional(seq(int8))`."""

    name: str
    element: DType
    container: Literal["seq", "optional", "map"] | None = None
    inner: ValueType | None = None
    key: DType | None = None


@cache
def type_named(name: str) -> ValueType:
    """Parse a type. ONNX's own spelling, `seq(tensor(float))`, is understood too."""
    if not isinstance(name, str):
        raise ValueError(f"a dtype is a name such as float32, not {name!r}")
    if name.count("(") > _MOST_CONTAINERS:
        raise ValueError(f"past the limit of {_MOST_CONTAINERS} containers in a dtype")
    match = _CONTAINER.fullmatch(name.strip().lower())
    if match is None:
        element = dtype_named(name.strip())
        return ValueType(element.name, element)
    container: Any = match[1]
    if (container == "map") != bool(match[2]):
        raise ValueError(f"{name!r} is no dtype: write seq(T), optional(T) or map(KEY, T)")
    inner = type_named(match[3])
    if container == "tensor":
        return inner
    key = dtype_named(match[2]) if match[2] else None
    contents = f"{key.name},{inner.name}" if key else inner.name
    return ValueType(f"{container}({contents})", inner.element, container, inner, key)
