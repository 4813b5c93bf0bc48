"""Values come back from their .pb files as they went."""

from pathlib import Path

import numpy as np
import onnx
import pytest

from conformance.formats.onnx.test_data import read_values
from conformance.formats.onnx.value_files import as_input, encoded, values_in


def read_back(data, type):
    return values_in([Path("x.pb")], [data], [type])[0]


@pytest.mark.parametrize("type", ["seq(float32)", "optional(float32)"])
def test_a_tensor_is_not_read_as_an_empty_container(type):
    with pytest.raises(ValueError, match=r"x\.pb cannot be read: it is no"):
        read_back(encoded(np.ones(2, "f4"), "y", None), type)


@pytest.mark.parametrize(
    ("value", "type"),
    [({}, "map(int64,float32)"), ({"é": 0.5}, "map(string,float32)"), (None, "optional(int8)")],
)
def test_containers_come_back_as_a_runner_takes_them(value, type):
    assert as_input(read_back(encoded(value, "x", type), type)) == value


def test_strings_keep_every_byte():
    texts = np.array(["a\0", "\udcff", ""], object)
    assert read_back(encoded(texts, "x", None), None).tolist() == texts.tolist()


def test_external_data_may_lie_beside_an_input(tmp_path):
    tensor = onnx.TensorProto(dims=[2], data_type=onnx.TensorProto.UINT8, data_location="EXTERNAL")
    tensor.external_data.add(key="location", value="data")
    (tmp_path / "data").write_bytes(bytes([7, 9]))
    onnx.save_tensor(tensor, tmp_path / "input_0.pb")
    assert read_values(tmp_path, "input", ["uint8"])[0].tolist() == [7, 9]
