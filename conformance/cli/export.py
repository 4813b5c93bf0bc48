"""`conformance export`: the checks of a run as files, for a device with no connection."""

import shutil
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
from threadpoolctl import threadpool_limits

from conformance.casefile.catalog import shipped_folder
from conformance.cli.walking import case_files
from conformance.errors import UsageError, short_path
from conformance.formats.onnx.test_data import MODEL_FILES
from conformance.offline.manifest import LIST_FILE, MANIFEST_FILE, Manifest, Unbuilt
from conformance.offline.writing import FolderWriter
from conformance.runner import FORMAT_NAMES, PRECISIONS
from conformance.running.items import Item
from conformance.running.planning import Planner
from conformance.running.run_record import corpus_hash, harness_versions
from conformance.running.selection import FILTERS, parsed_filters
from conformance.running.settings import LEVELS, Settings
from conformance.running.stored_checks import EXPORT_VERSION


def export(paths: Sequence[Path], out: Path, node_cases: bool, **options: Any) -> int:
    settings = Settings(**options | parsed_filters(options))
    if settings.samples is not None and settings.samples < 1:
        raise UsageError(f"--samples: expected a number above 0, not {settings.samples}")
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise UsageError(f"{short_path(out)} is not an empty folder: give another --out")
    planner = Planner(settings, FORMAT_NAMES)
    chosen = _chosen(paths or [shipped_folder()], planner)
    items = [*chain(*chosen.values()), *(planner.node_case_items() if node_cases else ())]
    for format, reason in planner.left_out.items():
        print(f"{format} cases were left out: {reason}")
    with _filled_or_left_empty(out), threadpool_limits(1, "blas"):
        writer = FolderWriter(out, settings)
        manifest = Manifest(
            EXPORT_VERSION,
            harness_versions(),
            corpus_hash(chosen),
            settings.seed,
            settings.level,
            settings.samples,
            settings.precision,
            {name: getattr(settings, name) for name in FILTERS},
            list(map(writer.write, items)),
        )
        unbuilt = _report_unbuilt(manifest)
        if not (listed := manifest.data_set_paths):
            raise UsageError("the selection has no check to export")
        (out / LIST_FILE).write_bytes("".join(f"{path}\n" for path in listed).encode())
        # Last, so that an export that was killed is not taken for a whole one.
        (out / MANIFEST_FILE).write_bytes(msgspec.json.encode(manifest) + b"\n")
    print(f"{len(listed)} checks of {len(manifest.items)} items in {short_path(out)}")
    return 1 if unbuilt else 0


def _chosen(paths: Sequence[Path], planner: Planner) -> dict[Path, list[Item]]:
    chosen = {}
    for file in case_files(paths, with_models=True):
        plan = planner.folder_items if file.name in MODEL_FILES else planner.file_items
        if items := plan(file.absolute()):
            chosen[file] = items
    return chosen


@contextmanager
def _filled_or_left_empty(out: Path) -> Iterator[None]:
    try:
        out.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException as error:
        for format in FORMAT_NAMES:
            shutil.rmtree(out / format, ignore_errors=True)
        if isinstance(error, OSError):
            raise UsageError(f"cannot write to {short_path(out)}: {error}") from None
        raise


def _report_unbuilt(manifest: Manifest) -> bool:
    lines = [
        f"harness-error: {entry.subject.identity.id}: {part.message}"
        for entry in manifest.items
        for part in entry.parts
        if isinstance(part, Unbuilt) and not part.unjudged
    ]
    for line in dict.fromkeys(lines):
        print(line)
    return bool(lines)


def command(parser: ArgumentParser) -> Callable[..., int | None]:
    """Write checks as test-data folders with their bounds, for a device with no connection."""
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="by default, the shipped cases")
    add("--out", required=True, type=Path, metavar="DIR", help="a new or empty folder")
    for name in FILTERS:
        metavar = "7,13..17" if name == "opsets" else "A,B"
        add(f"--{name}", action="append", metavar=metavar, help=f"only these {name}")
    add("--node-cases", action="store_true", help="also export ONNX's own node cases")
    add("--level", choices=LEVELS, default=Settings.level, help="how much to export (standard)")
    add("--samples", type=int, metavar="N", help="checks for each item, in place of the level's")
    add("--seed", type=int, default=Settings.seed, metavar="N", help="of the sweep (0)")
    add("--precision", choices=PRECISIONS[1:], help="what the device computes float32 in")
    add(
        "--narrow-sums",
        action="append",
        default=[],
        choices=FORMAT_NAMES,
        help="in this format the device adds 16-bit floats up in 16 bits",
    )
    parser.epilog = (
        f"For each line of DIR/{LIST_FILE}, the device runs ../model.onnx (or model.pb) on that "
        "folder's input_N.pb and writes actual_N.pb. Then: conformance verify DIR"
    )
    return export
