"""A description joined with its op's schemas, and the cells that it covers."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from msgspec.structs import replace

from conformance.accuracy.bounds import Arithmetic
from conformance.casefile.documents import Document, Loaded
from conformance.casefile.expressions import Expression, Scope, expressions_in
from conformance.dtypes import ValueType, type_named
from conformance.formats import get_format
from conformance.formats.interface import Format, Judging
from conformance.formats.schema import OpSchema, Port
from conformance.sampling.custom import custom_ops_of, schemas_declared_in
from conformance.sampling.draws import has_draws
from conformance.sampling.functions import PURE_FUNCTIONS
from conformance.sampling.profiles import PROFILES, PROVABLE_PROFILES

CELL_NAMES = ("op", "version", "opset", "dtype", "type")
"""What every expression can read, besides params."""

RESERVED: dict[str, Sequence[Any]] = {
    "operands": (
        *("fed", "fed", "fed", "initializers", "initializers"),
        *("constant_nodes", "first_constant", "all_constant"),
    ),
    "symbolic": (False, False, False, True),
    "empty_names": (False, False, False, True),
    "profile": ("ordinary", *PROFILES),
    "data_seed": range(1 << 31),
}
"""The params that the harness draws for every op. The first value is that of a first check."""
PINNABLE = {**RESERVED, "profile": (*PROFILES, *PROVABLE_PROFILES)}
_USUALNESS = {"float32": 8, "int64": 4, "int32": 3, "float16": 2, "float64": 2, "uint8": 2}


@dataclass(frozen=True, eq=False)
class Cell:
    schema: OpSchema
    opset: int | None
    type: ValueType

    @property
    def names(self) -> dict[str, Any]:
        values = self.schema.op, self.schema.version, self.opset, self.type.element.name
        return dict(zip(CELL_NAMES, (*values, self.type.name)))


def usualness(type: str) -> int:
    """Roughly how often real models hold this type."""
    return _USUALNESS.get(type, 1)


def commonness(cell: Cell) -> tuple[int, bool, int]:
    return cell.opset or 0, cell.type.container is None, usualness(cell.type.element.name)


def _first_open_variable(schema: OpSchema) -> str:
    used = [port.variable for port in (*schema.inputs, *schema.outputs)]
    variables = [variable for variable in schema.variables if variable in used]
    return next((v for v in variables if len(schema.variables[v]) > 1), variables[0])


def cells_of(schema: OpSchema, opset: int | None, variable: str | None = None) -> list[Cell]:
    types = schema.variables[variable or _first_open_variable(schema)]
    return [Cell(schema, opset, type) for type in types]


@dataclass(frozen=True, eq=False)
class Description:
    loaded: Loaded
    op: str

    @cached_property
    def document(self) -> Document:
        return self.loaded.document

    @cached_property
    def args(self) -> Mapping[str, Any]:
        """A param that has an arg's name is that arg, unless `args` says otherwise."""
        document, location = self.document, self.loaded.source["params"].location
        own = [name for name in (*document.types, *document.params) if self._is_arg(name)]
        return {name: Expression(name, location) for name in own} | (document.args or {})

    def _is_arg(self, param: str) -> bool:
        return param != "shape" and param in self.arg_names

    @property
    def format(self) -> Format:
        return get_format(self.document.format)

    @cached_property
    def schemas(self) -> Sequence[OpSchema]:
        own = self.document.schema_
        return [self.declared[self.op]] if own else self.format.versions(self.op)

    @cached_property
    def declared(self) -> Mapping[str, OpSchema]:
        """The ops that its file declares."""
        return schemas_declared_in(self.loaded.source.path)

    @cached_property
    def ops(self) -> list[str]:
        return [self.op]

    def judging(self, arithmetic: Arithmetic) -> Judging:
        custom_ops = custom_ops_of(self.loaded.source.path) if self.declared else ()
        if self.document.graph:
            return Judging(replace(arithmetic, fused=True), {}, custom_ops)
        return Judging(arithmetic, {self.op: self.document.accuracy_of(self.op)}, custom_ops)

    @cached_property
    def arg_names(self) -> frozenset[str]:
        return frozenset(name for schema in self.schemas for name in schema.arg_names)

    def spellings(self, name: str) -> Sequence[str]:
        return (name, *self.document.renamed.get(name, ()))

    def name_in(self, schema: OpSchema, arg: str) -> str | None:
        """What this version calls an arg; None if it lacks it."""
        return next((name for name in self.spellings(arg) if name in schema.arg_names), None)

    def port(self, schema: OpSchema, name: str) -> Port | None:
        ports = (*schema.inputs, *schema.outputs)
        return next((port for port in ports if port.name in self.spellings(name)), None)

    def cell_variable(self, schema: OpSchema) -> str:
        if self.document.cell and (port := self.port(schema, self.document.cell)):
            return port.variable
        return _first_open_variable(schema)

    def type_params(self, schema: OpSchema) -> dict[str, str | None]:
        """The params that hold a dtype, with their type variables in this version."""
        params = {
            name: port.variable if (port := self.port(schema, arg)) else None
            for name, arg in self.document.types.items()
        }
        settled = {self.cell_variable(schema), *params.values()}
        for port in schema.inputs:
            arg = next((a for n, a in self.args.items() if self.name_in(schema, n) == port.name), 0)
            stated = isinstance(arg, dict) and "dtype" in arg
            if not (stated or port.variable in settled or len(schema.variables[port.variable]) < 2):
                params[port.variable] = port.variable
        return params

    @cached_property
    def type_param_names(self) -> frozenset[str]:
        return frozenset(name for schema in self.schemas for name in self.type_params(schema))

    @cached_property
    def param_names(self) -> frozenset[str]:
        return self.type_param_names.union(self.document.params)

    @cached_property
    def drawn_count(self) -> int:
        return sum(map(has_draws, self.document.params.values()))

    @cached_property
    def draws_by_type(self) -> bool:
        """Whether the cell's dtype has a say in which params are valid."""
        parts = list(expressions_in([self.document.params, self.document.require, dict(self.args)]))
        reads = any(part.names & {"dtype", "type"} or "accepts" in part.functions for part in parts)
        return reads or bool(self.document.types)

    def lacks_param(self, schema: OpSchema, name: str) -> bool:
        """Whether the param is an arg's own, and this version has no such arg."""
        if name in self.type_param_names:
            return not self.type_params(schema).get(name)
        return self._is_arg(name) and self.name_in(schema, name) is None

    def cells(self, opsets: Collection[int] | None = None) -> Iterator[Cell]:
        """Each version at its first opset, or the version in force at each of `opsets`."""
        for schema in self.schemas:
            stamps = (
                [schema.version]
                if opsets is None
                else [opset for opset in opsets if schema.opsets and opset in schema.opsets]
            )
            for opset in stamps:
                yield from cells_of(schema, opset, self.cell_variable(schema))

    def why_left_out(self, cell: Cell) -> str | None:
        newest, version = self.document.newest, cell.schema.version
        if newest and version and version > newest:
            return f"not described: the description ends at version {newest}"
        if self.document.omit:
            scope = Scope({**PURE_FUNCTIONS, **self.schema_functions(cell)})
            scope.reset(cell.names)
            return next((o.reason for o in self.document.omit if scope.evaluate(o.when)), None)
        return None

    def schema_functions(self, cell: Cell) -> dict[str, Any]:
        """The functions of an expression that look at schemas."""

        def accepts(op: str, type: str = cell.type.name) -> bool:
            schema = self.format.in_force(
                op, self.format.body_opset(cell.schema.domain, cell.opset)
            )
            ports = schema and (schema.inputs or schema.outputs)
            return bool(
                schema and ports and type_named(type) in schema.variables[ports[0].variable]
            )

        def dtypes_of(arg: str) -> list[str]:
            port = self.port(cell.schema, arg)
            return [type.name for type in cell.schema.variables[port.variable]] if port else []

        def has(name: str) -> bool:
            return bool(self.name_in(cell.schema, name) or self.port(cell.schema, name))

        return {"accepts": accepts, "dtypes_of": dtypes_of, "has": has}


SCHEMA_FUNCTION_NAMES = ("accepts", "dtypes_of", "has")
described = cache(Description)
