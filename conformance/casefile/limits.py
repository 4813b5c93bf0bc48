"""How much a file may ask for. docs/cases.md lists these; each is far above real use."""

from collections.abc import Iterable
from pathlib import Path

MOST_FILE_BYTES = 32 << 20
MOST_LEVELS = 64
MOST_VALUES = 2_000_000
"""In one file, with every alias written out."""
MOST_CASES = 10_000
MOST_OUTPUTS = 100_000
MOST_COMBINATIONS = 100_000
MOST_COMBINATIONS_IN_ALL_CELLS = 1_000_000
MOST_ELEMENTS = 1 << 27
MOST_ELEMENTS_IN_ALL_INPUTS = 1 << 28
MOST_CARRIED_ELEMENTS = 1 << 22
MOST_CARRIED_TENSORS = 1024
"""Both are for how much a loop's state grows, since each iteration works through all of it."""
MOST_MODEL_BYTES = 2 << 30
MOST_MODEL_TEXT_BYTES = 64 << 20
MOST_MODEL_NODES = 1_000_000
MOST_STORED_BYTES = 2 << 30
"""In a data set's inputs together, in its outputs, and in each other file of an export."""
MOST_AXES = 64
MOST_FUNCTION_STEPS = 1_000_000
"""For a function of an expression that makes its result piece by piece."""
MOST_COMPUTED_ELEMENTS = 1 << 23
"""For one that makes it as an array."""
MOST_INTEGER_BITS = 4096
MOST_EXPRESSION_CHARACTERS = 10_000
MOST_EXPRESSION_STEPS = 5_000_000
_ARRAY_ELEMENTS_A_STEP = 8


class FunctionWork:
    """The steps that functions have declared so far, which count towards an expression's."""

    steps = 0.0


def check_limit(amount: float, limit: int, what: str) -> None:
    if amount > limit:
        raise ValueError(f"past the limit of {limit:,} {what}")


def check_steps(*factors: float) -> None:
    FunctionWork.steps += _checked_product(factors, MOST_FUNCTION_STEPS, "steps in a function")


def check_computed(*sizes: float) -> None:
    size = _checked_product(sizes, MOST_COMPUTED_ELEMENTS, "elements that a function makes")
    FunctionWork.steps += size / _ARRAY_ELEMENTS_A_STEP


def _checked_product(factors: Iterable[float], limit: int, what: str) -> float:
    # In floats, whose cost does not grow. An empty axis may not spare the work along the others.
    product = 1.0
    for factor in factors:
        if not -1 < factor < 1:
            product *= abs(factor)
    check_limit(product, limit, what)
    return product


def plain_file_size(path: Path) -> int:
    """A pipe or a device has no size, and may never end."""
    size = path.stat().st_size
    if not path.is_file():
        raise ValueError("it is not a plain file")
    return size


def check_model_file(path: Path, is_text: bool) -> None:
    size = plain_file_size(path)
    if is_text:
        check_limit(size, MOST_MODEL_TEXT_BYTES, "bytes in a model that is text")
    check_limit(size, MOST_MODEL_BYTES, "bytes in a model")
