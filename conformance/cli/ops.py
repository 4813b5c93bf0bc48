"""`conformance list` and `conformance show`."""

import json
from argparse import ArgumentParser
from collections.abc import Callable, Iterator

from conformance.casefile.catalog import files_by_op, shipped_description
from conformance.casefile.documents import SWEEP
from conformance.dtypes import type_named
from conformance.errors import HarnessError, UsageError, short_path, unknown
from conformance.formats import get_format
from conformance.runner import FORMAT_NAMES
from conformance.running.checks import Verdict
from conformance.running.generated import GeneratedItem
from conformance.running.items import Skip
from conformance.running.planning import Planner
from conformance.running.settings import Settings
from conformance.sampling.description import PINNABLE, Description, described


def _shipped(format: str) -> Iterator[Description]:
    for op in sorted(files_by_op(format)):
        if loaded := shipped_description(format, op):
            yield described(loaded, op)


def _versions(description: Description) -> str:
    return ", ".join(str(schema.version) for schema in description.schemas if schema.version)


def list_ops(format: str | None) -> None:
    print(f"{'format':<11} {'op':<28} {'error model':<14} {'cells':>5}  versions")
    for name in [format] if format else FORMAT_NAMES:
        if reason := get_format(name).missing():
            print(f"{name} ops were left out: {reason}")
            continue
        for description in _shipped(name):
            op, cells = description.op, sum(1 for _ in description.cells())
            accuracy = description.document.accuracy_of(op)
            print(
                f"{name:<11} {op:<28} {accuracy:<14} {cells:>5}  {_versions(description)}".rstrip()
            )


def show(op: str, format: str | None, opset: int | None, dtype: str | None, seed: int) -> None:
    formats = [format] if format else FORMAT_NAMES
    loaded = next(filter(None, (shipped_description(name, op) for name in formats)), None)
    if loaded is None:
        raise UsageError(unknown("op", op, [n for name in formats for n in files_by_op(name)]))
    description = described(loaded, op)
    if reason := description.format.missing():
        raise UsageError(reason)
    try:
        dtypes = [type_named(dtype).name] if dtype else None
    except ValueError as error:
        raise UsageError(error) from None
    settings = Settings(seed, "smoke", ops=[op], dtypes=dtypes, opsets=[opset] if opset else None)
    items = Planner(settings, FORMAT_NAMES).file_items(loaded.source.path)
    item = next((item for item in items if item.identity.case == SWEEP), None)
    if not isinstance(item, GeneratedItem):
        raise UsageError(f"{op} has no cell of this opset and dtype")
    print("\n".join([*_summary(description, item), "", *_sample(description, item, settings)]))


def _summary(description: Description, item: GeneratedItem) -> Iterator[str]:
    document, schema = description.document, item.recipe.cell.schema
    file = short_path(description.loaded.source.path)
    yield f"{document.format} {description.op}, described in {file}"
    if versions := _versions(description):
        yield f"versions: {versions}"
    yield f"dtypes: {', '.join(dict.fromkeys(cell.type.name for cell in description.cells()))}"
    yield f"error model: {document.accuracy_of(description.op)}"
    yield "params:"
    for name, variable in description.type_params(schema).items():
        if variable:
            yield f"  {name}: one of {', '.join(type.name for type in schema.variables[variable])}"
    for name, template in document.params.items():
        if not name.startswith("_"):
            yield f"  {name}: {template}"
    for name, values in PINNABLE.items():
        listed = ", ".join(dict.fromkeys(str(value).lower() for value in values[:20]))
        yield f"  {name}: {'a whole number' if isinstance(values, range) else f'one of {listed}'}"
    if document.require:
        yield "require:"
        yield from (f"  {condition}" for condition in document.require)


def _sample(description: Description, item: GeneratedItem, settings: Settings) -> Iterator[str]:
    try:
        check = next(item.checks(settings))
    except Skip as skip:
        raise UsageError(f"{item.identity.id} is left out: {skip}") from None
    if isinstance(check, Verdict):
        raise HarnessError(check.message)
    yield f"a sample of {item.identity.id}: {json.dumps(check.params)}"
    yield description.format.as_text(check.model)


def list_command(parser: ArgumentParser) -> Callable[..., int | None]:
    """List the described ops."""
    parser.add_argument("--format", choices=FORMAT_NAMES)
    return list_ops


def show_command(parser: ArgumentParser) -> Callable[..., int | None]:
    """Print an op's params, and a sample model as text."""
    parser.add_argument("op")
    parser.add_argument("--format", choices=FORMAT_NAMES)
    parser.add_argument("--opset", type=int)
    parser.add_argument("--dtype")
    parser.add_argument("--seed", type=int, default=0)
    return show
