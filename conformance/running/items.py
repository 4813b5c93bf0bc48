"""An item: one pytest test, and the source of its checks."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from conformance.casefile.documents import Tolerance
from conformance.running.checks import Check, Verdict
from conformance.running.settings import Settings


class Skip(Exception):
    """The item has nothing to run, for the reason given."""


@dataclass(frozen=True)
class Identity:
    format: str
    ops: Sequence[str]
    version: int | None
    opset: int | None
    dtype: str | None
    case: str

    @property
    def parts(self) -> list[str]:
        opset = f"opset{self.opset}" if self.opset else None
        subject = self.ops[0] if len(self.ops) == 1 else "graph"
        return [part for part in (self.format, subject, opset, self.dtype, self.case) if part]

    @property
    def id(self) -> str:
        return "/".join(self.parts)

    @property
    def title(self) -> str:
        version = f" version {self.version} (opset {self.opset})" if self.version else ""
        dtype = f", {self.dtype}" if self.dtype else ""
        return f"{self.format} {'+'.join(self.ops)}{version}{dtype}, case {self.case}"


class Item(ABC):
    identity: Identity
    marks: Sequence[str] = ()
    line: int = 1
    tolerance: Tolerance | None = None

    @property
    def param_names(self) -> Collection[str]:
        """Those of all versions of its op."""
        return ()

    @abstractmethod
    def checks(self, settings: Settings) -> Iterator[Check | Verdict]:
        """A verdict stands for a check that could not be built. May raise Skip or FileError."""
