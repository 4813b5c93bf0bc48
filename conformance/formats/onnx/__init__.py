"""The ONNX format."""

from conformance.formats.onnx.format import OnnxFormat as open_format  # noqa: N813

__all__ = ["open_format"]
