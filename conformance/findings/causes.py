"""Names the cause of a failure, so that the failures of one fault make one group."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace

from conformance.accuracy.expected import leaves, values_of
from conformance.dtypes import Array, as_wide, dtype_of
from conformance.formats.graph import Graph
from conformance.outcomes import Outcome
from conformance.running.checks import Verdict, subject_of
from conformance.running.identity import Identity
from conformance.running.signatures import WRONG_VALUES, symptom_of

_INT32, _UINT32 = np.iinfo(np.int32), np.iinfo(np.uint32)


def symptom(verdict: Verdict) -> str:
    """The same for failures that look alike, and for no two outcomes."""
    found = symptom_of(verdict)
    return f"error: {found}" if verdict.outcome is Outcome.ERROR else found or verdict.outcome.value


def cause_of(identity: Identity, verdict: Verdict, run: Callable[[Graph], Verdict]) -> str:
    """A cause that spans ops where the values show one; otherwise the op and the symptom."""
    subject, check = subject_of(identity, verdict), verdict.check
    graph = check and check.origin and check.origin.graph
    operands = _arrays([v.data for v in graph.values] if graph else check and check.inputs)
    if graph and _needs_empty_constant(graph, verdict, run):
        return f"{subject.format}: an empty constant is misread"
    found = symptom(verdict)
    if found == WRONG_VALUES and check:
        expected, actual = _arrays(values_of(list(check.expected))), _arrays(verdict.outputs)
        if _is_cut_to_32_bits([*operands, *expected], actual):
            return "64-bit integers are cut to 32 bits"
        if _is_computed_in_float32([*operands, *expected], actual):
            return "float64 is computed in float32"
        if not all(np.isfinite(as_wide(x)).all() for x in operands if dtype_of(x).inexact):
            found += " beside a NaN or an infinity"
    if verdict.outcome is Outcome.ERROR and not any(op in verdict.message for op in subject.ops):
        return f"{subject.format}: {found}"
    name = subject.graph or "+".join(subject.ops)
    empty = " on an empty tensor" if any(not x.size for x in operands) else ""
    return f"{subject.format} {name}{empty}: {found}"


def _arrays(tree: Any) -> list[Array]:
    return [leaf for leaf in leaves(tree) if isinstance(leaf, np.ndarray)]


def _needs_empty_constant(graph: Graph, failure: Verdict, run: Callable[[Graph], Verdict]) -> bool:
    values = [v if v.form == "fed" or v.data.size else replace(v, form="fed") for v in graph.values]
    if all(new is old for new, old in zip(values, graph.values)):
        return False
    return run(replace(graph, values=values)).outcome is Outcome.PASS


def _is_wide_integer(array: Array) -> bool:
    if array.dtype not in (np.int64, np.uint64):
        return False
    return bool(((array < _INT32.min) | (array > _INT32.max)).any())


def _is_cut_to_32_bits(given: Sequence[Array], actual: Sequence[Array]) -> bool:
    """Something was beyond 32 bits, and nothing that came back is, even sign-extended."""
    returned = [x.astype(np.int64) for x in actual if x.dtype in (np.int64, np.uint64)]
    fits = all(((x >= _INT32.min) & (x <= _UINT32.max)).all() for x in returned)
    return fits and any(map(_is_wide_integer, given))


def _needs_float64(array: Array) -> bool:
    return array.dtype == np.float64 and not np.array_equal(array.astype("f4"), array, True)


def _is_computed_in_float32(given: Sequence[Array], actual: Sequence[Array]) -> bool:
    return any(map(_needs_float64, given)) and not any(map(_needs_float64, actual))
