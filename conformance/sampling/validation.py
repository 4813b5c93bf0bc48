"""Finds the mistakes in a case file that need an op's schema to be seen."""

import math
from collections.abc import Collection, Mapping
from typing import Any

from conformance.accuracy.models import ERROR_MODELS
from conformance.casefile.documents import Case
from conformance.casefile.expressions import Expression, expressions_in
from conformance.casefile.forms import FLAG_KEYS
from conformance.casefile.limits import MOST_COMBINATIONS_IN_ALL_CELLS
from conformance.casefile.reading import Source
from conformance.dtypes import type_named
from conformance.errors import FileError, unknown
from conformance.sampling.assembly import BODY_KEYS, NODE_KEYS
from conformance.sampling.description import (
    CELL_NAMES,
    PINNABLE,
    RESERVED,
    SCHEMA_FUNCTION_NAMES,
    Description,
    described,
)
from conformance.sampling.draws import DRAW_NAMES
from conformance.sampling.functions import PURE_FUNCTIONS
from conformance.sampling.tensors import TENSOR_KEYS

_ALL_FUNCTIONS = frozenset({*PURE_FUNCTIONS, *SCHEMA_FUNCTION_NAMES, *DRAW_NAMES})


def _check_expressions(value: Any, names: Collection[str], draws: bool = True) -> None:
    for expression in expressions_in(value):
        if not draws and (drawn := expression.functions & DRAW_NAMES):
            raise FileError(expression.location, f"{min(drawn)}() draws, which is not allowed here")
        expression.check_names(names, _ALL_FUNCTIONS)


def _check_known(kind: str, given: Collection[str], known: Collection[str], source: Source) -> None:
    for name in given:
        if name not in known:
            raise source[name].error(unknown(kind, name, sorted(known)))


def _family(description: Description) -> list[Description]:
    return [described(description.loaded, op) for op in description.document.op] or [description]


def _family_arg_names(description: Description) -> set[str]:
    return {name for member in _family(description) for name in member.arg_names}


def _output_names(description: Description) -> set[str]:
    return {port.name for schema in description.schemas for port in schema.outputs}


def _scope_of(description: Description) -> set[str]:
    types = {name for member in _family(description) for name in member.type_param_names}
    return {*CELL_NAMES, *types, *description.document.params}


def check_description(description: Description) -> None:
    document, source = description.document, description.loaded.source
    accuracy = document.accuracy_of(description.op)
    if accuracy not in ERROR_MODELS and not document.graph:
        raise source["accuracy"].error(unknown("error model", accuracy, ERROR_MODELS))
    args = _family_arg_names(description)
    outputs = {name for member in _family(description) for name in _output_names(member)}
    _check_known(f"arg of {description.op}", description.args, args, source["args"])
    _check_known("arg", document.unvaried, args | outputs, source["unvaried"])
    _check_known("arg", document.renamed, args | outputs, source["renamed"])
    for key, named in (
        ("renamed", [old for olds in document.renamed.values() for old in olds]),
        ("types", list(document.types.values())),
        ("cell", [document.cell] if document.cell else []),
    ):
        _check_known("arg", named, args | outputs, source[key])
    names = _scope_of(description) - document.params.keys() | set(CELL_NAMES)
    _check_expressions([omission.when for omission in document.omit], CELL_NAMES, draws=False)
    for name, template in document.params.items():
        if name in (*RESERVED, *CELL_NAMES, *description.type_param_names):
            raise source["params"][name].error(f"the name {name!r} is taken by the harness")
        _check_expressions(template, names, draws=not name.startswith("_"))
        names.add(name)
    _check_expressions(document.require, names, draws=False)
    _check_expressions([document.args, document.captures, document.nodes, document.outputs], names)
    _check_args(description.args, source["args"])
    _check_body({"nodes": document.nodes, "outputs": {}}, source)
    _check_args(document.captures, source["captures"])
    _check_outputs(document.outputs, outputs, source["outputs"])
    if graph := document.graph:
        _check_expressions([graph.nodes, graph.outputs], names)
        _check_body({"nodes": graph.nodes, "outputs": {}}, source["graph"])


def _check_outputs(outputs: Any, known: Collection[str], source: Source) -> None:
    if isinstance(outputs, list):
        _check_known("output", [name for name in outputs if isinstance(name, str)], known, source)
    elif not isinstance(outputs, int | Expression | None):
        raise source.error("`outputs` is a count, or a list of names")


def _check_args(args: Mapping[str, Any], source: Source) -> None:
    for name, arg in args.items():
        _check_arg(arg, source[name])


def _check_arg(arg: Any, source: Source) -> None:
    if isinstance(arg, list):
        for position, part in enumerate(arg):
            if isinstance(part, list | dict):
                _check_arg(part, source[position])
    elif isinstance(arg, dict) and "nodes" in arg:
        _check_body(arg, source)
    elif isinstance(arg, dict):
        _check_known("key", arg, TENSOR_KEYS, source)
        _check_flags(arg, source)
        if not isinstance(arg.get("dtype"), Expression | None):
            try:
                type_named(str(arg["dtype"]))
            except ValueError as error:
                raise source["dtype"].error(str(error)) from None


def _check_flags(keys: Mapping[str, Any], source: Source) -> None:
    """Any text would count as true, such as a condition that lacks its `=`."""
    for key in FLAG_KEYS:
        if isinstance(keys.get(key), str):
            cause = f"`{key}` is true, false or an expression, which starts with `=`"
            raise source[key].error(cause)


def _check_body(body: Mapping[str, Any], source: Source) -> None:
    _check_known("key", body, BODY_KEYS, source)
    _check_flags(body, source)
    if "outputs" not in body:
        raise source.error("the key 'outputs' is missing")
    for key in ("inputs", "outputs"):
        if isinstance(body.get(key), dict):
            _check_args(body[key], source[key])
        elif not isinstance(body.get(key), Expression | None):
            raise source[key].error(f"a body's {key} map each name to its dtype and shape")
    for position, node in enumerate(body["nodes"] if isinstance(body["nodes"], list) else ()):
        where = source["nodes"][position]
        if isinstance(node, dict):
            _check_known("key", node, NODE_KEYS, where)
            _check_flags(node, where)
            if isinstance(node.get("args"), dict):
                _check_args(node["args"], where["args"])
            elif not isinstance(node.get("args"), Expression | None):
                raise where["args"].error("a node's args map each name to its value")
        if not isinstance(node, dict) or not {"op", "outputs"} <= node.keys():
            raise where.error("a node needs `op` and `outputs`")


def check_case(description: Description, case: Case, source: Source) -> None:
    scope = _scope_of(description)
    public = {name for name in scope - set(CELL_NAMES) if not name.startswith("_")}
    for key, pins in (
        ("params", {n: [v] for n, v in case.params.items()}),
        ("matrix", case.matrix),
    ):
        _check_known("param", pins, public | PINNABLE.keys(), source[key])
        _check_expressions(list(pins.values()), CELL_NAMES, draws=False)
        for name, values in pins.items():
            for value in values:
                if cause := _pin_mistake(description, name, value):
                    raise source[key][name].error(cause)
    if case.matrix:
        _check_matrix_size(description, case, source["matrix"])
    known = _family_arg_names(description) | description.document.captures.keys()
    _check_known(f"arg of {description.op}", case.args, known, source["args"])
    _check_args(case.args, source["args"])
    _check_expressions([case.args, case.outputs, case.expect], scope)
    _check_expressions(case.structure, scope, draws=False)
    _check_known("output", case.expect or {}, _output_names(description), source["expect"])
    _check_outputs(case.outputs, _output_names(description), source["outputs"])


def _check_matrix_size(description: Description, case: Case, source: Source) -> None:
    combinations = math.prod(map(len, case.matrix.values()))
    cells = sum(
        not case.dtypes or cell.type.name in case.dtypes for cell in description.cells(case.opsets)
    )
    if combinations * cells > MOST_COMBINATIONS_IN_ALL_CELLS:
        raise source.error(
            f"{combinations:,} combinations in each of {cells} cells are past the limit of "
            f"{MOST_COMBINATIONS_IN_ALL_CELLS:,} in all: state fewer `dtypes` or `opsets`"
        )


def _pin_mistake(description: Description, name: str, value: Any) -> str | None:
    if name == "data_seed":
        is_seed = type(value) is int and value >= 0
        return None if is_seed else f"data_seed is a whole number from 0, not {value!r}"
    if name in PINNABLE and value not in PINNABLE[name]:
        if isinstance(PINNABLE[name][0], bool):
            return f"{name} is true or false, without quotes, not {value!r}"
        return unknown(f"value of {name}", value, dict.fromkeys(map(str, PINNABLE[name])))
    if name in description.type_param_names and not isinstance(value, Expression | None):
        try:
            type_named(str(value))
        except ValueError as error:
            return str(error)
    return None
