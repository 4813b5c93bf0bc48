"""Large tensors take paths through the references that ordinary samples do not reach."""

import numpy as np
import pytest
from corpus import checks_of, items_of

from conformance.accuracy.expected import leaves
from conformance.formats import blocks, convolving
from conformance.formats.onnx.ops import attention, linear_algebra


@pytest.mark.parametrize("shape", [(), (0,), (2, 0, 3), (11,), (3, 2), (2, 3, 7)])
@pytest.mark.parametrize("room", [1, 4, 15])
def test_blocks_cover_each_element_once(shape, room):
    covered = np.zeros(shape, int)
    parts = list(blocks.blocks(shape, weight=1 << 40, least=room))
    for part in parts:
        covered[part] += 1
        assert covered[part].size <= room
    assert parts
    assert (covered == 1).all()


@pytest.mark.parametrize("op", ["Attention", "Conv", "Einsum", "FlexAttention", "Resize"])
def test_the_path_for_large_tensors_gives_the_same_answers_and_bounds(op, monkeypatch):
    items = [item for item in items_of("onnx", op) if item.identity.id.endswith("float32/sweep")]

    def expected():
        return list(leaves([list(check.expected) for check in checks_of(items[-1], samples=16)]))

    whole = expected()
    monkeypatch.setattr(blocks, "_ELEMENTS", 64)
    monkeypatch.setattr(convolving, "_LEAST_COLUMNS", 5)
    monkeypatch.setattr(attention, "_LEAST_QUERIES", 2)
    monkeypatch.setattr(linear_algebra, "_WORTH_PLANNING", -1)
    for one, other in zip(whole, expected(), strict=True):
        np.testing.assert_array_equal(one.undefined, other.undefined)
        if one.centre is not None:
            judged = np.isfinite(one.centre) & np.logical_not(one.undefined)
            np.testing.assert_allclose(other.allowed[judged], one.allowed[judged], rtol=1e-9)
            assert (
                np.abs(other.centre[judged] - one.centre[judged]) <= one.allowed[judged] / 1e6
            ).all()
