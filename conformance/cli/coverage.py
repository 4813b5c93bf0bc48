"""`conformance coverage`: which ONNX cells are described, and why the others are not."""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterator
from importlib.metadata import entry_points
from pathlib import Path

from conformance.casefile.catalog import files_by_op, shipped_description
from conformance.formats import get_format
from conformance.runs import read_run
from conformance.sampling.description import Cell, cells_of, described


def onnx_cells() -> Iterator[tuple[Cell, str | None]]:
    """Every cell of the installed onnx, with the reason if it is left out."""
    format = get_format("onnx")
    for op in sorted(format.op_names()):
        if loaded := shipped_description("onnx", op):
            description = described(loaded, op)
            yield from ((cell, description.why_left_out(cell)) for cell in description.cells())
        else:
            for schema in format.versions(op):
                yield from ((cell, "not described") for cell in cells_of(schema, schema.version))


def coverage(results: Path | None) -> None:
    cells = list(onnx_cells())
    covered = [cell for cell, reason in cells if reason is None]
    for label, count in (
        ("ops", lambda some: len({cell.schema.op for cell in some})),
        ("op versions", lambda some: len({cell.schema for cell in some})),
        ("cells", len),
        ("cells of a plain tensor type", lambda some: sum(not c.type.container for c in some)),
    ):
        print(f"onnx {label}: {count(covered)} of {count([cell for cell, _ in cells])} described")
    print(f"tensorflow ops: {len(files_by_op('tensorflow'))} described")
    print("\nleft out:")
    left_out = defaultdict(list)
    for cell, reason in cells:
        if reason:
            left_out[cell.schema.label, " ".join(reason.split())].append(cell.type.name)
    for (label, reason), dtypes in left_out.items():
        print(f"  {label} [{', '.join(dtypes)}]: {reason}")
    format = get_format("onnx")
    for op in sorted(format.op_names()):
        for version in format.refused_versions(op):
            print(f"  {op}-{version}: deprecated, and refused by the checker (not counted above)")
    if results:
        items = read_run(results).items
        print("", *entry_points(group="conformance.reports")["judged"].load()(items), sep="\n")


def command(parser: ArgumentParser) -> Callable[..., int | None]:
    """Count the cells that are described or left out."""
    parser.add_argument("results", nargs="?", type=Path, metavar="RUN", help="and what it judged")
    return coverage
