"""The keys of a case file."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    model_validator,
)

from conformance.casefile.fields import (
    Condition,
    FormatName,
    Keys,
    Listed,
    Name,
    Numbers,
    OneOrMore,
    Reason,
    TypeName,
)
from conformance.casefile.forms import FLAGS, checked_name, tidy_args, tidy_nodes
from conformance.casefile.limits import MOST_CASES, MOST_COMBINATIONS, check_limit
from conformance.casefile.reading import Source, parse, read_documents
from conformance.errors import FileError, Location, unknown

SWEEP = "sweep"
_GRAPH_KEYS = {"params", "require", "args", "cases"}
_PYTEST_MARKS = ("skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings")


def _mark(name: str) -> str:
    if name in _PYTEST_MARKS:
        raise ValueError(f"{name!r} is pytest's own; use `skip: REASON` or a known-failure rule")
    if not name.isidentifier() or name.startswith("_"):
        raise ValueError(f"{name!r} cannot be a mark: use letters, digits and underscores")
    return name


def _case_name(name: str) -> str:
    if name == SWEEP:
        raise ValueError(f"{SWEEP!r} is the name of a description's own case")
    return checked_name(name)


def _reason_to_skip(reason: Any) -> Any:
    if str(reason).lower() in FLAGS:
        raise ValueError("give a reason to skip the case, or leave `skip` out to run it")
    return reason


def _matrix(matrix: dict[str, list[Any]]) -> dict[str, list[Any]]:
    check_limit(math.prod(map(len, matrix.values())), MOST_COMBINATIONS, "combinations")
    return matrix


Args = Annotated[dict[str, Any], AfterValidator(tidy_args)]
Nodes = Annotated[Listed[Any], AfterValidator(tidy_nodes)]
Outputs = Annotated[Any, AfterValidator(lambda names: [names] if type(names) is str else names)]


class Tolerance(Keys):
    rtol: float = Field(0, ge=0, allow_inf_nan=False)
    atol: float = Field(0, ge=0, allow_inf_nan=False)
    reason: Reason


class Omission(Keys):
    when: Condition
    reason: Reason


class Composing(Keys):
    least: int = Field(2, ge=1)
    most: int = Field(8, ge=1, le=64)
    often: Listed[str] = []
    never: Listed[str] = []


class GraphKeys(Keys):
    name: Annotated[str, AfterValidator(_case_name)] | None = None
    opsets: Numbers | None = None
    dtypes: OneOrMore[TypeName] = ["float32"]
    nodes: Nodes = []
    outputs: Outputs = None
    compose: Composing | None = None

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if bool(self.nodes) == bool(self.compose):
            raise ValueError("a graph has either `nodes` or `compose`")
        return self


AttributeKind = Literal["int", "ints", "float", "floats", "string", "strings", "tensor"]


class SchemaKeys(Keys):
    domain: Annotated[str, Field(min_length=1)]
    version: int = Field(1, ge=1)
    inputs: Listed[str] = []
    outputs: OneOrMore[str]
    attributes: dict[str, AttributeKind] = {}
    dtypes: OneOrMore[TypeName] = ["float32"]
    types: dict[str, TypeName] = {}
    optional: Listed[str] = []

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        ports = [*self.inputs, *self.outputs]
        for name in self.types.keys() - set(ports):
            raise ValueError(unknown("input or output", name, ports))
        for name in set(self.optional) - {*ports, *self.attributes}:
            raise ValueError(unknown("arg", name, [*ports, *self.attributes]))
        return self


class Case(Keys):
    name: Annotated[str, AfterValidator(_case_name)]
    ops: OneOrMore[str] | None = None
    opsets: Numbers | None = None
    dtypes: OneOrMore[TypeName] | None = None
    marks: Listed[Annotated[str, AfterValidator(_mark)]] = []
    skip: Annotated[Reason, BeforeValidator(_reason_to_skip)] | None = None
    params: dict[str, Any] = {}
    matrix: Annotated[dict[str, OneOrMore[Any]], AfterValidator(_matrix)] = {}
    args: Args = {}
    outputs: Outputs = None
    model: Annotated[str, AfterValidator(lambda path: path.replace("\\", "/"))] | None = None
    expect: dict[str, Any] | None = Field(None, min_length=1)
    tolerance: Tolerance | None = None
    standalone: bool = False
    structure: dict[str, Any] | None = Field(None, min_length=1)

    @property
    def draws(self) -> bool:
        """Whether the description's params are drawn for it."""
        return not (self.expect or self.standalone)

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if self.model and (self.opsets or self.dtypes or self.params or self.matrix):
            raise ValueError("a `model` has its own opset, dtypes and params")
        if self.expect and not self.model and not self.dtypes:
            raise ValueError("`dtypes` is required beside `expect`")
        if self.standalone and not self.dtypes:
            raise ValueError("`dtypes` is required beside `standalone`")
        if both := self.params.keys() & self.matrix.keys():
            raise ValueError(f"{min(both)!r} is in both `params` and `matrix`")
        return self


SWEEP_CASE = Case.model_construct(name=SWEEP)


class Document(Keys):
    op: OneOrMore[Name] = []
    format: FormatName = "onnx"
    graph: GraphKeys | None = None
    schema_: SchemaKeys | None = Field(None, alias="schema")
    newest: int | None = None
    cell: str | None = None
    types: dict[str, str] = {}
    omit: Listed[Omission] = []
    unvaried: dict[str, Reason] = {}
    params: dict[str, Any] = {}
    require: Listed[Condition] = []
    captures: Args = {}
    nodes: Nodes = []
    args: Args | None = None
    renamed: dict[str, OneOrMore[str]] = {}
    outputs: Outputs = None
    accuracy: Any = None
    cases: Listed[Case] = []

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if self.graph:
            return self._graph_keys_agree(self.graph)
        if self.schema_ and self.format != "onnx":
            raise ValueError("`schema` declares an ONNX op; TensorFlow knows only its registry's")
        if self.schema_ and self.args is None:
            raise ValueError("a `schema` needs a description: add `args` and `accuracy`")
        if not self.op and not (self.cases and all(case.model for case in self.cases)):
            raise ValueError("the key 'op' is missing")
        for name in (name for case in self.cases for name in case.ops or ()):
            if name not in self.op:
                raise ValueError(unknown("member of this family", name, self.op))
        if self.args is not None and self.accuracy is None:
            raise ValueError("a description needs `accuracy`, the name of its error model")
        if self.args is None:
            if stray := self.model_fields_set - {"op", "format", "cases"}:
                raise ValueError(
                    f"`{min(stray)}` belongs to a description, which needs `args`; "
                    "to pin a param, use `params` or `matrix` inside a case"
                )
            if not self.cases:
                raise ValueError("there is nothing to run: add `cases`")
        return self

    def _graph_keys_agree(self, graph: GraphKeys) -> Self:
        allowed = {"graph", "format"} | (set() if graph.compose else _GRAPH_KEYS)
        if stray := self.model_fields_set - allowed:
            raise ValueError(f"`{min(stray).rstrip('_')}` cannot stand beside this `graph`")
        if any(case.ops for case in self.cases):
            raise ValueError("`ops` picks members of a family, and a graph is none")
        return self

    def accuracy_of(self, op: str) -> str:
        """The name of the op's error model. A family may give one for each member."""
        return str(self.accuracy.get(op) if isinstance(self.accuracy, dict) else self.accuracy)


@dataclass(frozen=True, eq=False)
class Loaded:
    document: Document
    source: Source


def load_case_file(path: Path) -> list[Loaded]:
    documents = read_documents(path)
    if not documents:
        raise FileError(Location(path, 1), "the file is empty")
    loaded, cases = [], 0
    for value, source in documents:
        document = parse(Document, value, source)
        cases += sum(len(case.ops or document.op) or 1 for case in document.cases or [SWEEP_CASE])
        if cases > MOST_CASES:
            raise source["cases"].error(f"past the limit of {MOST_CASES:,} cases in a file")
        loaded.append(Loaded(document, source))
    return loaded
