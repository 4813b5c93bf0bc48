"""The TensorFlow format. Only its helper process imports TensorFlow."""

from conformance.formats.tensorflow.proxy import TensorFlowProxy as open_format  # noqa: N813

__all__ = ["open_format"]
