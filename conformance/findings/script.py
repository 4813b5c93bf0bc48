"""Writes a script that shows a failure with the runtime alone."""

from typing import Any

import numpy as np

from conformance.accuracy.expected import Expected, leaves, values_of
from conformance.dtypes import Array, as_wide
from conformance.running.checks import Check

FOR_NARROW_TYPES = "# For the types of ml_dtypes:\n"
_SCRIPT = '''\
"""Runs the model beside this file. Exits 0 only if its outputs are right."""

from pathlib import Path

{imports}import numpy as np
from numpy import inf, nan

MODEL = Path(__file__).with_name({model_file!r})
INPUTS = {inputs}
OUTPUT_NAMES = {names}
# For each tensor: the right value, the error allowed, and where any value is right.
EXPECTED = [
{expected}]

{runtime}

outputs = run(INPUTS)
tensors = [t for y in outputs for t in (y if isinstance(y, list) else [y]) if t is not None]
np.seterr(all="ignore")
assert len(tensors) == len(EXPECTED), f"{{len(tensors)}} tensors"
for got, (right, allowed, free) in zip(tensors, EXPECTED):
    got = np.asarray(got, object if right.dtype == object else None)
    print(f"got      {{got!r}}\\nexpected {{right!r}}")
    assert (got.dtype, got.shape) == (right.dtype, right.shape), "wrong dtype or shape"
    if got.dtype == object:
        got.flat = [text.decode() if isinstance(text, bytes) else text for text in got.flat]
    near = (got == right) | ((got != got) & (right != right)) | free
    if allowed is not None:
        near |= abs(got.astype(complex) - right.astype(complex)) <= allowed
    assert np.all(near), "wrong values"
'''


def script_for(
    check: Check, model_file: str, runtime: str | None, is_about_values: bool = True
) -> str | None:
    """None unless a comparison of arrays, after one run, can show the failure."""
    tensors: list[Expected] = list(leaves(list(check.expected)))
    values = [*check.inputs.values(), *values_of(list(check.expected))]
    members = [x for value in values for x in (value if isinstance(value, list) else [value])]
    if not runtime or check.structure or check.before:
        return None
    if any(isinstance(member, dict | list) for member in members):
        return None
    if any(t.any_shape or (t.verify and is_about_values) for t in tensors):
        return None
    is_narrow = any(map(_is_narrow, leaves(values)))
    runtime, marker, for_narrow = runtime.partition(FOR_NARROW_TYPES)
    if is_narrow and not marker:
        return None
    inputs = "".join(f"    {name!r}: {_source(x)},\n" for name, x in check.inputs.items())
    return _SCRIPT.format(
        model_file=model_file,
        imports="import ml_dtypes\n" if is_narrow else "",
        inputs=f"{{\n{inputs}}}",
        names=list(check.model.output_names),
        expected="".join(f"    ({_expectation(tensor)}),\n" for tensor in tensors),
        runtime=f"{runtime}{for_narrow if is_narrow else ''}".strip() + "\n",
    )


def _is_narrow(array: Array) -> bool:
    return array.dtype.type.__module__ != "numpy"


def _expectation(tensor: Expected) -> str:
    allowed = None
    if tensor.allowed is not None and tensor.centre is not None:
        # From the rounded value, which the script shows.
        offset = np.abs(tensor.centre - as_wide(tensor.value))
        allowed = np.nan_to_num(np.asarray(tensor.allowed + offset), posinf=0)
    free = bool(tensor.verify) or (False if tensor.undefined is None else tensor.undefined)
    return ", ".join(map(_source, (tensor.value, allowed, free)))


def _source(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_source, value))}]"
    if not isinstance(value, np.ndarray):
        return repr(value)
    elements = value.ravel().tolist()
    if value.dtype.kind == "c":
        listed = f"[{', '.join(f'complex({z.real!r}, {z.imag!r})' for z in elements)}]"
    else:
        listed = repr(elements)
    dtype = f"ml_dtypes.{value.dtype.name}" if _is_narrow(value) else repr(value.dtype.name)
    return f"np.array({listed}, {dtype}).reshape({value.shape})"
