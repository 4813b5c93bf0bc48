"""`conformance baseline`: writes the known-failure file that makes a run green."""

import codecs
import secrets
import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from conformance.cli.baseline_rules import Changes, Marks
from conformance.cli.baseline_text import appended, comment, edited
from conformance.errors import FileError, UsageError, short_path
from conformance.outcomes import Outcome
from conformance.running.claims import breaks_claim
from conformance.running.known_failures import NOTHING_CAME_BACK, KnownFailures
from conformance.running.rules import PlacedRule, read_rules
from conformance.runs import Record, Run, anything_judged, read_run
from conformance.text import say

_SHOWN_ITEMS = 5


def baseline(results: Path, update: Path | None, prune: bool, any_params: bool) -> int:
    if prune and not update:
        raise UsageError("--prune needs --update FILE")
    run = read_run(results)
    if update:
        _update(update, run, prune, any_params)
    else:
        rules = Changes(run, KnownFailures([], {}), any_params).new_rules
        sys.stdout.buffer.write(appended(_heading(run), rules).encode())
    if run.is_fuzzing and not any_params:
        say("fuzzing goes on past these checks to others like them; --any-params covers those")
    complaints = list(_why_not_green(run))
    for complaint in complaints:
        say(complaint)
    return 1 if complaints else 0


def _heading(run: Run) -> str:
    return comment(f"The known failures of {run.header['backend']}.") + comment(
        "Under `checks`, each group of letters stands for one failing check of that item."
    )


def _update(path: Path, run: Run, prune: bool, any_params: bool) -> None:
    try:
        old = path.read_bytes() if path.exists() else None
        text = _heading(run) if old is None else old.decode("utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise UsageError(f"cannot read {short_path(path)} as a UTF-8 file: {error}") from None
    known = KnownFailures([] if old is None else [path], run.header["versions"])
    changes = Changes(run, known, any_params)
    stale = changes.stale()
    lost = {placed: marks for placed, marks in stale.items() if marks and prune}
    rules = changes.new_rules
    if old is None or changes.added or lost:
        line_break = "\r\n" if "\r\n" in text else "\n"
        text = text.replace("\r\n", "\n").removesuffix("\n") + "\n"
        text = appended(edited(text, changes.gained, lost), rules).replace("\n", line_break)
        mark = codecs.BOM_UTF8 if old and old.startswith(codecs.BOM_UTF8) else b""
        _replace(path, mark + text.encode())
    for line in _stale_lines(stale, prune):
        say(line)
    say(f"{short_path(path)}: failures added: {changes.added}, new rules: {len(rules)}")


def _replace(path: Path, data: bytes) -> None:
    """All of it or nothing, and only by a file that loads."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            read_rules(draft)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"cannot write {short_path(path)}: {error.strerror}") from None
    except FileError as error:
        cause = f"it would no longer load ({error.cause})"
        raise UsageError(f"{short_path(path)} is left as it was, since {cause}") from None


def _stale_lines(stale: Mapping[PlacedRule, Marks], pruned: bool) -> Iterator[str]:
    for placed, marks in stale.items():
        idle, listed = (sum(map(len, some.values())) for some in (marks, placed.rule.checks))
        what = (
            "no longer matches"
            if idle == listed
            else f"{idle} of its {listed} checks no longer match"
        )
        what += ", removed" if pruned and marks else ""
        names = ", ".join(placed.rule.graph or placed.rule.op or ["any op"])
        yield f"{placed.source.location}: {what} ({names}: {placed.reason})"
    if any(stale.values()) and not pruned:
        yield "--prune removes those checks, so that they fail the run if they break again"


def _lacks_an_answer(item: Record) -> bool:
    return any(failure["message"] == NOTHING_CAME_BACK for failure in item["failures"])


_NEVER_EXCUSED: dict[str, Callable[[Record], bool]] = {
    "a harness-error": lambda item: Outcome.HARNESS_ERROR in item["counts"],
    "`unsupported` inside the claim": breaks_claim,
    "a check for which nothing came back": _lacks_an_answer,
}


def _why_not_green(run: Run) -> Iterator[str]:
    for what, is_in in _NEVER_EXCUSED.items():
        if ids := [item["id"] for item in run.items if is_in(item)]:
            more = f" and {len(ids) - _SHOWN_ITEMS} more" if len(ids) > _SHOWN_ITEMS else ""
            shown = ", ".join(ids[:_SHOWN_ITEMS]) + more
            yield f"no rule excuses {what}, so these still fail: {shown}"
    if not run.complete:
        reached = f"{len(run.items)} of {run.header['planned']} items"
        yield f"the run is incomplete ({reached}): failures that it did not reach are not covered"
    elif not anything_judged(run.items):
        yield "nothing was judged in this run, so no file makes it green"


def command(parser: ArgumentParser) -> Callable[..., int | None]:
    """Write the known-failure file that excuses a run's failures, and no others."""
    parser.add_argument("results", type=Path, metavar="RUN", help="a run's folder or file")
    parser.add_argument(
        "--update",
        type=Path,
        metavar="FILE",
        help="add to this file, keeping its rules, reasons and comments, and list the rules that "
        "no longer match; it is made if need be. Otherwise the rules go to standard output",
    )
    parser.add_argument(
        "--prune",
        action="store_true",
        help="with --update, remove the listed checks that ran and no longer fail",
    )
    parser.add_argument(
        "--any-params",
        action="store_true",
        help="excuse the same symptom in any check of a failing item, so that the rules hold "
        "under another seed or level; they then hide new failures that look the same",
    )
    parser.epilog = (
        "Use the file with pytest --known-failures=FILE. Exits 1, having written what it could, "
        "if the run is incomplete, judged nothing, breaks its claim, has a harness-error, "
        "or lacks a device's outputs."
    )
    return baseline
