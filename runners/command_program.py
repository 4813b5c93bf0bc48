"""The process of a program that speaks the command protocol.

It stays in the process group of the runner's own process, and its output goes to that one's
standard error. So the harness times it, kills it and reports on it as it does for any runner.
"""

import contextlib
import os
import queue
import secrets
import shlex
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

from conformance import Secrets, UsageError

from .command_replies import Greeting, Replies
from .command_values import ProtocolError
from .exits import end_with

if os.name == "posix":
    import fcntl
    import termios

_POLL_SECONDS = 0.25
_END_SECONDS = 3.0
_CHUNK_BYTES = 1 << 16
_SHOWN_CHARACTERS = 1200
_SHOWN_OF_A_LINE = 200


class Ended(Exception):
    """The program is gone, or has closed its standard output."""


class Program:
    def __init__(self, command: str) -> None:
        if not command.strip():
            raise UsageError("the option `command` is empty")
        self._secrets = Secrets(command)
        self.masked, self._strays = self._secrets.masked, self._secrets.stream()
        try:
            self._process = subprocess.Popen(
                shlex.split(command) if os.name == "posix" else command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                preexec_fn=_leave_the_terminal if os.name == "posix" else None,
            )
        except (OSError, ValueError) as error:
            raise UsageError(f"cannot run the command: {self.masked(str(error))}") from None
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._chunks: queue.Queue[bytes] = queue.Queue(maxsize=64)
        self._replies = Replies(self._read, self._pass_on_stray)
        self._deadline: float | None = None
        self._request, self._unfinished = b"", b""
        self._echoes: set[bytes] | None = None
        self._last_words: deque[str] = deque(maxlen=_SHOWN_CHARACTERS)
        self._stopped = False
        # Threads, since the program may write to either pipe before it has read a whole request.
        _start(self._write_requests)
        self._stdout_reader = _start(self._read_stdout)
        self._stderr_reader = _start(self._read_stderr)

    def greeting(self, timeout: float) -> Greeting:
        self._deadline = time.monotonic() + timeout
        try:
            greeting = self._replies.greeting()
        except ProtocolError as error:
            cause = self.described(error)
        except TimeoutError:
            cause = f"the program gave no greeting within {timeout:g} s"
        except Ended:
            status = self._status()
            how = "closed its output" if status is None else f"ended with status {status}"
            cause = f"the program {how} before its greeting"
        else:
            self._deadline = None
            return greeting
        self.stop()
        self._stderr_reader.join(1)
        output = "".join(self._last_words).strip()
        raise UsageError(f"{cause}\noutput: {output}" if output else cause)

    def described(self, error: ProtocolError) -> str:
        return self.masked(str(error))[:_SHOWN_OF_A_LINE]

    def ask(self, verb: bytes, parts: Iterable[bytes]) -> list[Any]:
        """Waits without limit: the harness has its own."""
        return self._replies.reply(self._send(verb, parts))

    def _send(self, verb: bytes, parts: Iterable[bytes]) -> bytes:
        tag = secrets.token_hex(4).encode()
        self._request, self._echoes = b"".join([verb, b" ", tag, b"\n", *parts, b"end\n"]), None
        self._requests.put(self._request)
        return tag

    def quit(self) -> None:
        self._send(b"quit", [])
        self._requests.put(None)
        self._stopped = True
        self._status()
        self.stop()

    def stop(self) -> bool:
        """False if something that the program started still holds its output."""
        self._stopped = True
        self._requests.put(None)
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(queue.Empty):
            while True:
                self._chunks.get_nowait()
        self._stdout_reader.join(_END_SECONDS)
        return not self._stdout_reader.is_alive()

    def die_with_it(self, cause: str = "") -> NoReturn:
        """End this process as the program ended: the harness records a crash, and cleans up."""
        status = self._status()
        self._stderr_reader.join(1)
        if cause or status is None:
            self._pass_on(f"\n{cause or 'the program closed its output'}")
        end_with(1 if status is None else status)

    def _status(self) -> int | None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            return self._process.wait(_END_SECONDS)
        return None

    def _read(self) -> bytes:
        while self._deadline is None or time.monotonic() < self._deadline:
            # A process that it started may hold the pipe open after its death.
            gone = self._process.poll() is not None
            try:
                if chunk := self._chunks.get(timeout=_POLL_SECONDS):
                    return chunk
                gone = True
            except queue.Empty:
                pass
            if (unfinished := self._replies.unfinished) and unfinished != self._unfinished:
                self._unfinished = unfinished
                self._pass_on_unfinished(unfinished)
            if gone:
                raise Ended
        raise TimeoutError

    def _write_requests(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError), self._process.stdin as stream:
            while request := self._requests.get():
                stream.write(request)
                stream.flush()

    def _read_stdout(self) -> None:
        assert self._process.stdout
        with self._process.stdout as stream:
            while chunk := os.read(stream.fileno(), _CHUNK_BYTES):
                if not self._stopped:
                    self._chunks.put(chunk)
        self._chunks.put(b"")

    def _read_stderr(self) -> None:
        assert self._process.stderr
        masking = self._secrets.stream()
        with self._process.stderr as stream:
            while chunk := os.read(stream.fileno(), _CHUNK_BYTES):
                self._pass_on(masking.feed(chunk))
        self._pass_on(masking.end())

    def _pass_on_stray(self, piece: bytes) -> None:
        """A terminal mixes in the program's standard error, and echoes the request."""
        if self._echoes is None:
            self._echoes = set(self._request.split(b"\n"))
        if piece.rstrip(b"\r\n") not in self._echoes and (text := self._strays.feed(piece)):
            self._pass_on(text.rstrip("\r\n") + "\n")

    def _pass_on_unfinished(self, line: bytes) -> None:
        # What is left of a long line may start in the middle of a secret.
        text = "a long line" if self._replies.in_a_long_line else self._secrets.stream().feed(line)
        self._pass_on(f"with no line end: {text[-_SHOWN_OF_A_LINE:]}\n")

    def _pass_on(self, masked: str) -> None:
        self._last_words.extend(masked[-_SHOWN_CHARACTERS:])
        print(masked, end="", file=sys.stderr, flush=True)


def _leave_the_terminal() -> None:
    """Or a question that it asks there, such as a password, would silently suspend the run."""
    with contextlib.suppress(OSError):
        fcntl.ioctl(os.open("/dev/tty", os.O_RDWR), termios.TIOCNOTTY)


def _start(work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread
