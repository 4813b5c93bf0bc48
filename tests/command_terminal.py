"""Runs its arguments as `ssh -tt` or `adb shell` would, though on this machine.

The program is on a real terminal, which echoes, cuts long lines, turns LF into CRLF and mixes in
standard error. On top come a banner, the loss of the eighth bit, and reads of odd sizes.
"""

import contextlib
import itertools
import os
import pty
import sys
import threading

SEVEN_BITS = bytes(code & 127 for code in range(256))


def relay(source, target):
    with contextlib.suppress(OSError), open(target, "wb", closefd=False) as stream:
        for size in itertools.cycle([1, 7, 4096, 333]):
            if not (data := os.read(source, size)):
                return
            stream.write(data.translate(SEVEN_BITS))
            stream.flush()


os.write(1, b"\x1b[1mWelcome\x1b[0m \xff\xfe\r\nLast login: never\r\n\r\nboard:~$ ")
pid, terminal = pty.fork()
if not pid:
    os.execvp(sys.argv[1], sys.argv[1:])
threading.Thread(target=relay, args=(0, terminal), daemon=True).start()
relay(terminal, 1)
os._exit(255 if os.waitpid(pid, 0)[1] else 0)
