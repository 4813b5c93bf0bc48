"""A program for `--backend=command` whose outputs are its inputs, until one is named `bad`.

Its arguments are the fault to show then, and a file to which each process adds its id.
"""

import os
import signal
import sys
import time

FAULT, PIDS = sys.argv[1:3]
GREETING = {
    "old": ["protocol 0"],
    "typo": ["protocol 1", "formats onnx", "precison float16"],
    "format": ["protocol 1", "formats keras", "end"],
    "tflite": ["protocol 1", "formats onnx tflite", "end"],
}.get(
    FAULT,
    [
        *("protocol 1", "formats onnx tensorflow", "version echo 1.2 beta", "version os 3"),
        *(f"device board {' '.join(sys.argv[3:])}", "precision tf32", "narrow_sums onnx", "end"),
    ],
)
REPLIES = {
    "unsupported": "unsupported no kernel for é",
    "error": "error the device is on fire",
    "garbage": "\x00\x7f?! 42",
    "huge": "ok 1 tensor uint8 1 99999999999 99999999999 00",
    "twice": "error the first of two replies",
}


def record(pid):
    with open(PIDS, "a") as file:  # noqa: PTH123
        print(pid, file=file)


def say(tag, text):
    print(f"@{tag} {text}", flush=True)


def misbehave(tag):
    print("about to fall:", *sys.argv[3:], file=sys.stderr, flush=True)
    if FAULT in ("orphan", "garbage_and_orphan"):
        record(os.spawnlp(os.P_NOWAIT, "sleep", "sleep", "600"))
    if FAULT in ("segfault", "orphan"):
        os.kill(os.getpid(), signal.SIGSEGV)
    if FAULT == "exit":
        sys.exit(0)
    if FAULT == "hang":
        print(f"{REPLIES['garbage']}\n@{tag} ok 0 end", end="", flush=True)
    elif FAULT == "repeats_its_arguments":
        say(tag, f"error {sys.argv}")
    else:
        say(tag, REPLIES.get(FAULT, REPLIES["garbage"]))
    if FAULT == "twice":
        say(tag, "ok 1 none end")
    elif FAULT not in ("unsupported", "error", "repeats_its_arguments"):
        time.sleep(600)


def main():
    record(os.getpid())
    if FAULT == "dead":
        sys.exit(f"no device: {sys.argv[3:]}")
    if FAULT == "asks":
        os.read(os.open("/dev/tty", os.O_RDWR), 1)
    if FAULT == "mute":
        print("Password:", end="", flush=True)
        time.sleep(600)
    for line in GREETING:
        say("hello", line)
    lines = []
    for line in sys.stdin:
        lines.append(line.strip())
        if lines[-1] != "end":
            continue
        (verb, tag), *rest = lines[0].split(), *lines[1:]
        lines = []
        record(f"{os.getpid()} {verb}")
        if verb == "compile" and FAULT == "tflite":
            say(tag, f"error {rest[0]} {bytes.fromhex(rest[1].split()[1])}")
        if verb == "quit":
            return
        if verb == "compile":
            say(tag, "ok 0 end")
        elif rest[1:2] == [f"3 {b'bad'.hex()}"]:
            misbehave(tag)
        else:
            print("a log line with no end... ", end="")
            say(tag, "ok")
            # The names, which these tests keep to a form of their own, are left out.
            for line in rest:
                if not line.startswith(f"5 {b'in_'.hex()}"):
                    say(tag, line)
                    if FAULT == "chatty":
                        print("a log line in the reply: é @0 ok 0 end", flush=True)


main()
