"""Measures each shipped description by the samples that it really generates."""

import ast
import re
from collections import Counter, defaultdict
from itertools import chain, repeat

import numpy as np
import pytest
from corpus import OP_IDS, OPS, checks_of, description_of, items_of, own_difference
from onnx.defs import get_all_schemas_with_history, get_schema

from conformance.accuracy.bounds import Arithmetic
from conformance.casefile.documents import SWEEP
from conformance.casefile.expressions import expressions_in
from conformance.formats.graph import Graph, Value
from conformance.running.checks import Verdict
from conformance.running.making import CheckMaker
from conformance.running.settings import Settings
from conformance.sampling.choices import SweepChooser
from conformance.sampling.params import Pins

ABSENT = "absent"
DEPTH_SAMPLES = 160
each_op = pytest.mark.parametrize(("format", "op"), OPS, ids=OP_IDS)


def sweeps(format, op):
    items = [item for item in items_of(format, op) if item.identity.case == SWEEP]
    return [item for item in items if not item.recipe.description.why_left_out(item.recipe.cell)]


def by_version(items):
    grouped = defaultdict(list)
    for item in items:
        grouped[item.recipe.cell.schema].append(item)
    return grouped


def samples(items, count):
    for item in items:
        chooser = SweepChooser(item.identity.id)
        for _ in range(-(-count // len(items))):
            with np.errstate(all="ignore"):
                yield item, item.recipe.sample(item.recipe.draw(chooser, Pins()), Arithmetic())


def summary(value):
    if isinstance(value, list) and any(isinstance(part, Graph) for part in value):
        return str(list(map(summary, value)))
    if isinstance(value, Graph):
        return str([value.values, [(node.schema.op, node.inputs) for node in value.nodes]])
    return str(value.data.tolist()) if isinstance(value, Value) else str(value)


@each_op
def test_every_cell_is_valid_and_judged(format, op):
    tally = Counter()
    for item in sweeps(format, op):
        # For the other dtypes, `make run` builds the rest.
        checks = checks_of(item, samples=None if item.identity.dtype == "float32" else 3)
        judged = sum(not check.unprovable for check in checks)
        assert judged, f"{item.identity.id}: no check can be judged"
        tally.update(all=len(checks), unjudged=len(checks) - judged)
        if item.identity.dtype == "float32":
            tally.update(single=len(checks), single_unjudged=len(checks) - judged)
        for check in checks[:3]:
            assert own_difference(check) is None, f"{item.identity.id} {check.params}"
    assert tally["all"]
    assert tally["unjudged"] <= 0.25 * tally["all"], tally
    assert tally["single_unjudged"] <= 0.15 * tally["single"], tally


def settings_of(schema, node):
    """Each attribute and optional port, with what this node has there."""
    for name in schema.attributes.keys() - schema.variables.keys():
        yield name, summary(node.attributes.get(name, ABSENT))
    for ports, given in ((schema.inputs, node.inputs), (schema.outputs, node.outputs)):
        for port, names in zip(ports, chain(given, repeat(None))):
            if port.optional and not port.variadic:
                yield (port.name, port in schema.inputs), "present" if names else ABSENT


def unvaried(schema, seen, excused):
    for name, attribute in schema.attributes.items():
        if name not in excused:
            missed = set(attribute.choices) - seen.get(name, set())
            yield from (f"{schema.label}: {name} is never {word}" for word in missed)
    for key, values in seen.items():
        name = key if isinstance(key, str) else key[0]
        optional = key != name or not schema.attributes[name].required
        if name not in excused and (len(values) < 2 or (optional and ABSENT not in values)):
            yield f"{schema.label}: {name} is only ever {sorted(values)[:4]}"


@each_op
def test_everything_optional_is_varied(format, op):
    description = description_of(format, op)
    excused = {name for arg in description.document.unvaried for name in description.spellings(arg)}
    undrawn = _offered_words(description) if len(description.document.op) == 1 else set()
    faults = []
    for schema, items in reversed(by_version(sweeps(format, op)).items()):
        seen = defaultdict(set)
        for _, sample in samples(items, DEPTH_SAMPLES):
            undrawn -= {word for value in sample.params.values() for word in _words(value)}
            for key, value in settings_of(schema, sample.graph.nodes[-1]):
                seen[key].add(value)
            if not undrawn and not any(unvaried(schema, seen, excused)):
                break
        faults += unvaried(schema, seen, excused)
    faults += [f"{word!r} is never drawn" for word in undrawn]
    assert not faults, "\n".join(faults)


def axes_that_may_be_negative(schema):
    return [
        arg.name
        for arg in (*schema.attributes.values(), *schema.inputs)
        if arg.name in ("axis", "axes") and re.search(r"(?<!on-)[Nn]egative|\[-r", arg.description)
    ]


@pytest.mark.parametrize(
    "op", sorted({s.name for s in get_all_schemas_with_history() if axes_that_may_be_negative(s)})
)
def test_axes_are_negative_too_where_the_schema_says_so(op):
    for schema, items in by_version(sweeps("onnx", op)).items():
        for name in axes_that_may_be_negative(get_schema(op, schema.version, schema.domain)):
            drawn = (_given(sample.graph, name) for _, sample in samples(items, DEPTH_SAMPLES))
            assert any(np.any(np.array(axes) < 0) for axes in drawn), f"{schema.label} {name}"


def _given(graph, name):
    operand = next((value.data for value in graph.values if value.name == name), 0)
    given = graph.nodes[-1].attributes.get(name, operand)
    return given.data if isinstance(given, Value) else given


@pytest.mark.parametrize("op", ["Add", "Exp", "Cast", "ReduceSum", "Transpose", "Where"])
def test_shapes_reach_the_edges_and_the_vector_widths(op):
    def shapes(level):
        items = [item for item in items_of("onnx", op, level) if item.identity.case == SWEEP]
        return [sample.graph.values[0].data.shape for _, sample in samples(items[-8:], 400)]

    standard = shapes("standard")
    assert () in standard
    assert any(shape and np.prod(shape) == 1 for shape in standard)
    assert {size for shape in standard for size in shape} >= {0, 7, 8, 9, 16, 17, 33, 64, 65}
    assert {size for shape in shapes("nightly") for size in shape} >= {56, 224, 768}


def test_values_reach_every_kind():
    def operands(dtype):
        item = [item for item in sweeps("onnx", "Sub") if item.identity.dtype == dtype][-1]
        return [[value.data for value in s.graph.values] for _, s in samples([item], 1500)]

    floats = operands("float32")
    first = [a for a, _ in floats if a.size > 8]
    pairs = [(a, b) for a, b in floats if a.size > 8 and a.shape == b.shape]
    assert any(np.isnan(a).any() and np.isinf(a).any() for a in first)
    assert any(0 < np.abs(a).max() < 0.01 for a in first)
    assert any(np.abs(a).max() > 1e4 and 0 < np.abs(a).min() < 1e-4 for a in first)
    assert any(np.abs(a).min() > 1000 for a in first)
    assert any((a % 1 == 0.5).mean() > 0.3 for a in first)
    assert {a.flat[0] for a in first if np.ptp(a) == 0} >= {0, 1, 2}
    assert any((a == b).all() for a, b in pairs)
    assert any((a == -b).all() and a.any() for a, b in pairs)
    integers = {number for a, _ in operands("int64") for number in a.ravel().tolist()}
    assert integers >= {2**24 + 1, 2**31 + 1, 2**53 + 1, 2**63 - 1, -(2**63)}


def _words(value):
    return [
        word for word in (value if isinstance(value, list) else [value]) if isinstance(word, str)
    ]


def _offered_words(description):
    """The enum values in `one_of(...)` of the public params."""
    public = [value for name, value in description.document.params.items() if name[0] != "_"]
    return {
        option.value
        for expression in expressions_in(public)
        for call in ast.walk(expression.tree)
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "one_of"
        for option in call.args
        if isinstance(option, ast.Constant) and isinstance(option.value, str)
        if expression.text.startswith(("one_of", "maybe([one_of", "[one_of"))
    }


@each_op
def test_pinning_any_one_param_gives_valid_models(format, op):
    items = list(by_version(sweeps(format, op)).values())[-1]
    item = next((item for item in items if item.identity.dtype == "float32"), items[0])
    drawn = [sample.params for _, sample in samples([item], 4)]
    names = [name for name in drawn[0] if name in item.recipe.description.document.params]
    pins = [
        (name, value)
        for name in names
        for value in {str(params[name]): params[name] for params in drawn}.values()
    ] * 3
    chooser, maker = SweepChooser("pins"), CheckMaker(item.recipe, Settings())
    with np.errstate(all="ignore"):
        checks = list(maker.made(maker.making(chooser, Pins(dict([pin]))) for pin in pins))
    for (name, value), check in zip(pins, checks, strict=True):
        assert not isinstance(check, Verdict), f"{name}: {check.message} {check.params}"
        assert str(check.params[name]) == str(value)


@each_op
def test_description_says_where_it_ends(format, op):
    description = description_of(format, op)
    assert (description.document.newest is None) == (description.schemas[-1].version is None)


@pytest.mark.parametrize("op", ["MatMul", "Gemm", "Conv"])
def test_the_long_checks_have_no_third_long_side(op):
    checks = [c for i in sweeps("onnx", op) if i.identity.dtype == "float32" for c in checks_of(i)]
    assert max(check.size for check in checks) < 64 << 20
    assert any(300 in check.params["shape"] for check in checks)
