"""Broadcasting as ONNX had it before opset 7."""

from collections.abc import Callable
from typing import Any

from conformance.casefile.limits import check_steps


def legacy_operand_shapes(
    shape: list[int], broadcast: int | None, axis: int | None
) -> list[list[int]]:
    """The shapes that B may have beside an A of this shape: a run of its axes, or one element."""
    rank = len(shape)
    check_steps(rank, rank + abs(axis or 0))
    if not broadcast:
        return [shape]
    if axis is not None:
        return [shape[axis : end + 1] for end in range(axis, rank)]
    return [shape[start:] for start in range(rank)] + [[1] * count for count in range(rank + 1)]


FUNCTIONS: dict[str, Callable[..., Any]] = {"legacy_operand_shapes": legacy_operand_shapes}
