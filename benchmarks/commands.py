"""Times every `conformance` command on a small input and on a large one."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import onnx
from costs import cost_of_command

_CASES = Path(__file__).absolute().parents[1] / "cases"
_RELU = _CASES / "onnx/activation/relu.yaml"
_NETWORKS = Path(onnx.__file__).parent / "backend/test/data/light"
_SELECTIONS = {
    "small": ["--ops=Relu", "--formats=onnx"],
    "large": ["--dtypes=float32", "--formats=onnx"],
}


def _answer(export: Path) -> None:
    """As a device that is always right."""
    for file in list(export.rglob("output_*.pb")):
        shutil.copy(file, file.with_name(file.name.replace("output", "actual")))


def _commands(folder: Path) -> Iterator[tuple[str, Sequence[object]]]:
    yield from (("", [name]) for name in ("list", "coverage", "schema"))
    yield "", ["new-runner", "acme"]
    yield from (("Conv", ["show", "Conv"]), ("Conv2D", ["show", "Conv2D"]))
    yield from (("one file", ["lint", _RELU]), ("all shipped files", ["lint", _CASES]))
    for name in ("squeezenet", "densenet121"):
        yield name, ["mine", _NETWORKS / f"light_{name}.onnx", f"--out={name}"]
    for size, options in _SELECTIONS.items():
        yield size, ["export", f"--out={size}", *options]
        _answer(folder / size)
        yield size, ["verify", size]
        run = _run_of(options, folder / f"results-{size}")
        yield from ((size, [name, run]) for name in ("coverage", "summary", "baseline"))
        yield size, ["diff", run, run]
        yield size, ["merge", run, f"--out=merged-{size}"]
        yield size, ["report", f"merged-{size}", f"--out=site-{size}"]


def _run_of(options: Sequence[str], results: Path) -> Path:
    """As the only part of a run, so that it can be merged."""
    command = ["pytest", "--backend=cpu", "--shard=1/1", f"--results={results}", *options]
    subprocess.run(command, cwd=results.parent, capture_output=True, check=True)
    return next(results.iterdir())


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for label, words in _commands(folder):
            seconds, megabytes, status = cost_of_command(["conformance", *words], folder)
            cost = f"{seconds:>6.1f} s{megabytes:>6.0f} MB" + f"  exit status {status}" * bool(
                status
            )
            print(f"{words[0]!s:<12}{label:<20}{cost}", flush=True)


if __name__ == "__main__":
    main()
