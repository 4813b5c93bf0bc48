"""A check, and how checks become verdicts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from conformance.accuracy.comparison import first_difference
from conformance.accuracy.expected import Tree, leaves
from conformance.backend.client import Backend, Reply
from conformance.backend.messages import Job, Refusal
from conformance.errors import describe
from conformance.outcomes import Outcome
from conformance.runner import Model


@dataclass(frozen=True, slots=True)
class Check:
    params: Mapping[str, Any]
    model: Model
    inputs: dict[str, Any]
    expected: Sequence[Tree]
    unprovable: str | None

    @property
    def size(self) -> int:
        """Roughly the bytes that it holds."""
        tensors = (tensor.value.size for tensor in leaves(list(self.expected)))
        return (
            len(self.model.data)
            + 24 * sum(tensors)
            + sum(x.nbytes for x in leaves(self.inputs) if hasattr(x, "nbytes"))
        )


@dataclass(frozen=True, slots=True)
class Verdict:
    outcome: Outcome
    params: Mapping[str, Any]
    message: str = ""
    model: int | None = None
    """Tells distinct models apart."""
    default_bound: bool = False


def harness_error(params: Mapping[str, Any], error: BaseException) -> Verdict:
    return Verdict(Outcome.HARNESS_ERROR, params, describe(error))


class _Label:
    """Names a check in a crash report. Almost none is ever printed, so the text is made late."""

    def __init__(self, item: str, params: Mapping[str, Any]) -> None:
        self._item, self._params = item, params

    def __str__(self) -> str:
        return f"{self._item} {dict(self._params)}"


def run_checks(backend: Backend, item: str, checks: Sequence[Check]) -> list[Verdict]:
    jobs: list[Job] = []
    for check in checks:
        if jobs and jobs[-1].model is check.model:
            jobs[-1] = Job(check.model, [*jobs[-1].feeds, check.inputs])
        else:
            jobs.append(Job(check.model, [check.inputs]))
    replies = backend.run(jobs, [_Label(item, check.params) for check in checks])
    return list(map(judge, checks, replies))


def judge(check: Check, reply: Reply) -> Verdict:
    if isinstance(reply, Refusal):
        outcome, message = reply
    else:
        try:
            difference = first_difference(check.model.output_names, check.expected, reply)
        except Exception as error:
            return harness_error(check.params, error)
        inside = Outcome.UNJUDGED if check.unprovable else Outcome.PASS
        outcome = Outcome.MISMATCH if difference else inside
        message = difference or check.unprovable or ""
    by_default = not all(tensor.bounded for tensor in leaves(list(check.expected)))
    return Verdict(outcome, check.params, message, hash(check.model.data), by_default)
