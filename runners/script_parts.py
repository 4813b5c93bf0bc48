"""Each runtime's part of a reproducer's script."""

import inspect
from pathlib import Path
from string import Template
from types import ModuleType


def script_part(runtime: str, narrow: ModuleType | None = None, **source: object) -> str:
    """Each `$name` is replaced by Python source, and `$narrow` by all of that module's."""
    text = (Path(__file__).parent / "scripts" / f"{runtime}.txt").read_text(encoding="utf-8")
    if narrow:
        own = "from conformance import Unsupported"
        source["narrow"] = inspect.getsource(narrow).replace(own, "Unsupported = TypeError")
    return Template(text).substitute(source)
