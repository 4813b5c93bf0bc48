"""The slowest and the largest references, at the nightly scale and at the sizes of real networks.

Each op is built in its newest version and usual dtype, with no backend. Memory is the peak of what
Python and NumPy allocate for the model, its answer and the bound.
"""

import argparse
import os
import time
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from conformance.accuracy.bounds import Arithmetic
from conformance.casefile.catalog import shipped_folder
from conformance.formats import get_format
from conformance.formats.graph import Graph
from conformance.formats.interface import Judging
from conformance.runner import FORMAT_NAMES
from conformance.running.generated import GeneratedItem
from conformance.running.items import Skip
from conformance.running.planning import Planner
from conformance.running.settings import Settings
from conformance.sampling.choices import SweepChooser
from conformance.sampling.description import commonness

_NETWORKS = Path(__file__).with_name("references.yaml")


@dataclass(frozen=True)
class Cost:
    name: str
    seconds: float
    megabytes: float
    shapes: str


def _items(settings: Settings, paths: Sequence[Path]) -> Iterator[GeneratedItem]:
    """Each case of one op whose values are drawn, in its usual cell."""
    planner = Planner(settings, FORMAT_NAMES)
    for path in paths:
        for item in planner.file_items(path):
            if isinstance(item, GeneratedItem) and not (
                item.identity.graph or item.recipe.case.expect
            ):
                cells = [recipe.cell for recipe in item.sibling_recipes]
                if cells and item.recipe.cell is max(cells, key=commonness):
                    yield item


def _graphs(item: GeneratedItem, count: int) -> Iterator[Graph]:
    chooser, recipe = SweepChooser(item.identity.id), item.recipe
    try:
        pins = item.combinations()[0]
    except Skip:
        return
    for n in range(count if recipe.case.draws else 1):
        yield recipe.sample(recipe.draw(chooser, pins, plain=n == 0), Arithmetic()).graph


def _builder(format: str) -> Callable[[Graph, Judging], object]:
    if format == "onnx":
        return get_format(format).build
    # In this process, where it can be measured, and not in the helper.
    from conformance.formats.tensorflow.service import serve

    def build(*arguments: object) -> None:
        (reply,) = serve(("build", arguments))
        if isinstance(reply, Exception):
            raise reply

    return build


def _cost(item: GeneratedItem, count: int) -> Cost | None:
    """Of its slowest check. Tracing slows Python down, so memory is measured apart."""
    build, judging = _builder(item.identity.format), item.recipe.description.judging(Arithmetic())

    def seconds_for(graph: Graph) -> float:
        start = time.process_time()
        build(graph, judging)
        return time.process_time() - start

    graph = max(_graphs(item, count), key=seconds_for, default=None)
    if graph is None:
        return None
    seconds = seconds_for(graph)  # again, without the imports that a first check waits for
    tracemalloc.start()
    build(graph, judging)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    tensors = [value.data for value in graph.values if isinstance(value.data, np.ndarray)]
    shapes = " ".join("x".join(map(str, tensor.shape)) for tensor in tensors if tensor.ndim)
    identity = item.identity
    return Cost(f"{identity.subject} {identity.case}", seconds, peak / 2**20, shapes)


def _report(title: str, costs: Sequence[Cost], most: int) -> None:
    slowest = sorted(costs, key=lambda cost: -cost.seconds)
    largest = sorted(costs, key=lambda cost: -cost.megabytes)[:most]
    print(f"\n{title}: {len(costs)} cases, {sum(cost.seconds for cost in costs):.1f} s in all")
    print(f"{'':<48}{'CPU ms':>8}{'MB':>7}  inputs")
    for place, cost in enumerate(slowest):
        if place < most or cost in largest:
            figures = f"{1000 * cost.seconds:>8.0f}{cost.megabytes:>7.0f}"
            print(f"{cost.name:<48}{figures}  {cost.shapes:.60}", flush=True)


def main() -> None:
    sizes = {"nightly": sorted(shipped_folder().rglob("*.yaml")), "networks": [_NETWORKS]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ops", nargs="+")
    parser.add_argument("--formats", nargs="+", choices=FORMAT_NAMES)
    parser.add_argument("--sizes", nargs="+", choices=sizes, default=list(sizes))
    parser.add_argument("--samples", type=int, default=8, help="of each op at the nightly scale")
    parser.add_argument("--most", type=int, default=15, help="rows by time, and by memory")
    arguments = parser.parse_args()
    os.environ.update(TF_ENABLE_ONEDNN_OPTS="0", TF_CPP_MIN_LOG_LEVEL="2")
    settings = Settings(level="nightly", ops=arguments.ops, formats=arguments.formats)
    with threadpool_limits(1), np.errstate(all="ignore"):
        for name in arguments.sizes:
            costs = (_cost(item, arguments.samples) for item in _items(settings, sizes[name]))
            _report(name, [cost for cost in costs if cost], arguments.most)


if __name__ == "__main__":
    main()
