"""The greedy choice among overlapping boxes."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from conformance.accuracy.expected import Answer
from conformance.dtypes import Array
from conformance.formats.roundoff import roundoff
from conformance.formats.tensorflow.registry import Call, reference

_Overlaps = Callable[[int], Array]
"""Of every box with a chosen one."""


class _Choice(NamedTuple):
    box: int
    score: float
    error: float
    unknown: bool
    """A tie, here or earlier, may have gone the other way."""


def _choices(call: Call, overlaps: _Overlaps, scores: Array) -> tuple[list[_Choice], bool]:
    """Also says whether their number is in doubt."""
    limit = call.get("iou_threshold", call.get("overlap_threshold"))
    least, sigma = call.get("score_threshold", -np.inf), call.get("soft_nms_sigma", 0)
    rounding = roundoff(call.arithmetic, call.dtype())
    left, errors = np.arange(len(scores)), np.zeros(len(scores))
    scores, chosen, unknown = scores.copy(), list[_Choice](), False
    while len(chosen) < call.get("max_output_size"):
        left = left[scores[left] + errors[left] >= least]
        if not len(left):
            break
        best = left[scores[left].argmax()]
        left, lowest = left[left != best], scores[best] - errors[best]
        unknown |= bool(lowest < least or (scores[left] + errors[left] >= lowest).any())
        if scores[best] < least:
            break
        chosen.append(_Choice(best, scores[best], errors[best], unknown))
        if sigma > 0:
            # The text gives no formula. This is the kernel's, whose sigma is half of the paper's.
            exponent = overlaps(best) ** 2 / (2 * sigma)
            scores, errors = scores * np.exp(-exponent), errors * np.exp(-exponent)
            own = rounding.step * (3 + 6 * exponent) * np.abs(scores) + rounding.floor
            errors += own * (exponent > 0)
        else:
            left = left[overlaps(best)[left] <= limit]
    return chosen, unknown and not (sigma > 0 and least < 0)


@reference("NonMaxSuppression", *(f"NonMaxSuppression{v}" for v in ("V2", "V3", "V4", "V5")))
def non_max_suppression(call: Call, boxes: Array, scores: Array, *_: Array) -> tuple[Answer, ...]:
    corners = np.sort(boxes.reshape(-1, 2, 2), 1)
    low, high = corners[:, 0], corners[:, 1]
    areas = (high - low).prod(-1)

    def intersection_over_union(box: int) -> Array:
        shared = (np.minimum(high, high[box]) - np.maximum(low, low[box])).clip(0).prod(-1)
        return np.asarray(shared / (areas + areas[box] - shared))

    return _selected(call, intersection_over_union, scores)


@reference("NonMaxSuppressionWithOverlaps")
def with_overlaps(call: Call, overlaps: Array, scores: Array, *_: Array) -> tuple[Answer, ...]:
    return _selected(call, lambda box: overlaps[:, box], scores)


def _selected(call: Call, overlaps: _Overlaps, scores: Array) -> tuple[Answer, ...]:
    chosen, count_unknown = _choices(call, overlaps, scores)
    length = call.get("max_output_size") if call.get("pad_to_max_output_size") else len(chosen)
    # What the padding holds is not said.
    padding = [_Choice(0, 0, 0, unknown=True)] * (length - len(chosen))
    boxes, values, errors, unknown = np.array(chosen + padding, np.float64).reshape(length, 4).T
    outputs = {
        "selected_indices": Answer(boxes.astype(np.int32), undefined=unknown > 0),
        "selected_scores": Answer(values, error=errors, undefined=unknown > 0),
        "valid_outputs": Answer(np.array(len(chosen), np.int32), undefined=count_unknown),
    }
    return tuple(outputs[port.name] for port in call.schema.outputs)
