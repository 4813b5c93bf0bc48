"""How the attributes of convolutions and pools lay their windows out."""

from collections.abc import Sequence

from msgspec.structs import replace

from conformance.formats.onnx.registry import Call
from conformance.formats.windows import Axis


def window_axes(call: Call, sizes: Sequence[int], kernel: Sequence[int]) -> list[Axis]:
    rank = len(sizes)
    auto_pad, pads = call.get("auto_pad", "NOTSET"), call.get("pads", [0] * 2 * rank)
    if auto_pad not in ("NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER"):
        raise ValueError(f"there is no auto_pad {auto_pad!r}")
    strides, dilations = call.get("strides", [1] * rank), call.get("dilations", [1] * rank)
    sides = list(zip(sizes, kernel, strides, dilations, strict=True))
    if auto_pad.startswith("SAME"):
        return [Axis.same(*side, auto_pad == "SAME_UPPER") for side in sides]
    ends = zip(pads[:rank], pads[rank:], strict=True)
    axes = [Axis.padded(*side, *end) for side, end in zip(sides, ends, strict=True)]
    if any(axis.count < 1 for axis in axes):
        raise ValueError("the kernel is larger than the padded input")
    return list(map(_rounded_up, axes)) if call.get("ceil_mode") and auto_pad != "VALID" else axes


def _rounded_up(axis: Axis) -> Axis:
    count = axis.count + (axis.extent < axis.before + axis.size + axis.after)
    # "Sliding windows that would start in the right padded region are ignored."
    return replace(axis, count=count - ((count - 1) * axis.stride >= axis.before + axis.size))
