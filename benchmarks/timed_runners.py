"""The runners that costs.py measures with."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from conformance import Compiled, Model, Runner


def _timed(call: Callable[..., Any], *arguments: Any) -> Any:
    begin = time.time()
    try:
        return call(*arguments)
    finally:
        with Path("spans").open("a") as log:
            print([begin, time.time()], file=log)


@dataclass
class _TimedModel:
    held: list[Compiled]

    def __call__(self, inputs: dict[str, Any]) -> Any:
        return _timed(self.held[0], inputs)

    def __del__(self) -> None:
        _timed(self.held.clear)


class Timed(Runner):
    """Notes when a built-in backend is at work: it starts, and compiles, runs or frees a model."""

    def __init__(self, backend: str) -> None:
        registered = entry_points(group="conformance.runners")[backend]
        self._runner: Runner = _timed(lambda: registered.load()())
        for name in ("formats", "narrow_sums", "preload"):
            setattr(self, name, getattr(self._runner, name))

    def warm_up(self, format: str) -> None:
        _timed(self._runner.warm_up, format)

    def compile(self, model: Model) -> Compiled:
        return _TimedModel([_timed(self._runner.compile, model)])


class Crashing(Timed):
    def __init__(self) -> None:
        super().__init__("cpu")

    def compile(self, model: Model) -> Compiled:
        super().compile(model)
        os.abort()
