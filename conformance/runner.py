"""What a runner implements, and what it is given."""

import contextlib
import os
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

from conformance.custom_ops import CustomOp
from conformance.errors import NoScratch
from conformance.graph_view import GraphView, Stage

Compiled = Callable[[dict[str, Any]], Sequence[Any]]
"""Takes the inputs by name, in graph order; returns the outputs in the order of `output_names`."""

SCRATCH_VARIABLE = "CONFORMANCE_SCRATCH"
FORMAT_NAMES = ("onnx", "tensorflow")
PRECISIONS = ("float32", "float16", "bfloat16", "tf32")


class Unsupported(Exception):
    """The runtime says that it does not implement this. Neither a pass nor a failure."""


@dataclass(frozen=True)
class InputType:
    dtype: str
    """Such as `float32`, `seq(int64)` or `optional(bfloat16)`."""
    shape: tuple[int | None, ...] | None
    """None stands for a symbolic size, or in place of the tuple for an unknown rank."""


@dataclass(frozen=True)
class Model:
    format: str
    data: bytes
    inputs: Mapping[str, InputType]
    output_names: tuple[str, ...]
    custom_ops: Sequence[CustomOp] = ()
    """For the reference alone."""

    @cached_property
    def path(self) -> Path:
        """The model as a file, which is written on first use."""
        suffix = ".pb" if self.format == "tensorflow" else f".{self.format}"
        folder = os.environ.get(SCRATCH_VARIABLE)
        try:
            with tempfile.NamedTemporaryFile(suffix=suffix, dir=folder, delete=False) as file:
                file.write(self.data)
        except OSError as error:
            raise NoScratch(f"cannot write the model to a file: {error}") from None
        return Path(file.name)

    def remove_file(self) -> None:
        if path := self.__dict__.pop("path", None):
            with contextlib.suppress(OSError):
                path.unlink()


class Runner(ABC):
    """Runs models on one runtime, in a child process. Options arrive as constructor arguments."""

    formats: Collection[str] = frozenset({"onnx"})

    known_failures: Sequence[Path] = ()
    """Files or folders of rules. They hold for this very class, with its default options."""

    narrow_sums: Collection[str] = frozenset()
    """The formats for which the runtime adds up float16 and bfloat16 in those types."""

    device: str | None = None
    """What does the work, for the run's record."""

    precision: str = "float32"
    """What the device really computes float32 in: also float16, bfloat16 or tf32."""

    caveats: Mapping[str, str] = {}
    """By format, what a reader of the scores must know."""

    aliases: Collection[str] = ()
    """Further names by which `structure:` means this backend."""

    preload: Mapping[str, Collection[str]] = {}
    """By format, slow modules that are safe to fork once imported. It makes restarts quick."""

    @abstractmethod
    def compile(self, model: Model) -> Compiled:
        """Load the model. This, or the function that it returns, may raise `Unsupported`."""

    def graph(self, model: Model, stage: Stage) -> GraphView:
        """The runtime's own graph of the model, for `structure:`."""
        raise Unsupported("the backend does not show its graph")

    def unoptimized(self) -> Runner | None:
        """A twin with the graph optimizer off, to tell whether a failure depends on that."""
        return None

    def script(self, format: str) -> str | None:
        """For reproducers: source that defines `run(inputs)` from `MODEL` and `OUTPUT_NAMES`."""
        return None

    def warm_up(self, format: str) -> None:  # noqa: B027
        """Do slow set-up before the first model of a format, outside the limit on a check."""

    def versions(self) -> Mapping[str, str]:
        """The runtime's versions, for the run's record and for known-failure rules."""
        return {}

    def close(self) -> None:  # noqa: B027
        """Release the device."""

    @property
    def worker(self) -> int:
        """The number of this pytest-xdist worker, from 0: a way to pick a device."""
        return int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))


def reference_outputs(model: Model, inputs: Mapping[str, Any]) -> list[Any]:
    """The harness's own answer, rounded to the dtypes of the outputs."""
    # Imported on use: a runner's process should not pay for the engine.
    outputs: list[Any] = import_module("conformance.formats").reference_outputs(model, inputs)
    return outputs


def validated(model: Model, data: bytes) -> Model:
    """Other bytes in this model's place. ValueError if the format's validation refuses them."""
    checked: Model = import_module("conformance.formats").validated(model, data)
    return checked
