"""Case files written by a test, and what becomes of them."""

import contextlib
import io
import json
import sys
import textwrap
from pathlib import Path

import numpy as np

from conformance.cli import main
from conformance.errors import FileError
from conformance.runner import FORMAT_NAMES
from conformance.running.checks import Verdict
from conformance.running.planning import Planner
from conformance.running.settings import Settings


def written(folder, text):
    path = folder / f"case{len(list(folder.iterdir()))}.yaml"
    path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).lstrip().encode())
    return path


def items_in(path, **settings):
    return Planner(Settings(**settings), FORMAT_NAMES).file_items(path)


def plan(folder, text, **settings):
    return items_in(written(folder, text), **settings)


def case(op, keys):
    return f"op: {op}\ncases:\n  - name: ours\n    " + keys.replace("; ", "\n    ") + "\n"


def refusal(path):
    """Why the first check of the file's last item cannot be built; None if it can."""
    try:
        with np.errstate(all="ignore"):
            planner = Planner(Settings(), FORMAT_NAMES)
            items = planner.folder_items if path.name == "model.onnx" else planner.file_items
            check = next(items(path)[-1].checks(Settings()))
    except FileError as error:
        return error.cause
    return check.message if isinstance(check, Verdict) else None


def _complaint_of_verify(export):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        main(["verify", str(export), f"--results={export / 'results'}"])
    return output.getvalue().partition("\n")[0]


def _print_refusals(paths):
    """Under caps on memory and on processor time, which a busy machine does not use up."""
    import resource

    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
    for path in map(Path, paths):
        spent = sum(resource.getrusage(resource.RUSAGE_SELF)[:2])
        resource.setrlimit(resource.RLIMIT_CPU, (int(spent) + 10, resource.RLIM_INFINITY))
        cause = _complaint_of_verify(path.parent) if path.name == "export.json" else refusal(path)
        print(json.dumps(str(cause)[-500:]), flush=True)


if __name__ == "__main__":
    _print_refusals(sys.argv[1:])
