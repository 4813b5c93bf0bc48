"""The runners that costs.py measures with."""

import os
import time
from collections.abc import Callable
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from conformance import Compiled, Model, Runner


def _timed(call: Callable[[Any], Any], argument: Any) -> Any:
    begin = time.time()
    try:
        return call(argument)
    finally:
        with Path("spans").open("a") as log:
            print([begin, time.time()], file=log)


class Timed(Runner):
    """Notes when a built-in backend is at work."""

    def __init__(self, backend: str) -> None:
        self._runner: Runner = entry_points(group="conformance.runners")[backend].load()()
        for name in ("formats", "narrow_sums", "preload", "warm_up"):
            setattr(self, name, getattr(self._runner, name))

    def compile(self, model: Model) -> Compiled:
        compiled = _timed(self._runner.compile, model)
        return lambda inputs: _timed(compiled, inputs)


class Crashing(Timed):
    def __init__(self) -> None:
        super().__init__("cpu")

    def compile(self, model: Model) -> Compiled:
        super().compile(model)
        os.abort()
