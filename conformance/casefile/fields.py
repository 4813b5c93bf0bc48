"""The kinds of value that case files, known-failure rules and claims share."""

import re
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
)

from conformance.casefile.expressions import Expression
from conformance.casefile.forms import checked_name, listed
from conformance.dtypes import DTYPES, type_named
from conformance.errors import unknown
from conformance.runner import FORMAT_NAMES


def parse_numbers(value: Any) -> list[int]:
    """Opsets or versions: a number, a range such as "7..17", or a list of either."""
    numbers: dict[int, None] = {}
    for entry in listed(value):
        match = re.fullmatch(r"\s*(\d{1,3})\s*(?:\.\.\s*(\d{1,3})\s*)?", str(entry))
        if not match or int(match[2] or match[1]) < int(match[1]):
            raise ValueError(f'{entry!r} is neither a number nor a range such as "7..17"')
        numbers |= dict.fromkeys(range(int(match[1]), int(match[2] or match[1]) + 1))
    return list(numbers)


def format_named(name: str) -> str:
    if name.lower() not in FORMAT_NAMES:
        raise ValueError(unknown("format", name, FORMAT_NAMES))
    return name.lower()


def _condition(value: Any) -> Any:
    if not isinstance(value, Expression):
        raise ValueError("expected an expression, which starts with `=`")
    return value


class _OneOrMany:
    """Tells editors that a single value may stand in place of the list."""

    def __get_pydantic_json_schema__(self, core: Any, handler: Any) -> dict[str, Any]:
        many = handler(core)
        return {"anyOf": [many["items"], many]}


_T = TypeVar("_T")  # a `type` statement would put these names into the editors' schema
Listed = Annotated[list[_T], BeforeValidator(listed), _OneOrMany()]
OneOrMore = Annotated[Listed[_T], Field(min_length=1)]
Numbers = Annotated[
    list[int], BeforeValidator(parse_numbers, int | str | list[int | str]), Field(min_length=1)
]
TypeName = Annotated[
    str, AfterValidator(lambda name: type_named(name).name), Field(examples=list(DTYPES))
]
FormatName = Annotated[str, AfterValidator(format_named), Field(examples=list(FORMAT_NAMES))]
Condition = Annotated[Any, AfterValidator(_condition)]
Reason = Annotated[str, Field(min_length=1)]
Name = Annotated[str, AfterValidator(checked_name)]


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
