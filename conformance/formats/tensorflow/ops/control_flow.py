"""Ops with functions. Values pass through them along with their bounds."""

from conformance.accuracy.expected import Tree
from conformance.errors import HarnessError
from conformance.formats.calls import MOST_ITERATIONS, decided
from conformance.formats.loops import Growth
from conformance.formats.tensorflow.registry import Call, RunBody, carrier


def _holds(condition: Tree) -> bool:
    """A scalar holds unless it is zero or empty text; any other tensor, unless it is empty."""
    value = decided(condition)
    return bool(value.size if value.ndim else value.item())


@carrier("If", "StatelessIf")
def if_(call: Call, run_body: RunBody) -> list[Tree]:
    condition, *inputs = call.inputs
    return run_body(call.get("then_branch" if _holds(condition) else "else_branch"), inputs)


@carrier("Case", "StatelessCase")
def case(call: Call, run_body: RunBody) -> list[Tree]:
    branches, index = call.get("branches"), decided(call.inputs[0]).item()
    return run_body(branches[index if 0 <= index < len(branches) else -1], call.inputs[1:])


@carrier("While", "StatelessWhile")
def while_(call: Call, run_body: RunBody) -> list[Tree]:
    carried, growth = list(call.inputs), Growth(call.op)
    for _ in range(MOST_ITERATIONS):
        if not _holds(*run_body(call.get("cond"), carried)):
            return carried
        carried = run_body(call.get("body"), carried)
        growth.carry(carried)
    raise HarnessError(f"the loop does not end within {MOST_ITERATIONS} iterations")


@carrier("PartitionedCall", "StatefulPartitionedCall")
def partitioned_call(call: Call, run_body: RunBody) -> list[Tree]:
    return run_body(call.get("f"), call.inputs)


@carrier("IdentityN")
def identity_n(call: Call, run_body: RunBody) -> list[Tree]:
    return list(call.inputs)
