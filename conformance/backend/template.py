"""A process that imports a runtime once, and forks a child of it after each crash."""

import contextlib
import importlib
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Collection, Mapping
from multiprocessing.connection import Connection
from multiprocessing.reduction import recv_handle, send_handle

from conformance.backend import serve
from conformance.backend.collector import lasting

CAN_FORK = sys.platform == "linux"


class Template:
    """Serves one child at a time, and ends when its connection does."""

    def __init__(self, modules: Collection[str], environment: Mapping[str, str]) -> None:
        self.modules = modules
        ours, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, *modules],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment,
                process_group=0,
            )
        self._connection = Connection(ours.detach())

    def fork(self, service: str, environment: Mapping[str, str], group: int) -> Forked:
        """Raises EOFError or OSError if the template is gone."""
        requests, replies, output = os.pipe(), os.pipe(), os.pipe()
        self._connection.send((service, environment, group))
        for descriptor in (requests[0], replies[1], output[1]):
            send_handle(self._connection, descriptor, self._process.pid)
            os.close(descriptor)
        return Forked(self._connection, requests[1], replies[0], output[0])

    def close(self) -> None:
        self._connection.close()
        self._process.kill()
        self._process.wait()


class Forked:
    """What `Child` needs of a Popen, for a process that only the template can wait for."""

    def __init__(self, connection: Connection, stdin: int, stdout: int, stderr: int) -> None:
        self._connection = connection
        self.stdin = os.fdopen(stdin, "wb")
        self.stdout, self.stderr = os.fdopen(stdout, "rb"), os.fdopen(stderr, "rb")
        self._pid: int = connection.recv()
        self._status: int | None = None

    def poll(self, timeout: float | None = 0) -> int | None:
        if self._status is None and self._connection.poll(timeout):
            try:
                self._status = self._connection.recv()
            except EOFError, OSError:
                self._status = -signal.SIGKILL
        return self._status

    def wait(self, timeout: float | None = None) -> int:
        status = self.poll(timeout)
        if status is None:
            raise subprocess.TimeoutExpired("the forked child", timeout or 0)
        return status

    def kill(self) -> None:
        if self.poll() is None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGKILL)


def main(modules: list[str]) -> None:
    connection = Connection(os.dup(0))
    with lasting():
        for module in modules:
            importlib.import_module(module)
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            service, environment, group = connection.recv()
            descriptors = [recv_handle(connection) for _ in range(3)]
            pid = os.fork()
            for standard, descriptor in enumerate(descriptors):
                if not pid:
                    os.dup2(descriptor, standard)
                os.close(descriptor)
            if not pid:
                connection.close()
                os.setpgid(0, group)
                os.environ.update(environment)
                serve.main(service)
                return
            connection.send(pid)
            connection.send(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))


if __name__ == "__main__":
    main(sys.argv[1:])
