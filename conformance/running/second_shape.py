"""Two checks on one compiled model, whose main input has another shape the second time."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from conformance.errors import FileError
from conformance.running.checks import Check, Verdict
from conformance.sampling.choices import Chooser, ReplayChooser
from conformance.sampling.params import Pins

_Draw = Callable[[Chooser, Pins], Check | Verdict]
_FIRST_DRAWS = 4
_FORM = {"operands": "fed", "symbolic": True, "profile": "ordinary"}


def with_second_shape(draw: _Draw, chooser: Chooser) -> Iterator[Check]:
    """A second draw counts only if it builds the very same symbolic model. Nothing if none does."""
    for _ in range(_FIRST_DRAWS):
        first = _attempt(draw, chooser, Pins(_FORM))
        if not (first and first.origin and (shape := first.params.get("shape"))):
            continue
        for axis, size in enumerate(shape):
            # The same choices, not the same params: what follows from the shape must follow anew.
            pins = Pins(
                {**_FORM, "shape": [*shape[:axis], size + 1, *shape[axis + 1 :]]}, attempts=1
            )
            second = _attempt(draw, ReplayChooser(first.origin.choices), pins)
            if second and second.model.data == first.model.data and not second.unprovable:
                yield first
                yield replace(second, model=first.model, origin=None, before=first)
                return


def _attempt(draw: _Draw, chooser: Chooser, pins: Pins) -> Check | None:
    try:
        check = draw(chooser, pins)
    except FileError:  # the description does not allow that shape
        return None
    return check if isinstance(check, Check) else None
