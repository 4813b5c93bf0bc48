"""Refuses a model whose values would be too large, before any is computed."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper

from conformance.accuracy.expected import Tree, values_of
from conformance.dtypes import dtype_of
from conformance.formats.graph import Graph
from conformance.formats.growth import (
    check_size,
    graph_may_grow_large,
    may_grow_large,
    may_state_sizes,
)
from conformance.formats.onnx.types import CODE_OF_DTYPE

_SIZED_BY_NUMBERS = {
    *("Expand", "Tile", "Range", "ConstantOfShape", "OneHot", "Pad", "CenterCropPad"),
    *("Resize", "Upsample", "AffineGrid", "Col2Im", "RoiAlign", "MaxRoiPool", "MaxUnpool"),
    *("Conv", "ConvInteger", "QLinearConv", "ConvTranspose", "DeformConv"),
    *("MaxPool", "AveragePool", "LpPool", "RandomNormal", "RandomUniform", "Multinomial"),
    *("DFT", "STFT", "MelWeightMatrix", "HannWindow", "HammingWindow", "BlackmanWindow"),
}


def seems_small(graph: Graph) -> bool:
    by_numbers = any(node.schema.op in _SIZED_BY_NUMBERS for node in graph.nodes)
    return not graph_may_grow_large(graph, by_numbers)


def check_node_sizes(
    node: onnx.NodeProto, inputs: list[Tree], attributes: Iterable[Any], opsets: Mapping[str, int]
) -> None:
    """For operands that were computed, of which inference on the whole model knew too little."""
    values = values_of(inputs)
    if not may_grow_large(values, attributes, node.op_type in _SIZED_BY_NUMBERS):
        return
    arrays = {name: x for name, x in zip(node.input, values) if isinstance(x, np.ndarray)}
    alone = onnx.ModelProto(graph=onnx.GraphProto(node=[node]))
    for domain, version in opsets.items():
        alone.opset_import.add(domain=domain, version=version)
    for name, array in arrays.items():
        alone.graph.input.add(name=name).type.tensor_type.elem_type = CODE_OF_DTYPE[dtype_of(array)]
    check_sizes(alone, arrays)


def check_sizes(model: onnx.ModelProto, inputs: Mapping[str, Any]) -> None:
    known = onnx.ModelProto()
    known.CopyFrom(model)
    # Since version 4, an initializer need not be an input.
    known.ir_version = max(known.ir_version, 4)
    graph = known.graph
    del graph.value_info[:]
    for output in graph.output:
        output.ClearField("type")
    for value in graph.input:
        if isinstance(data := inputs.get(value.name), np.ndarray):
            element = value.type.tensor_type.elem_type
            if element:
                value.type.CopyFrom(onnx.helper.make_tensor_type_proto(element, data.shape))
            if may_state_sizes(data):
                graph.initializer.append(numpy_helper.from_array(data, value.name))
    for data_prop in True, False:
        # Whether the model is valid is judged elsewhere, and propagation refuses some that are.
        with suppress(onnx.shape_inference.InferenceError):
            _check_graph(onnx.shape_inference.infer_shapes(known, data_prop=data_prop).graph)
            break


def _check_graph(graph: onnx.GraphProto) -> None:
    for value in (*graph.value_info, *graph.output):
        check_size(value.name, (dim.dim_value for dim in value.type.tensor_type.shape.dim))
    for node in graph.node:
        for attribute in node.attribute:
            if attribute.type == attribute.GRAPH:
                _check_graph(attribute.g)
