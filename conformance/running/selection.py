"""The filters that choose a run's items, from their options."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from conformance.casefile.fields import format_named, parse_numbers
from conformance.custom_ops import registered_ops
from conformance.dtypes import type_named
from conformance.errors import UsageError, unknown
from conformance.formats import get_format
from conformance.runner import FORMAT_NAMES

FILTERS = ("ops", "dtypes", "formats", "opsets")


def parsed_filters(given: Mapping[str, Sequence[str] | None]) -> dict[str, Any]:
    """From the texts of each option in `FILTERS` to the fields of `Settings`."""

    def listed(name: str, parse: Callable[[str], list[Any]]) -> list[Any] | None:
        if (texts := given[name]) is None:
            return None
        try:
            values = [v for text in texts for part in _split(text) for v in parse(part.strip())]
        except ValueError as error:
            raise UsageError(f"--{name}: {error}") from None
        return list(dict.fromkeys(values))

    formats = listed("formats", lambda name: [format_named(name)])
    return {
        "ops": listed("ops", lambda name: [_known_op(name, formats or FORMAT_NAMES)]),
        "dtypes": listed("dtypes", lambda name: [type_named(name).name]),
        "formats": formats,
        "opsets": listed("opsets", parse_numbers),
    }


def _split(text: str) -> list[str]:
    # Not at the comma of a type such as map(int64,float32).
    return [part for part in re.split(r",(?![^(]*\))", text) if part.strip()]


def _known_op(name: str, formats: Iterable[str]) -> str:
    known = registered_ops()
    if name in known:  # first, since asking TensorFlow takes seconds
        return name
    for format in map(get_format, formats):
        if not format.missing():
            if format.versions(name):
                return name
            known += format.op_names()
    raise ValueError(unknown("op", name, known))
