"""Sequences and optionals."""

from typing import Any

from conformance.dtypes import Array
from conformance.formats.onnx.registry import Call, reference


@reference("Identity")
def identity(call: Call, value: Any) -> Any:
    return value


@reference("SequenceAt")
def sequence_at(call: Call, sequence: list[Array], position: Array) -> Array:
    return sequence[position.item()]  # type: ignore[no-any-return]
