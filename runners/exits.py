"""Passes the death of a runtime's own process on to the harness."""

import contextlib
import os
import signal
from typing import NoReturn


def end_with(status: int) -> NoReturn:
    """End this process as one with that exit status ended: the harness records a crash."""
    if status < 0:
        import resource  # Windows lacks it, and negative statuses too

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # ours would replace the runtime's
        with contextlib.suppress(OSError):
            signal.signal(-status, signal.SIG_DFL)
        signal.raise_signal(-status)
    os._exit(status)
