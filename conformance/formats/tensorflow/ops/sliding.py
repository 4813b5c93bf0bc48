"""How the args of convolutions, pools and patches lay their windows out."""

from collections.abc import Sequence

from conformance.formats.tensorflow.ops.layouts import in_channels_last_order
from conformance.formats.tensorflow.registry import Call
from conformance.formats.windows import Axis


def after_the_batch(call: Call, name: str, rank: int) -> list[int]:
    """An arg with a number for each axis, in channels-last order. Ones if it is not given."""
    return in_channels_last_order(call, call.get(name) or [1] * rank, rank)[1:]


def window_axes(call: Call, shape: Sequence[int], kernel: Sequence[int]) -> list[Axis]:
    """For an image of this channels-last shape. They slide along as many axes as `kernel` has."""
    rank = len(shape)
    strides = after_the_batch(call, "strides", rank)
    dilations = after_the_batch(call, "rates" if call.get("rates") else "dilations", rank)
    pads = in_channels_last_order(call, call.get("explicit_paddings") or [0] * 2 * rank, rank)
    if call.get("padding") == "SAME":
        return list(map(Axis.same, shape[1:], kernel, strides, dilations))
    return list(map(Axis.padded, shape[1:], kernel, strides, dilations, pads[2::2], pads[3::2]))
