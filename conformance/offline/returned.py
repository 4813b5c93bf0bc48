"""Reads what a device left in a data set's folder, and gives it in a backend's place."""

import re
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from itertools import chain, repeat
from pathlib import Path
from typing import Any

from conformance.backend.interface import Meanwhile, Reply
from conformance.backend.messages import BackendInfo, Job, Refusal
from conformance.casefile.limits import MOST_FILE_BYTES, check_limit, plain_file_size
from conformance.formats.onnx import test_data, value_files
from conformance.outcomes import Outcome
from conformance.runner import FORMAT_NAMES, Model
from conformance.running.known_failures import NOTHING_CAME_BACK

STATUS_FILE = "status.txt"
_ACTUAL_FILE = re.compile(r"actual_(0|[1-9][0-9]*)\.pb")
_STATUSES = (Outcome.UNSUPPORTED, Outcome.ERROR, Outcome.CRASH, Outcome.TIMEOUT)
_MESSAGE_LIMIT = 2000


def read_reply(data_set: Path, model: Model) -> Reply:
    """Never from output_N.pb, which is the export's own answer."""
    try:
        names = [file.name for file in data_set.iterdir()]
    except OSError:
        names = []
    count = len(list(filter(_ACTUAL_FILE.fullmatch, names)))
    if not (count or STATUS_FILE in names):
        return Refusal(Outcome.ERROR, NOTHING_CAME_BACK)
    try:
        if STATUS_FILE in names:
            return _status(data_set / STATUS_FILE)
        files = [data_set / f"actual_{number}.pb" for number in range(count)]
        types = chain(test_data.output_types(model), repeat(None))
        return value_files.values_in(files, value_files.read_files(files), types)
    except ValueError as error:
        return Refusal(Outcome.ERROR, f"the device's {error}")


def _status(file: Path) -> Refusal:
    with value_files.naming(file):
        check_limit(plain_file_size(file), MOST_FILE_BYTES, "bytes in a file")
        text = file.read_text("utf-8-sig", errors="replace")
        word, message = re.split(r"[\s:]+|$", text.strip(), maxsplit=1)
        if word.lower() not in _STATUSES:
            raise ValueError(f"it starts with {word[:40]!r}, and not with {', '.join(_STATUSES)}")
    return Refusal(Outcome(word.lower()), message[:_MESSAGE_LIMIT] or "the device gave no reason")


class Sent(dict[str, Any]):
    """Inputs that know where their outputs come back."""

    def __init__(self, inputs: Mapping[str, Any], data_set: str) -> None:
        super().__init__(inputs)
        self.data_set, self.is_answered = data_set, False


class Returned:
    """Answers what was sent, once. It has no process, so it can try nothing again."""

    def __init__(
        self, outputs: Path, versions: Mapping[str, str], device: str | None, precision: str
    ) -> None:
        self._outputs = outputs
        self.info = BackendInfo(
            formats=frozenset(FORMAT_NAMES),
            narrow_sums=frozenset(),
            versions=versions,
            known_failures=(),
            aliases=frozenset(),
            device=device,
            precision=precision,
            caveats={},
            preload={},
            scripts={},
            environment={},
        )

    def run(
        self, jobs: Sequence[Job], labels: Sequence[object], meanwhile: Meanwhile = None
    ) -> list[Reply]:
        return [self._reply(job.model, feed) for job in jobs for feed in job.feeds]

    def restart(self) -> None:
        pass

    def limited_to(self, seconds: float | None) -> nullcontext[None]:
        return nullcontext()

    def _reply(self, model: Model, feed: object) -> Reply:
        if isinstance(feed, Sent) and not feed.is_answered:
            feed.is_answered = True
            return read_reply(self._outputs / feed.data_set, model)
        return Refusal(Outcome.UNSUPPORTED, "only outputs come back from an export")
