"""Keeps Python's garbage collector away from what lasts as long as the process."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def lasting(freeze: bool = True) -> Iterator[None]:
    """For imports, which make no garbage. With `freeze`, later collections pass it all over."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if freeze:
            gc.freeze()
        if collecting:
            gc.enable()
