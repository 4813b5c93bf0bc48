"""Stops a loop whose values keep growing, which no shape inference can foresee."""

from collections.abc import Sequence

from conformance.accuracy.expected import Tree, leaves
from conformance.casefile.limits import MOST_CARRIED_ELEMENTS, MOST_CARRIED_TENSORS, MOST_ELEMENTS
from conformance.dtypes import Array
from conformance.errors import HarnessError


def _elements(array: Array) -> int:
    """A text may grow where its tensor does not, so each character counts too."""
    return max(array.size, 1) + (sum(map(len, array.flat)) if array.dtype.kind == "O" else 0)


def _check(amount: int, limit: int, verb: str, what: str) -> None:
    if amount > limit:
        raise HarnessError(f"{verb} {amount:,} {what}, past the limit of {limit:,}")


class Growth:
    """Of one node that repeats a body. It is shown the results of each iteration."""

    def __init__(self, op: str) -> None:
        self._op = op
        self._first: tuple[int, int] | None = None
        self._collected = 0

    def carry(self, values: Sequence[Tree]) -> None:
        """What the next iteration starts from."""
        sizes = [_elements(tensor.value) for tensor in leaves(list(values))]
        # Not from the node's inputs, which may be placeholders.
        elements, tensors = self._first = self._first or (sum(sizes), len(sizes))
        verb = f"what {self._op} carries grows by"
        _check(sum(sizes) - elements, MOST_CARRIED_ELEMENTS, verb, "elements")
        _check(len(sizes) - tensors, MOST_CARRIED_TENSORS, verb, "tensors")

    def collect(self, values: Sequence[Tree], to_come: int = 0) -> None:
        """What is kept until the end. `to_come` more iterations are sure to add the same shapes."""
        tensors = [tensor.value for tensor in leaves(list(values))]
        self._collected += sum(map(_elements, tensors))
        total = self._collected + to_come * sum([tensor.size for tensor in tensors])
        _check(total, MOST_ELEMENTS, f"{self._op} would collect", "elements")
