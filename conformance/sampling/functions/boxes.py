"""Boxes for non-maximum suppression."""

import random
from collections.abc import Callable, Sequence
from typing import Any

from conformance.casefile.limits import check_steps

_CROWD = 8
_LATTICE = 8
_CROWDS_IN_A_ROW = 6
_MARGIN = 0.01


def _overlap(first: Sequence[int], second: Sequence[int]) -> float:
    shared, areas = 1, [(box[2] - box[0]) * (box[3] - box[1]) for box in (first, second)]
    for low, high in (0, 2), (1, 3):
        shared *= max(min(first[high], second[high]) - max(first[low], second[low]), 0)
    return shared / (sum(areas) - shared)


def crowded_boxes(count: int, threshold: float, unit: float, seed: int) -> list[list[float]]:
    """Crowds of [y1, x1, y2, x2] by any diagonal. None is flat; no overlap is near `threshold`."""
    check_steps(count, _CROWD)
    noise, boxes = random.Random(seed), list[list[float]]()
    for place, start in enumerate(range(0, count, _CROWD)):
        crowd: list[list[int]] = []
        top, left = ((n - 0.5) * _LATTICE for n in divmod(place, _CROWDS_IN_A_ROW))
        while len(crowd) < min(_CROWD, count - start):
            ys, xs = noise.sample(range(_LATTICE), 2), noise.sample(range(_LATTICE), 2)
            box = [min(ys), min(xs), max(ys), max(xs)]
            if crowd and noise.random() < 0.5:
                # Boxes that are drawn apart seldom overlap by much.
                box = [*noise.choice(crowd)[:2], *box[2:]]
                ys, xs = box[::2], box[1::2]
            if box[0] >= box[2] or box[1] >= box[3]:
                continue
            overlaps = (_overlap(box, other) for other in crowd)
            if all(not overlap or abs(overlap - threshold) > _MARGIN for overlap in overlaps):
                crowd.append(box)
                boxes.append([unit * n for y, x in zip(ys, xs) for n in (top + y, left + x)])
    return boxes


FUNCTIONS: dict[str, Callable[..., Any]] = {"crowded_boxes": crowded_boxes}
