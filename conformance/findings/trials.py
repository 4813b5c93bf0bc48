"""Finds out what a failure depends on, by trying it another way."""

from collections.abc import Iterator

from msgspec.structs import replace

from conformance.formats.graph import Form, Graph
from conformance.outcomes import Outcome
from conformance.running.checks import Verdict
from conformance.sampling.description import usualness


def result_of(trial: Verdict) -> str:
    if trial.outcome.blames_backend:
        return f"fails too ({trial.outcome})"
    return "passes" if trial.outcome is Outcome.PASS else f"cannot tell ({trial.outcome})"


def other_forms(graph: Graph) -> Iterator[tuple[str, Graph]]:
    def with_form(form: Form) -> Graph:
        values = [
            v
            if v.type.container or (v.form == "fed") == (form == "fed")
            else replace(v, form=form, shape=v.data.shape)
            for v in graph.values
        ]
        return replace(graph, values=values)

    tensors = [value for value in graph.values if not value.type.container]
    fed = [value for value in tensors if value.form == "fed"]
    if len(fed) < len(tensors):
        yield "with every operand fed", with_form("fed")
    if fed:
        yield "with every operand constant", with_form("initializer")
    if first := next((value for value in fed if value.shape), None):
        static = None not in (first.shape or ())
        shape = (None,) * first.data.ndim if static else first.data.shape
        values = [replace(v, shape=shape) if v is first else v for v in graph.values]
        yield f"with {'symbolic' if static else 'static'} sizes", replace(graph, values=values)


def other_cells(
    own: tuple[int | None, str], cells: list[tuple[int | None, str]]
) -> Iterator[tuple[str, tuple[int | None, str]]]:
    """Of these opsets and dtypes: a usual other dtype, and the nearest other opset."""
    opset, dtype = own
    if dtypes := [name for other, name in cells if other == opset and name != dtype]:
        usual = max(dtypes, key=usualness)
        yield f"in {usual}", (opset, usual)
    if opsets := [other for other, name in cells if other and other != opset and name == dtype]:
        nearest = min(opsets, key=lambda other: abs(other - (opset or 0)))
        yield f"at opset {nearest}", (nearest, dtype)
