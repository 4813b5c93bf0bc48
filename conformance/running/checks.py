"""A check, and how checks become verdicts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from msgspec import Struct, structs

from conformance.accuracy.comparison import first_difference
from conformance.accuracy.expected import Tree, bytes_held, leaves
from conformance.backend.interface import Answering, Meanwhile, Reply
from conformance.backend.messages import Job, Refusal
from conformance.errors import describe
from conformance.formats.graph import Graph
from conformance.formats.interface import Judging
from conformance.graph_view import GraphView, Stage
from conformance.outcomes import Outcome
from conformance.runner import Model
from conformance.running.identity import Identity
from conformance.sampling.choices import Choices
from conformance.sampling.draws import ORDINARY, Scale
from conformance.sampling.params import Pins
from conformance.structure.keys import Structure
from conformance.structure.matching import structure_difference


class Origin(Struct, frozen=True):
    """What it takes to build a check again, a little differently."""

    graph: Graph | None
    """None if the case states outputs, a tolerance or a structure, which hold for no other."""
    judging: Judging
    pins: Pins | None = None
    """None if nothing was drawn from a description."""
    choices: Choices = {}
    plain: bool = False
    scale: Scale = ORDINARY


class Check(Struct, frozen=True):
    params: Mapping[str, Any]
    model: Model
    inputs: dict[str, Any]
    expected: Sequence[Tree]
    unprovable: str | None
    structure: Sequence[tuple[Stage, Structure]] = ()
    origin: Origin | None = None
    before: Check | None = None
    """Runs first, on the same compiled model."""

    @property
    def size(self) -> int:
        """Roughly the bytes that it holds."""
        return len(self.model.data) + bytes_held([*self.expected, self.inputs])


class Verdict(Struct, frozen=True):
    outcome: Outcome
    params: Mapping[str, Any]
    message: str = ""
    model: int | None = None
    """Tells distinct models apart."""
    default_bound: bool = False
    parts: Sequence[tuple[Identity, Mapping[str, Any]]] = ()
    """Of a random graph: each node that is left, and its params, for known-failure rules."""
    model_text: str | None = None
    check: Check | None = None
    """Kept for a failure, as are its outputs."""
    outputs: Sequence[Any] | None = None
    worst: float = 0
    """Its largest error, as a share of the bound."""


def subject_of(item: Identity, verdict: Verdict) -> Identity:
    """What a failure is about: for a random graph, the ops that are left."""
    if len(verdict.parts) == 1:
        return replace(verdict.parts[0][0], graph=None)
    ops = [op for part, _ in verdict.parts for op in part.ops]
    return replace(item, ops=ops, graph=None) if ops else item


def harness_error(params: Mapping[str, Any], error: BaseException) -> Verdict:
    return Verdict(Outcome.HARNESS_ERROR, params, describe(error))


class _Label:
    """Names a check in a crash report. Almost none is ever printed, so the text is made late."""

    def __init__(self, item: str, params: Mapping[str, Any]) -> None:
        self._item, self._params = item, params

    def __str__(self) -> str:
        return f"{self._item} {dict(self._params)}"


def run_checks(
    backend: Answering,
    item: str,
    checks: Sequence[Check | Verdict],
    optimized: bool = True,
    meanwhile: Meanwhile = None,
) -> list[Verdict]:
    """In order. A verdict stands for a check that could not be built."""
    jobs: list[Job] = []
    labels: list[_Label] = []
    for check in checks:
        if isinstance(check, Verdict):
            continue
        feeds: list[Any] = [check.inputs, *(stage for stage, _ in check.structure)]
        labels += [_Label(item, check.params)] * len(feeds)
        if jobs and jobs[-1].model is check.model:
            feeds[:0] = jobs.pop().feeds
        jobs.append(Job(check.model, feeds, optimized))
    replies = iter(backend.run(jobs, labels, meanwhile))
    return [check if isinstance(check, Verdict) else _verdict(check, replies) for check in checks]


def _verdict(check: Check, replies: Iterator[Reply]) -> Verdict:
    verdict = judge(check, reply := next(replies))
    if check.structure:
        verdict = _with_structure(verdict, check, [next(replies) for _ in check.structure])
    if not verdict.outcome.blames_backend:
        return verdict
    return structs.replace(verdict, check=check, outputs=reply if isinstance(reply, list) else None)


def _with_structure(verdict: Verdict, check: Check, graphs: Sequence[Reply]) -> Verdict:
    """Right numbers are no pass unless each stated graph was shown, and is right."""
    for (stage, stated), graph in zip(check.structure, graphs):
        if verdict.outcome.is_failure:
            break
        if isinstance(graph, Refusal):
            outcome, message = graph
        elif isinstance(graph, GraphView) and (difference := structure_difference(stated, graph)):
            outcome, message = Outcome.MISMATCH, difference
        else:
            continue
        verdict = structs.replace(verdict, outcome=outcome, message=f"the {stage} graph: {message}")
    return verdict


def judge(check: Check, reply: Reply) -> Verdict:
    assert not isinstance(reply, GraphView)
    shares = [0.0]
    if isinstance(reply, Refusal):
        outcome, message = reply
    else:
        try:
            difference = first_difference(check.model.output_names, check.expected, reply, shares)
        except Exception as error:
            return harness_error(check.params, error)
        inside = Outcome.UNJUDGED if check.unprovable else Outcome.PASS
        outcome = Outcome.MISMATCH if difference else inside
        message = difference or check.unprovable or ""
    by_default = not all(tensor.bounded for tensor in leaves(list(check.expected)))
    return Verdict(
        outcome, check.params, message, hash(check.model.data), by_default, worst=max(shares)
    )
