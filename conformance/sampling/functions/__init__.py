"""The functions of an expression that only compute. Each module lists its own in FUNCTIONS."""

import importlib
import pkgutil
from collections.abc import Callable
from typing import Any

PURE_FUNCTIONS: dict[str, Callable[..., Any]] = {
    name: function
    for module in pkgutil.iter_modules(__path__)
    for name, function in importlib.import_module(f"{__name__}.{module.name}").FUNCTIONS.items()
}
