"""`conformance merge`: joins the parts of a run that `--shard` split."""

import json
import shutil
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import pairwise
from pathlib import Path

from conformance.errors import UsageError, short_path
from conformance.running.results import ResultsWriter
from conformance.runs import (
    DEFAULT_RESULTS,
    REPRO_FOLDER,
    Record,
    Run,
    anything_judged,
    find_runs,
    read_run,
)
from conformance.text import say

_SAME_IN_ALL = (
    *("backend", "options", "versions", "device_precision", "harness", "claim"),
    *("seed", "level", "samples", "fuzz", "fuzz_time", "precision"),
    *("filters", "corpus", "selection", "selected"),
)


def merge(paths: Sequence[Path], out: Path) -> int:
    parts = sorted(_parts(paths), key=lambda part: part.header["shard"])
    if not parts:
        raise UsageError("there is no part to merge")
    if conflicts := [*_mismatches(parts), *_repeats(parts)]:
        raise UsageError("\n  ".join(["these are not the parts of one run:", *conflicts]))
    gaps = list(_gaps(parts))
    try:
        folder = _write(parts, out, complete=not gaps)
    except OSError as error:
        raise UsageError(f"cannot merge into {short_path(out)}: {error}") from None
    for gap in gaps:
        say(gap)
    if gaps:
        say("the merged run is incomplete")
    if not (judged := any(anything_judged(part.items) for part in parts)):
        say("nothing was judged, so this run proves nothing")
    print(short_path(folder))
    return 0 if judged and not gaps else 1


def _parts(paths: Sequence[Path]) -> Iterator[Run]:
    for path in paths:
        found = [path] if path.is_file() else find_runs(path)
        if not found:
            say(f"{short_path(path)} holds no run")
        for run in map(read_run, found):
            shard, name = run.header["shard"], short_path(run.folder)
            if shard and 1 <= shard[0] <= shard[1]:
                yield run
            elif not (shard or run.items or run.complete):
                say(f"{name} was killed before it said which part it is")
            else:
                raise UsageError(f"{name} is not a part: it was not run with --shard=I/N")


def _name(part: Run) -> str:
    return "part {}/{} ({})".format(*part.header["shard"], short_path(part.folder))


def _terms(part: Run) -> Record:
    return {key: part.header[key] for key in _SAME_IN_ALL} | {"N": part.header["shard"][1]}


def _mismatches(parts: Sequence[Run]) -> Iterator[str]:
    """Each against the terms that most parts have, so that the odd one is named."""
    terms = [_terms(part) for part in parts]
    usual = max(terms, key=terms.count)
    other = _name(parts[terms.index(usual)])
    for part, own in zip(parts, terms):
        for key in (key for key in own if own[key] != usual[key]):
            label = "number of parts" if key == "N" else key
            values = f"{json.dumps(own[key])}, but {other} has {json.dumps(usual[key])}"
            yield f"{_name(part)} is mismatched: it has {label} {values}"


def _repeats(parts: Sequence[Run]) -> Iterator[str]:
    folders = defaultdict(list)
    for part in parts:
        folders[tuple(part.header["shard"])].append(short_path(part.folder))
    for (number, total), named in folders.items():
        if len(named) > 1:
            yield f"part {number}/{total} is repeated: {', '.join(named)}"


def _gaps(parts: Sequence[Run]) -> Iterator[str]:
    total, selected = parts[0].header["shard"][1], parts[0].header["selected"]
    numbers = [0, *(part.header["shard"][0] for part in parts), total + 1]
    for before, after in pairwise(numbers):
        if after - before == 2:
            yield f"part {before + 1}/{total} is missing"
        elif after - before > 2:
            yield f"parts {before + 1}/{total} to {after - 1}/{total} are missing"
    for part in parts:
        if not part.complete:
            reached = f"{len(part.items)} of {part.header['planned']} items"
            yield f"{_name(part)} is incomplete: it has {reached}, and may have been killed"
    planned = sum(part.header["planned"] for part in parts)
    if len(parts) == total and selected not in (None, planned):
        yield f"the parts planned {planned} items between them, but {selected} were selected"


def _header(parts: Sequence[Run]) -> Record:
    headers = [part.header for part in parts]
    # Machines of one kind may name their processors differently.
    devices = dict.fromkeys(filter(None, (header["device"] for header in headers)))
    if len(devices) > 1:
        say(f"the parts ran on different devices: {', '.join(devices)}")
    return headers[0] | {
        "started": min((header["started"] for header in headers), key=datetime.fromisoformat),
        "device": ", ".join(devices) or None,
        "planned": headers[0]["selected"] or sum(header["planned"] for header in headers),
        "shard": None,
    }


def _write(parts: Sequence[Run], out: Path, complete: bool) -> Path:
    writer = ResultsWriter(out, _header(parts))
    written = False
    try:
        copied = {name for part in parts for name in _copy_reproducers(part, writer.folder)}
        for item in (item for part in parts for item in part.items):
            for failure in item["failures"]:
                failure["repro"] = failure["repro"] if failure["repro"] in copied else None
            writer.write(item)
        written = True
    finally:
        writer.close(complete and written)
    return writer.folder


def _copy_reproducers(part: Run, merged: Path) -> Iterator[str]:
    """A group's folder has the same name in every part, and the first one stands."""

    def links(folder: str, names: list[str]) -> list[str]:
        return [name for name in names if Path(folder, name).is_symlink()]

    named = {failure["repro"] for item in part.items for failure in item["failures"]} - {None}
    # Found by listing, so that no name in a record leads outside either run.
    folders = {f"{REPRO_FOLDER}/{f.name}": f for f in part.folder.glob(f"{REPRO_FOLDER}/*")}
    for name in sorted(named):
        folder = folders.get(name)
        if not (folder and folder.is_dir()) or folder.is_symlink() or folder.parent.is_symlink():
            say(f"{_name(part)} lacks its reproducer {name}")
        elif not (merged / name).exists():
            shutil.copytree(folder, merged / name, ignore=links)
            yield name


def command(parser: ArgumentParser) -> Callable[..., int | None]:
    """Join the parts of a run that --shard=I/N split, with their reproducers."""
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PART",
        help="a part's run folder, or a folder that holds parts at any depth",
    )
    parser.add_argument(
        "--out",
        type=Path,
        default=DEFAULT_RESULTS,
        metavar="DIR",
        help="where the merged run gets a new folder, whose path is printed (%(default)s)",
    )
    parser.epilog = (
        "Exits 0 if the run is whole, whatever its verdicts, but 1 if nothing in it was judged. "
        "If a part is missing or incomplete it exits 1, and writes the rest as an incomplete run. "
        "If a part is repeated, or differs in backend, options, versions, seed, level, corpus or "
        "selection, it exits 2, with no run."
    )
    return merge
