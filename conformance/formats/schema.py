"""One version of an op, as its format declares it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from msgspec import Struct

from conformance.dtypes import ValueType


class Port(Struct, frozen=True):
    """An input or an output."""

    name: str
    variable: str
    """Its type variable. A fixed type is a variable with one choice."""
    optional: bool = False
    variadic: bool = False


@dataclass(frozen=True)
class Attribute:
    kind: str
    """In the format's own words."""
    required: bool
    choices: tuple[str, ...] = ()
    """The words that it may be, where the format lists them."""


@dataclass(frozen=True, eq=False)
class OpSchema:
    op: str
    domain: str
    opsets: range | None
    """Where this version is in force. None in a format without versions."""
    inputs: tuple[Port, ...]
    outputs: tuple[Port, ...]
    attributes: Mapping[str, Attribute]
    variables: Mapping[str, tuple[ValueType, ...]]

    @property
    def version(self) -> int | None:
        return self.opsets.start if self.opsets else None

    @property
    def label(self) -> str:
        return f"{self.op}-{self.version}" if self.version else self.op

    def by_port(self, inputs: Sequence[Any]) -> list[list[Any]]:
        """Share inputs out by position. Variadic ports share what the others leave."""
        variadic = sum(port.variadic for port in self.inputs)
        spare = len(inputs) - len(self.inputs) + variadic
        if spare > 0 and not variadic:
            raise ValueError(f"{self.label} takes {len(self.inputs)} inputs, not {len(inputs)}")
        length, remaining = max(spare, 0) // max(variadic, 1), iter(inputs)
        return [list(islice(remaining, length if port.variadic else 1)) for port in self.inputs]

    @cached_property
    def input_named(self) -> dict[str, Port]:
        return {port.name: port for port in self.inputs}

    @cached_property
    def arg_names(self) -> frozenset[str]:
        return frozenset(self.input_named) | frozenset(self.attributes)
