"""A case in a cell: everything that is needed to draw its samples."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from msgspec import Struct

from conformance.accuracy.bounds import Arithmetic
from conformance.casefile.documents import Case
from conformance.casefile.expressions import Expression, expressions_in
from conformance.casefile.forms import listed
from conformance.casefile.reading import Source
from conformance.dtypes import type_named
from conformance.formats.graph import Graph
from conformance.sampling.assembly import ArgError, Assembler, usual_type
from conformance.sampling.choices import Chooser, RandomChooser
from conformance.sampling.description import CELL_NAMES, RESERVED, Cell, Description
from conformance.sampling.draws import Scale, has_draws
from conformance.sampling.params import Draw, ParamSpace, Pins, names_in
from conformance.sampling.tensors import is_tensor_list


class Sample(Struct, frozen=True):
    params: dict[str, Any]
    graph: Graph
    expect: Mapping[str, Any] | None
    """The literal outputs that the case states."""
    structure: Mapping[str, Any] | None
    """What it states of each backend's own graph."""


@dataclass(frozen=True, eq=False)
class Recipe:
    description: Description
    case: Case
    source: Source
    cell: Cell
    scale: Scale

    @cached_property
    def _space(self) -> ParamSpace:
        return ParamSpace(self.description, self.cell, self.scale)

    @property
    def swept_types(self) -> int:
        """How many checks it takes to reach every dtype of the params named under `types`."""
        schema, named = self.cell.schema, self.description.document.types
        variables = [v for n, v in self.description.type_params(schema).items() if v and n in named]
        own = self.description.cell_variable(schema)
        return max((len(schema.variables[v]) for v in variables if v != own), default=1)

    def why_excluded(self, pins: Pins) -> str | None:
        """A version that lacks what the case pins cannot run it."""
        description, schema = self.description, self.cell.schema
        lacking = [
            *(
                n
                for n, v in pins.values.items()
                if v is not None and description.lacks_param(schema, n)
            ),
            *(
                name
                for name, arg in self.case.args.items()
                if arg is not None
                and name not in description.document.captures
                and description.name_in(schema, name) is None
            ),
            *(name for name in self.case.expect or () if not description.port(schema, name)),
        ]
        return f"{schema.label} has no {lacking[0]}" if lacking else None

    @cached_property
    def combinations(self) -> list[Pins]:
        """The pins for each combination of the matrix."""
        implied, equal = self._implied_by_args()
        return [
            Pins({**implied, **self.case.params, **dict(zip(self.case.matrix, row))}, equal)
            for row in itertools.product(*self.case.matrix.values())
        ]

    def _implied_by_args(self) -> tuple[dict[str, Any], list[tuple[str, Any, Any]]]:
        """What is drawn must agree with the shapes and values that the case's args state."""
        values, equal = {}, []
        document = self.description.document
        pinnable = [name for name in (*document.params, *document.types) if name[0] != "_"]
        for name, arg in (self.case.args if self.case.draws else {}).items():
            if pair := _comparable(self.description.args.get(name), arg):
                template, stated = pair
                if isinstance(template, Expression) and template.text in pinnable:
                    values[template.text] = stated
                else:
                    equal.append((f"`{name}: {arg}`", template, stated))
        return values, equal

    @cached_property
    def _args(self) -> dict[str, Any]:
        """The description's args and captures, with those of the case in their place."""
        args = {**self.description.args, **self.description.document.captures}
        if self.case.standalone:
            return dict(self.case.args)
        if self.case.expect:
            known = {*CELL_NAMES, *self.case.params, *self.case.matrix}
            args = {name: arg for name, arg in args.items() if _is_fixed(arg, known)}
        for name, arg in self.case.args.items():
            inherited = args.get(name)
            if (
                isinstance(arg, dict)
                and isinstance(inherited, dict)
                and not arg.keys() & {"values", "nodes"}
            ):
                dropped = {"values"} if arg.keys() & {"range", "among"} else set()
                arg = {key: inherited[key] for key in inherited if key not in dropped} | arg
            args[name] = arg
        return args

    @cached_property
    def _local_args(self) -> dict[str, Any]:
        """Those that this version has, by its names for them."""
        names = (self.description.name_in(self.cell.schema, name) for name in self._args)
        return {local: arg for local, arg in zip(names, self._args.values()) if local}

    def draw(self, chooser: Chooser, pins: Pins, plain: bool = False) -> Draw:
        """Draw the params. `plain` gives the form that a runtime is most likely to support."""
        space = self._space
        if self.case.draws:
            params = space.draw(chooser, pins, plain)
        else:
            params = space.pinned_only(pins.values)
        params |= space.draw_reserved(chooser, pins.values, plain)
        return Draw(params, space.scope.names)

    def sample(self, draw: Draw, arithmetic: Arithmetic) -> Sample:
        space, description, cell = self._space, self.description, self.cell
        scope, schema, params = space.scope, cell.schema, draw.params
        scope.reset(draw.names)
        if self._args_draw:
            space.draws.chooser = RandomChooser(params["data_seed"])
        args = {local: scope.evaluate(arg) for local, arg in self._local_args.items()}
        captures = {n: scope.evaluate(self._args.get(n)) for n in description.document.captures}
        types = self._usual_types | {
            variable: type_named(params[name])
            for name, variable in space.type_params.items()
            if variable and params.get(name)
        }
        expect = scope.evaluate(self.case.expect)
        assembler = Assembler(
            description.format, description.declared, cell.opset, cell.type, params, arithmetic
        )
        try:
            if keys := description.document.graph:
                wanted = scope.evaluate(self.case.outputs or list(expect or ()) or keys.outputs)
                graph = assembler.joined(
                    args, scope.evaluate(keys.nodes), wanted and listed(wanted)
                )
            else:
                before = scope.evaluate(description.document.nodes)
                graph = assembler.graph(
                    schema, types, args, captures, before, self._outputs(expect)
                )
        except ArgError as error:
            if error.arg == "nodes" and description.document.graph:
                raise description.loaded.source["graph"]["nodes"].error(str(error)) from None
            name = next((n for n in self._args if error.arg in description.spellings(n)), error.arg)
            raise self.source["args"][name].error(str(error)) from None
        return Sample(params, graph, expect, scope.evaluate(self.case.structure))

    @cached_property
    def _args_draw(self) -> bool:
        document = self.description.document
        of_graph = document.graph and [document.graph.nodes, document.graph.outputs]
        return has_draws([self._args, document.outputs, self.case.outputs, of_graph])

    @cached_property
    def _usual_types(self) -> dict[str, Any]:
        schema, own = self.cell.schema, self.cell.type
        inputs = {port.variable for port in schema.inputs}
        usual = {v: usual_type(schema.variables[v], own) for v in inputs}
        return usual | {self.description.cell_variable(schema): own}

    def _outputs(self, expect: Mapping[str, Any] | None) -> Any:
        description, schema = self.description, self.cell.schema
        wanted = self._space.scope.evaluate(self.case.outputs)
        if wanted is None and self.case.draws:
            wanted = self._space.scope.evaluate(description.document.outputs)
        elif wanted is None and expect is not None:
            last = schema.outputs[-1]
            if last.variadic:
                stated = next(v for n, v in expect.items() if description.port(schema, n) == last)
                return len(schema.outputs) - 1 + len(stated)
            always = [port.name for port in schema.outputs if not port.optional]
            wanted = [*expect, *(always if schema.version else [])]
        if not isinstance(wanted, list):
            return wanted
        return [name for given in wanted if given for name in description.spellings(given)]


def _comparable(template: Any, arg: Any) -> tuple[Any, Any] | None:
    """The part of a description's arg that follows from params, and what a case states for it."""
    if any(expressions_in(arg)) or not names_in(template) or has_draws(template):
        return None
    if arg and is_tensor_list(arg):
        return None
    spec = arg if isinstance(arg, dict) else {"values": arg}
    if not isinstance(template, dict) or "values" in template:
        source = template["values"] if isinstance(template, dict) else template
        return (source, spec["values"]) if "values" in spec else None
    if arg is None:
        return template, None
    if "shape" not in template or not spec.keys() & {"shape", "values"}:
        return None
    shape = spec.get("shape", list(np.array(spec.get("values"), object).shape))
    # With `when`, the whole of it: the tensor must also be present.
    return template if "when" in template else template["shape"], shape


def _is_fixed(arg: Any, known: set[str]) -> bool:
    is_random = isinstance(arg, dict) and not arg.keys() & {"values", "nodes"}
    return not is_random and not has_draws(arg) and names_in(arg) <= known - RESERVED.keys()
