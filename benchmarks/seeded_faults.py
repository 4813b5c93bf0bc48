"""A runner that is right except for one subtle fault in each of many ONNX ops."""

from dataclasses import replace
from functools import partial
from typing import Any

import ml_dtypes
import mutations as m
import numpy as np
import onnx
from mutations import Array, Call, Mutation
from onnx import numpy_helper

from conformance import Compiled, Model, Runner, reference_outputs


def _flattened_from_axis(call: Call) -> list[Any]:
    return replace(call.with_attributes(axis=call.attribute("axis")), opsets={"": 11}).outputs()


def _scale_by_group(call: Call) -> Array:
    groups, scale = call.attribute("num_groups"), call.operand(1)
    return np.repeat(scale[:groups], len(scale) // groups)


def _slope_by_channel(call: Call) -> Any:
    slope, shape = call.operand(1), call.x.shape
    fits = len(shape) > 2 and slope.shape == shape[1:2]
    return slope.reshape(-1, *[1] * (len(shape) - 2)) if fits else slope


def _negative_is_out_of_range(call: Call) -> Array:
    indices = call.x.astype(np.int64)
    return np.where(indices < 0, call.operand(1).astype(np.int64).item(), indices)


def _half_away_from_zero(call: Call, y: Array) -> Array:
    x = call.x.astype(np.float64)
    return np.where(np.abs(x) % 1 == 0.5, x + np.copysign(0.5, x), y)


def _quantizes_half_away(call: Call) -> list[Any]:
    right, scale = call.outputs(), call.operand(1).astype(np.float64)
    if call.x.dtype != np.float32 or scale.size != 1 or "int" not in right[0].dtype.name:
        return right
    steps = call.x.astype(np.float64) / scale.item()
    pushed = np.where(np.abs(steps) % 1 == 0.5, steps + np.copysign(0.25, steps), steps)
    return call.with_operand(0, (pushed * scale.item()).astype(np.float32)).outputs()


def _last_index_wins(call: Call) -> list[Any]:
    axis = call.attribute("axis")
    *values, indices = call.with_operand(0, np.flip(call.x, axis)).outputs()
    return [*values, np.asarray(call.x.shape[axis] - 1 - indices)]


def _last_maximum_wins(call: Call) -> list[Any]:
    return [np.flip(y) for y in call.with_operand(0, np.flip(call.x)).outputs()]


def _equal_goes_right(call: Call) -> list[Any]:
    modes = [mode.replace(b"LEQ", b"LT") for mode in call.attribute("nodes_modes")]
    return call.with_attributes(nodes_modes=modes).outputs()


def _inserts_after(call: Call) -> Any:
    position = call.operand(2)
    return np.where(position < 0, position + len(call.operand(0)) + 1, position)


def _minimum_applied_last(call: Call, y: Array) -> Any:
    return np.where(y < call.operand(1), call.operand(1), y)


def _lowest_finite(call: Call, y: Array) -> Any:
    return np.full_like(y, ml_dtypes.finfo(y.dtype).min) if "float" in y.dtype.name else y


def _broadcasts_to_the_larger(call: Call, y: Array) -> Array:
    a, b = ((1,) * (y.ndim - x.ndim) + x.shape for x in (call.x, call.operand(1)))
    return y if y.size else np.zeros(np.maximum(a, b))


def _indices_in_a_byte(call: Call) -> Any:
    return call.operand(1) % call.x.shape[call.attribute("axis")] % 256


def _first_steps(call: Call) -> Array:
    return m.cut(call.x, [32])


FAULTS_BY_KIND: dict[str, dict[str, Mutation]] = {
    "ignored attribute": {
        "Adam": m.ignores("norm_coefficient_post"),
        "Attention": m.ignores("softcap"),
        "CastLike": m.ignores("saturate"),
        "Gelu": m.ignores("approximate"),
        "InstanceNormalization": m.ignores("epsilon"),
        "LSTM": m.ignores("clip"),
        "MaxPool": m.ignores("storage_order"),
        "Resize": m.ignores("exclude_outside"),
        "Scan": m.ignores("scan_output_directions"),
        "StringNormalizer": m.ignores("is_case_sensitive"),
    },
    "wrong default": {
        "Adagrad": m.defaults(epsilon=1e-10),
        "DepthToSpace": m.defaults(mode="CRD"),
        "HannWindow": m.defaults(periodic=0),
        "HardSigmoid": m.defaults(alpha=1 / 6),
        "ImageDecoder": m.defaults(pixel_format="BGR"),
        "LayerNormalization": m.defaults(epsilon=1e-6),
        "LRN": m.defaults(beta=0.5),
        "RandomUniform": m.defaults(low=-1.0),
    },
    "old version's meaning": {
        "AveragePool": m.since(7, m.ignores("count_include_pad")),
        "DFT": m.since(
            20,
            m.only_if(
                lambda c: not c.has(2) and c.x.ndim > 2 and c.x.size > 0, m.reads(2, lambda c: 1)
            ),
        ),
        "GroupNormalization": m.since(21, m.reads(1, _scale_by_group)),
        "OneHot": m.since(11, m.reads(0, _negative_is_out_of_range)),
        "PRelu": m.since(7, m.reads(1, _slope_by_channel)),
        "RoiAlign": m.since(16, m.defaults(coordinate_transformation_mode="output_half_pixel")),
        "Selu": m.since(6, m.defaults(alpha=1.6732, gamma=1.0507)),
        "Softmax": m.since(13, _flattened_from_axis),
    },
    "wrong tail": {
        "Add": m.repeats_in_tail(32),
        "BitwiseXor": m.repeats_in_tail(64),
        "Gemm": m.drops_tail(16),
        "MatMulInteger": m.drops_tail(16),
        "ReduceSum": m.drops_tail(16),
        "Relu": m.repeats_in_tail(16),
        "Scaler": m.repeats_in_tail(8),
        "Tanh": m.approximates_tail(8),
    },
    "tie the other way": {
        "ArgMax": _last_index_wins,
        "Binarizer": m.writes(lambda c, y: np.where(c.x == c.attribute("threshold"), 1, y)),
        "Hardmax": _last_maximum_wins,
        "NonMaxSuppression": m.only_if(
            lambda c: c.has(3), m.reads(3, lambda c: np.nextafter(c.operand(3), np.float32(0)))
        ),
        "QuantizeLinear": _quantizes_half_away,
        "Round": m.writes(_half_away_from_zero),
        "ThresholdedRelu": m.writes(lambda c, y: np.where(c.x == c.attribute("alpha"), c.x, y)),
        "TopK": _last_index_wins,
        "TreeEnsembleRegressor": _equal_goes_right,
    },
    "lower precision": {
        "Cast": m.THROUGH_FLOAT64,
        "Conv": m.IN_TF32,
        "CumSum": m.IN_FLOAT32,
        "Div": m.THROUGH_FLOAT64,
        "Equal": m.THROUGH_FLOAT64,
        "Exp": m.IN_FLOAT32,
        "GRU": m.IN_TF32,
        "MatMul": m.IN_TF32,
        "Range": m.THROUGH_FLOAT64,
        "SoftmaxCrossEntropyLoss": m.IN_FLOAT32,
    },
    "constant operands": {
        "BatchNormalization": m.if_constant(4, m.forces(epsilon=0.0)),
        "Clip": m.since(13, m.if_constant(1, m.writes(_minimum_applied_last))),
        "ConvTranspose": m.only_if(
            lambda c: c.is_constant(1) and c.attribute("group") > 1,
            m.reads(1, lambda c: np.flip(c.operand(1), -1)),
        ),
        "Gather": m.if_constant(1, m.reads(1, lambda c: np.maximum(c.operand(1), 0))),
        "Mul": m.only_if(  # folded to zeros, though infinity or NaN times zero is NaN
            lambda c: any(c.is_constant(i) and not c.operand(i).any() for i in (0, 1)),
            m.writes(lambda c, y: np.zeros_like(y)),
        ),
        "Pow": m.only_if(
            lambda c: c.is_constant(1) and c.operand(1).size == 1,
            m.reads(1, lambda c: np.trunc(c.operand(1)).astype(c.operand(1).dtype)),
        ),
        "SequenceInsert": m.if_constant(2, m.reads(2, _inserts_after)),
        "Sub": m.only_if(  # the constant is moved to the right, as for Add
            lambda c: c.is_constant(0) and not c.is_constant(1), m.writes(lambda c, y: -y)
        ),
    },
    "empty tensors": {
        "And": m.since(7, m.writes(_broadcasts_to_the_larger)),
        "Einsum": m.if_empty(m.writes(lambda c, y: np.ones_like(y))),
        "NonZero": m.if_empty(m.writes(lambda c, y: y[:1])),
        "Pad": m.if_empty(m.writes(lambda c, y: c.x)),
        "ReduceMax": m.if_empty(m.writes(_lowest_finite)),
        "ReduceProd": m.if_empty(m.writes(lambda c, y: np.zeros_like(y))),
        "Tile": m.if_empty(m.writes(lambda c, y: c.x)),
    },
    "large sizes": {
        "Abs": m.skips_between_blocks(1024),
        "ArgMin": m.writes(lambda c, y: y % 256),
        "GatherElements": m.reads(1, _indices_in_a_byte),
        "GlobalAveragePool": m.reads_at_most(1024),
        "Neg": m.skips_between_blocks(32768),
        "ReduceMean": m.reads_at_most(2048),
        "RNN": m.reads(0, _first_steps),
        "RotaryEmbedding": m.skips_between_blocks(1024),
    },
    "second shape": {
        "GridSample": m.KEEPS_INPUT_EXTENT,
        "LinearRegressor": m.KEEPS_OUTPUT_SIZE,
        "LpPool": m.KEEPS_OUTPUT_SIZE,
        "ReduceL2": m.KEEPS_INPUT_EXTENT,
        "RMSNormalization": m.KEEPS_OUTPUT_SIZE,
        "Shape": m.KEEPS_RESULT,
        "Sigmoid": m.KEEPS_OUTPUT_SIZE,
        "Sum": m.KEEPS_OUTPUT_SIZE,
    },
}
FAULTS = {op: fault for faults in FAULTS_BY_KIND.values() for op, fault in faults.items()}


class SeededFaults(Runner):
    """`faults` is `all`, `none`, or ops with commas between. Nodes in bodies are always right."""

    def __init__(self, faults: str = "all") -> None:
        ops = {"all": list(FAULTS), "none": []}.get(faults, faults.split(","))
        self._faults = {op: FAULTS[op] for op in ops}

    def compile(self, model: Model) -> Compiled:
        proto = onnx.load_model_from_string(model.data)
        nodes = proto.graph.node
        if any(node.op_type == "Gradient" for node in nodes):  # it needs the nodes before it
            return partial(reference_outputs, model)
        opsets = {entry.domain: entry.version for entry in proto.opset_import}
        stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in proto.graph.initializer}
        constants = {*stored, *(node.output[0] for node in nodes if node.op_type == "Constant")}
        first_calls: dict[int, Call] = {}

        def run(inputs: dict[str, Any]) -> list[Any]:
            values = stored | inputs
            for position, node in enumerate(nodes):
                call = Call(proto, opsets, node, values, constants, first_calls.get(position))
                first_calls.setdefault(position, call)
                with np.errstate(all="ignore"):
                    outputs = self._faults.get(node.op_type, Call.outputs)(call)
                values.update(zip(filter(None, node.output), outputs))
            return [values[name] for name in model.output_names]

        return run
