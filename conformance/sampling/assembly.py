"""Assembles evaluated args into a graph. Each version's schema says what is an input."""

import itertools
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from conformance.accuracy.bounds import Arithmetic
from conformance.accuracy.expected import leaves
from conformance.casefile.forms import listed
from conformance.casefile.limits import MOST_OUTPUTS
from conformance.dtypes import ValueType, type_named
from conformance.errors import unknown
from conformance.formats.graph import Form, Graph, Node, Value, made_by, unread
from conformance.formats.interface import Format
from conformance.formats.schema import OpSchema, Port
from conformance.sampling.profiles import Filler
from conformance.sampling.tensors import as_spec, is_absent, is_tensor_list, limits_of, make_data
from conformance.sampling.wiring import wired

BODY_KEYS = ("inputs", "nodes", "outputs", "when")
NODE_KEYS = ("op", "inputs", "args", "outputs", "when")


class ArgError(Exception):
    def __init__(self, arg: str, cause: Exception | str) -> None:
        super().__init__(f"{arg}: {cause}")
        self.arg = arg


def usual_type(choices: Sequence[ValueType], cell: ValueType) -> ValueType:
    """For a type variable that nothing else decides."""
    if cell in choices:
        return cell
    liked = (type_named(cell.element.name), type_named("int64"), type_named("float32"))
    return next((type for type in liked if type in choices), choices[0])


def output_names(schema: OpSchema, wanted: Any, taken: Sequence[str]) -> list[str]:
    """From a count, from the schema's names, or by default the outputs that are not optional."""
    names = _output_names(schema, tuple(wanted) if isinstance(wanted, list) else wanted)
    return [f"{name}_out" if name in taken else name for name in names]


@lru_cache(maxsize=16)
def _output_names(schema: OpSchema, wanted: Any) -> list[str]:
    ports = schema.outputs
    if wanted is None:
        wanted = sum(not port.optional for port in ports) or 1
    if isinstance(wanted, int):
        if wanted > MOST_OUTPUTS:
            raise ArgError("outputs", f"past the limit of {MOST_OUTPUTS:,} outputs")
        fixed = [port.name for port in ports if not port.variadic]
        if wanted < 1 or (wanted > len(fixed) and not ports[-1].variadic):
            raise ArgError("outputs", f"{schema.label} cannot have {wanted}")
        names = [*fixed, *(f"{ports[-1].name}_{n}" for n in range(wanted - len(fixed)))][:wanted]
    else:
        names = [port.name if port.name in wanted else "" for port in ports]
        while names and not names[-1]:
            names.pop()
    return names


class Assembler:
    def __init__(
        self,
        format: Format,
        declared: Mapping[str, OpSchema],
        opset: int | None,
        cell: ValueType,
        reserved: Mapping[str, Any],
        arithmetic: Arithmetic,
    ) -> None:
        self._format = format
        self._own_schemas = declared
        self._opset = opset
        self._domain = ""
        self._cell = cell
        self._reserved = reserved
        self._filler = Filler(reserved["data_seed"], reserved["profile"], arithmetic)
        self._arithmetic = arithmetic
        self._operands = itertools.count()
        self._literals = itertools.count()

    @cached_property
    def _model_filler(self) -> Filler:
        """A stream of its own, or a second shape of the main input would change the model."""
        return Filler(self._reserved["data_seed"] + 1, self._reserved["profile"], self._arithmetic)

    def graph(
        self,
        schema: OpSchema,
        types: Mapping[str, ValueType],
        args: Mapping[str, Any],
        captures: Mapping[str, Any],
        before: Sequence[Any],
        outputs: Any,
    ) -> Graph:
        self._domain = schema.domain
        values: list[Value] = []
        bound = dict(types)
        inputs = []
        for port in schema.inputs:
            operands = self._operands_of(port, args.get(port.name), bound[port.variable])
            if operands:
                bound[port.variable] = operands[0].type
            elif not port.optional:
                raise ArgError(port.name, f"{schema.label} needs this input")
            values += operands
            inputs.append([operand.name for operand in operands])
        for name, arg in captures.items():
            values += self._operands_of(Port(name, ""), arg, self._cell)
        names = output_names(schema, outputs, [value.name for value in values])
        attributes = self._attributes(schema, args)
        node = Node(schema, inputs, attributes, names, bound, self._reserved["empty_names"])
        try:
            nodes = [self._body_node(other, values) for other in before if other is not None]
        except ValueError as error:
            raise ArgError("nodes", error) from None
        results = list(filter(None, names))
        return Graph(self._opset, values, [*nodes, node], results=results, domain=schema.domain)

    def joined(self, args: Mapping[str, Any], nodes: Sequence[Any], outputs: Any) -> Graph:
        """A graph of several ops. Its inputs are the args that some node reads."""
        literals: list[Value] = []
        present = [name for name, arg in args.items() if not is_absent(arg)]
        try:
            built = [self._body_node(node, literals) for node in nodes if node is not None]
            built = wired(built, [*present, *(value.name for value in literals)])
            results = [name for name in outputs or unread(built) if name is not None]
            for name in set(results) - set(made_by(built)):
                raise ValueError(unknown("output", name, list(made_by(built))))
            if not results or len(set(results)) < len(results):
                raise ValueError("a graph needs outputs, each of them once")
        except ValueError as error:
            raise ArgError("nodes", error) from None
        read = {name for node in built for name in node.reads}
        values = [
            value
            for name in present
            if name in read
            for value in self._operands_of(Port(name, ""), args[name], self._cell)
        ]
        return Graph(self._opset, [*values, *literals], built, results=results)

    def _operands_of(self, port: Port, arg: Any, type: ValueType) -> list[Value]:
        if is_absent(arg):
            return []
        try:
            if not port.variadic:
                return [self._operand(port.name, arg, type)]
            parts = [part for part in arg if part is not None] if is_tensor_list(arg) else [arg]
            return [self._operand(f"{port.name}_{n}", part, type) for n, part in enumerate(parts)]
        except (ValueError, TypeError, OverflowError) as error:
            raise ArgError(port.name, error) from None

    def _operand(self, name: str, arg: Any, type: ValueType) -> Value:
        spec = arg if isinstance(arg, dict) else {}
        if spec.get("dtype"):
            type = type_named(spec["dtype"])
        data = make_data(arg, type, self._filler)
        first = next(self._operands) == 0
        form = "fed" if type.container else self._form(first, spec.get("constant"))
        shape: tuple[int | None, ...] | None = None
        if type.container is None:
            shape = data.shape
        elif type.key is None:
            shapes = [leaf.shape for leaf in leaves(data)] or [spec.get("shape")]
            if shapes[0] is not None and len({len(other) for other in shapes}) == 1:
                shape = tuple(n[0] if len(set(n)) == 1 else None for n in zip(*shapes))
        # Only the main input: runtimes refuse weights of unknown size.
        if shape and first and form == "fed" and self._reserved["symbolic"]:
            shape = (None,) * len(shape)
        return Value(name, type, shape, data, form, limits_of(arg))

    def _form(self, first: bool, constant: bool | None) -> Form:
        operands = self._reserved["operands"]
        fixed: Form = "node" if operands == "constant_nodes" else "initializer"
        if constant is None:
            if operands in ("fed", "all_constant"):
                constant = operands == "all_constant"
            elif operands == "first_constant":
                constant = first
            else:
                constant = not first
        return fixed if constant else "fed"

    def _attributes(self, schema: OpSchema, args: Mapping[str, Any]) -> dict[str, Any]:
        attributes = {}
        for name, attribute in schema.attributes.items():
            arg = args.get(name)
            if is_absent(arg):
                if attribute.required:
                    raise ArgError(name, f"{schema.label} needs this attribute")
                continue
            try:
                attributes[name] = self._attribute(name, arg, attribute.kind.upper())
            except (ValueError, TypeError, OverflowError) as error:
                raise ArgError(name, error) from None
        return attributes

    def _attribute(self, name: str, arg: Any, kind: str) -> Any:
        if isinstance(arg, dict) and "nodes" in arg:
            return self._body(arg)
        if kind == "LIST(FUNC)":
            return [self._body(body) for body in arg if body is not None]
        if "TENSOR" in kind:
            return self._constant(name, arg, self._cell)
        if not isinstance(arg, dict):
            return arg
        if "values" in arg and "shape" not in arg:
            return arg["values"]
        plain = "int64" if "INT" in kind else "string" if "STRING" in kind else "float32"
        return self._constant(name, {**arg, "dtype": plain}, self._cell)

    def _constant(self, name: str, arg: Any, type: ValueType) -> Value:
        type = type_named(as_spec(arg).get("dtype") or type.element.name)
        data = make_data(arg, type, self._model_filler)
        return Value(name, type, data.shape, data, "node")

    def _body(self, body: Mapping[str, Any]) -> Graph:
        values = self._declared(body.get("inputs") or {})
        nodes = [self._body_node(node, values) for node in body["nodes"] if node is not None]
        return Graph(self._opset, values, nodes, self._declared(body["outputs"]))

    def _declared(self, specs: Mapping[str, Any]) -> list[Value]:
        return [
            Value(
                name,
                type_named(spec.get("dtype") or self._cell.name),
                None if spec.get("shape") is None else tuple(spec["shape"]),
            )
            for name, spec in specs.items()
            if spec is not None
        ]

    def _body_node(self, node: Mapping[str, Any], values: list[Value]) -> Node:
        declared = self._own_schemas.get(node["op"])
        schema = declared or self._format.in_force(
            node["op"], self._format.body_opset(self._domain, self._opset)
        )
        if schema is None:
            if self._format.versions(node["op"]):
                raise ValueError(f"there is no {node['op']} at opset {self._opset}")
            raise ValueError(unknown("op", node["op"], self._format.op_names()))
        args = dict(node.get("args") or {})
        for name in args.keys() - schema.arg_names:
            versions = [declared] if declared else self._format.versions(schema.op)
            if name not in (known := {arg for other in versions for arg in other.arg_names}):
                raise ValueError(unknown(f"arg of {schema.op}", name, sorted(known)))
        positional = listed(node.get("inputs") or [])
        inputs = []
        for port, given in zip(schema.inputs, schema.by_port(positional)):
            stated = args.get(port.name)
            names = []
            for arg in given or (stated if port.variadic and stated else [stated]):
                if isinstance(arg, str):
                    names.append(arg)
                elif arg is not None:
                    type = usual_type(schema.variables[port.variable], self._cell)
                    values.append(self._constant(f"literal_{next(self._literals)}", arg, type))
                    names.append(values[-1].name)
            inputs.append(names)
        outputs = [name for name in listed(node["outputs"]) if name is not None]
        return Node(schema, inputs, self._attributes(schema, args), outputs)
