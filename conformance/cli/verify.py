"""`conformance verify`: judges the outputs that a device gave for an export, and writes a run."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from importlib.metadata import entry_points
from pathlib import Path

from conformance.backend.messages import pairs
from conformance.errors import UsageError, short_path
from conformance.offline.judging import Device, judge_export
from conformance.offline.returned import STATUS_FILE
from conformance.outcomes import Outcome
from conformance.running.claims import Claim, breaks_claim
from conformance.running.known_failures import NOTHING_CAME_BACK, KnownFailures
from conformance.runs import DEFAULT_RESULTS, RESULTS_FILE, Record, anything_judged, read_run
from conformance.text import printable

_SHOWN_FAILURES = 10


def verify(
    export: Path,
    outputs: Path | None,
    backend: str,
    device: str | None,
    runtime: Sequence[str],
    known_failures: Sequence[Path],
    strict_known_failures: bool,
    claim: Sequence[Path],
    results: Path,
) -> int:
    if outputs and not outputs.is_dir():
        raise UsageError(f"there is no folder {short_path(outputs)}")
    board = Device(backend, device, pairs(runtime))
    known = KnownFailures(known_failures, board.versions)
    claimed = Claim(claim) if claim else None
    run = read_run(judge_export(export, outputs or export, board, known, claimed, results))
    failures = list(_new_failures(run.items))
    lines = failures[:_SHOWN_FAILURES]
    if len(failures) > len(lines):
        lines.append(f"and {len(failures) - len(lines)} more")
    lines += entry_points(group="conformance.reports")["summary"].load()(run.items)
    if unmatched := known.unmatched(run.items, run.header):
        lines.append(f"known-failure rules that matched nothing: {', '.join(unmatched)}")
    complaints = _complaints(run.items)
    lines += [f"results: {short_path(run.folder / RESULTS_FILE)}", *complaints]
    print(*map(printable, lines), sep="\n")
    return 1 if failures or complaints or (unmatched and strict_known_failures) else 0


def _new_failures(items: Sequence[Record]) -> Iterator[str]:
    for item in items:
        for failure in item["failures"]:
            if not failure["known"]:
                first_line = failure["message"].partition("\n")[0]
                yield f"{failure.get('data_set', item['id'])}: {failure['outcome']}: {first_line}"
        if breaks_claim(item):
            note = item["notes"][Outcome.UNSUPPORTED]
            yield f"{item['id']}: unsupported, but inside the claim: {note}"


def _complaints(items: Sequence[Record]) -> list[str]:
    if missing := sum(f["message"] == NOTHING_CAME_BACK for i in items for f in i["failures"]):
        return [f"nothing came back for {missing} checks: each needs actual_N.pb or {STATUS_FILE}"]
    if not anything_judged(items):
        return ["nothing was judged, so this run proves nothing"]
    return []


def command(parser: ArgumentParser) -> Callable[..., int | None]:
    """Judge the outputs that a device gave for an export, and write an ordinary run."""
    add = parser.add_argument
    add("export", type=Path, metavar="EXPORT", help="a folder that `conformance export` wrote")
    add("outputs", nargs="?", type=Path, metavar="OUTPUTS", help="a tree of the same paths; EXPORT")
    add("--backend", default="offline", metavar="NAME", help="the run's name (offline)")
    add("--device", metavar="TEXT", help="what did the work, for the run's record")
    for name, type, metavar, help in (
        ("runtime", str, "NAME=VERSION", "for the run's record, and for known-failure rules"),
        ("known-failures", Path, "FILE", "a file or a folder of rules"),
        ("claim", Path, "FILE", "what the device must not call unsupported"),
    ):
        add(f"--{name}", action="append", default=[], type=type, metavar=metavar, help=help)
    add("--strict-known-failures", action="store_true", help="fail if a rule matches nothing")
    add(
        "--results",
        type=Path,
        default=DEFAULT_RESULTS,
        metavar="DIR",
        help="where the run makes its folder (%(default)s)",
    )
    parser.epilog = (
        "In each test_data_set_N, the device leaves actual_N.pb for each output, stored as "
        f"output_N.pb is, or else {STATUS_FILE}: unsupported, error, crash or timeout, and why."
    )
    return verify
