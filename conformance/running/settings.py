"""What one run was asked to do."""

from collections.abc import Collection
from dataclasses import dataclass

from conformance.accuracy.bounds import Arithmetic
from conformance.sampling.draws import LARGE, ORDINARY, Scale


@dataclass(frozen=True)
class Level:
    least: int
    """Checks in each sweep item."""
    per_param: int
    scale: Scale
    every_cell: bool = True
    per_version: int = 0
    """Checks in all sweep items of an op version, or one with few dtypes would get too few."""


LEVELS = {
    "smoke": Level(1, 0, ORDINARY, every_cell=False),
    "standard": Level(8, 3, ORDINARY, per_version=48),
    "nightly": Level(24, 6, LARGE, per_version=96),
}


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    level: str = "standard"
    samples: int | None = None
    fuzz: int | None = None
    fuzz_time: float | None = None
    shrink_time: float = 10
    precision: str | None = None
    ops: Collection[str] | None = None
    dtypes: Collection[str] | None = None
    formats: Collection[str] | None = None
    opsets: Collection[int] | None = None
    narrow_sums: Collection[str] = ()
    backend_names: Collection[str] = ()
    """Those by which `structure:` means the backend."""

    def arithmetic(self, format: str) -> Arithmetic:
        return Arithmetic(self.precision, format in self.narrow_sums)
