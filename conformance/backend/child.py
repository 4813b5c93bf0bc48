"""A long-lived child process that answers pickled requests, and that cannot outlive its parent."""

import contextlib
import os
import pickle
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from typing import IO, Any

from conformance.backend.template import Forked, Template
from conformance.runner import SCRATCH_VARIABLE

NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "CI": "true"}
START_TIMEOUT = 300.0
_TAIL_BYTES = 1 << 15
_SHOWN_CHARACTERS = 2000
_STACK_FRAME = re.compile(r"^\s*@\s+0x.*\n?", re.MULTILINE)
_POLL_SECONDS = 0.1
_CLOSE_SECONDS = 5.0
_ENDED = object()


class ChildLost(Exception):
    """The child died, or was killed for giving no answer in time."""

    def __init__(self, message: str, timed_out: bool) -> None:
        super().__init__(message)
        self.timed_out = timed_out


class _Tail:
    """Drains a stream and keeps its end, so that a flood fills neither pipe, memory nor disk."""

    def __init__(self, stream: IO[bytes] | None) -> None:
        self.data = b""
        self.thread = threading.Thread(target=self._drain, args=(stream,), daemon=True)
        self.thread.start()

    def _drain(self, stream: Any) -> None:
        with stream:
            while chunk := stream.read1(1 << 20):
                self.data = (self.data + chunk[-_TAIL_BYTES:])[-_TAIL_BYTES:]


class Child:
    """Runs `service`, a generator function given as `module:name`, on each request."""

    def __init__(
        self,
        service: str,
        environment: dict[str, str] | None = None,
        template: Template | None = None,
    ) -> None:
        self._scratch = tempfile.mkdtemp(prefix="conformance-")
        self._guard = _start_guard(self._scratch)
        added = {**NO_TELEMETRY, **(environment or {}), SCRATCH_VARIABLE: self._scratch}
        self._process = self._start(service, added, template)
        self._output = _Tail(self._process.stderr)
        self._replies: deque[Any] = deque()
        self._arrived, self._awaited = threading.Event(), 1
        threading.Thread(target=self._read_replies, daemon=True).start()

    def _start(
        self, service: str, added: dict[str, str], template: Template | None
    ) -> subprocess.Popen[bytes] | Forked:
        if template and self._guard:
            with contextlib.suppress(EOFError, OSError):  # spawning is only slower
                return template.fork(service, added, self._guard.pid)
        return subprocess.Popen(
            # -P: a file in the current folder must not shadow NumPy or a runtime.
            [sys.executable, "-P", "-m", "conformance.backend.serve", service],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | added,
            process_group=self._guard.pid if self._guard else None,
        )

    def _read_replies(self) -> None:
        assert self._process.stdout
        if sys.platform == "linux":
            # Waking for each reply would push the runtime off a shared core, and out of its caches.
            with contextlib.suppress(OSError):
                os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
        with self._process.stdout as stream, contextlib.suppress(Exception):
            while True:
                self._replies.append(pickle.load(stream))
                if len(self._replies) >= self._awaited:
                    self._arrived.set()
        self._replies.append(_ENDED)
        self._arrived.set()

    def send(self, request: Any) -> None:
        assert self._process.stdin
        self._output.data = b""
        # A dead child is reported by `receive`.
        with contextlib.suppress(OSError):
            self._process.stdin.write(pickle.dumps(request, pickle.HIGHEST_PROTOCOL))
            self._process.stdin.flush()

    def receive(self, timeout: float, outstanding: int = 1) -> Any:
        """The next reply. Waits a moment for all that are outstanding, so as to wake just once."""
        deadline, self._awaited = time.monotonic() + timeout, outstanding
        while not self._replies:
            self._arrived.wait(min(_POLL_SECONDS, timeout))
            self._arrived.clear()
            # A process that the child started may hold the pipe open after its death.
            if not self._replies and self._process.poll() is not None:
                self._arrived.wait(_POLL_SECONDS)
                if not self._replies:
                    raise self._died()
            if not self._replies and time.monotonic() >= deadline:
                raise self._lost(f"no answer within {timeout:g} s", timed_out=True)
        if (reply := self._replies.popleft()) is _ENDED:
            raise self._died()
        return reply

    def _died(self) -> ChildLost:
        try:
            status = self._process.wait(_CLOSE_SECONDS)
        except subprocess.TimeoutExpired:
            return self._lost("the process closed its pipe", timed_out=False)
        if status >= 0:
            return self._lost(f"the process exited with status {status}", timed_out=False)
        name = next((known.name for known in signal.Signals if known == -status), -status)
        return self._lost(f"the process was killed by signal {name}", timed_out=False)

    def _lost(self, cause: str, timed_out: bool) -> ChildLost:
        self.kill()
        self._output.thread.join(1)
        # A native stack trace would push the cause out of sight.
        output = _STACK_FRAME.sub("", self._output.data.decode(errors="replace"))
        output = output.strip()[-_SHOWN_CHARACTERS:]
        return ChildLost(f"{cause}\nstderr: {output}" if output else cause, timed_out)

    def kill(self) -> None:
        if self._guard and self._guard.returncode is None:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._guard.pid, signal.SIGKILL)
        for process in (self._process, self._guard) if self._guard else (self._process,):
            process.kill()
            process.wait()
            with contextlib.suppress(OSError):
                assert process.stdin
                process.stdin.close()
        shutil.rmtree(self._scratch, ignore_errors=True)


def _start_guard(scratch: str) -> subprocess.Popen[bytes] | None:
    """Lead a new process group, and kill all of it when this process ends, even by SIGKILL."""
    if os.name != "posix":
        return None
    return subprocess.Popen(
        ["/bin/sh", "-c", 'read -r line; rm -rf -- "$0"; kill -s KILL 0', scratch],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        process_group=0,
    )
