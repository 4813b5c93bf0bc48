"""Items that fuzz random graphs of described ops."""

import itertools
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from conformance.casefile.catalog import files_by_op
from conformance.casefile.documents import SWEEP
from conformance.errors import unknown
from conformance.formats import get_format
from conformance.formats.graph import Graph
from conformance.running.checks import Check, Verdict
from conformance.running.cutting import check_of, fewest_nodes, judging_of
from conformance.running.identity import Identity
from conformance.running.items import Item, Skip
from conformance.running.settings import Settings
from conformance.sampling.choices import RandomChooser
from conformance.sampling.composing import Composition
from conformance.sampling.description import Cell
from conformance.sampling.graphs import GraphDescription

_Run = Callable[[Check | Verdict], Verdict]
_TRIES_FOR_A_GRAPH = 10


class ComposedItem(Item):
    def __init__(self, description: GraphDescription, cell: Cell, ops: Sequence[str]) -> None:
        assert description.keys.compose
        self._keys, self._cell = description.keys.compose, cell
        format, source = description.document.format, description.loaded.source["graph"]
        for op in {*self._keys.often, *self._keys.never} - files_by_op(format).keys():
            raise source["compose"].error(unknown("op", op, files_by_op(format)))
        ops = [op for op in ops if op not in self._keys.never]
        often = [op for op in self._keys.often if op in ops]
        # Two draws in three are of the ops that optimizers look for.
        self._ops = [*ops, *often * (2 * len(ops) // max(len(often), 1))]
        self.identity = Identity(
            format, [], None, cell.opset, cell.type.name, SWEEP, description.op
        )
        self.line = source.line
        self.breadth = len(ops) / 4

    def _compositions(self, settings: Settings) -> Iterator[tuple[Composition, Graph]]:
        arithmetic = structs.replace(settings.arithmetic(self.identity.format), fused=True)
        least, most = self._keys.least, max(self._keys.least, self._keys.most)
        if not self._ops:
            raise Skip("none of these ops may be composed")
        for number in range(settings.fuzz) if settings.fuzz else itertools.count():
            chooser = RandomChooser(f"{self.identity.id} {settings.seed} {number}")
            for _ in range(_TRIES_FOR_A_GRAPH):
                composition = Composition(
                    self.identity.format, self._cell.opset, arithmetic, chooser
                )
                for _ in range(composition.pick(range(least, most + 1))):
                    composition.grow(self._ops, self._cell.type)
                if len(composition.nodes) >= least:
                    yield composition, composition.graph()
                    break
            else:
                if not number:
                    raise Skip("these ops cannot be joined in this dtype")

    def _check(self, graph: Graph, settings: Settings) -> Check | Verdict:
        format, params = self.identity.format, {"ops": [node.schema.op for node in graph.nodes]}
        return check_of(format, graph, judging_of(graph, settings.arithmetic(format)), params)

    def checks(self, settings: Settings) -> Iterator[Check | Verdict]:
        return (self._check(graph, settings) for _, graph in self._compositions(settings))

    def search(
        self,
        settings: Settings,
        run: _Run,
        is_new_failure: Callable[[Verdict], bool],
        deadline: float | None,
    ) -> list[Verdict]:
        """Up to the deadline, or else the first new failure. Cuts each to its fewest nodes."""
        verdicts = []
        for composition, graph in self._compositions(settings):
            verdict = run(self._check(graph, settings))
            if verdict.outcome.blames_backend:
                verdict = self._shrunk(composition, graph, verdict, settings, run)
            verdicts.append(verdict)
            if time.monotonic() > deadline if deadline else is_new_failure(verdict):
                break
        return verdicts

    def _shrunk(
        self,
        composition: Composition,
        graph: Graph,
        failure: Verdict,
        settings: Settings,
        run: _Run,
    ) -> Verdict:
        def part(kept: Sequence[int]) -> Graph:
            return graph.cut(kept, composition.computed)

        kept, failure = fewest_nodes(
            range(len(graph.nodes)), failure, lambda kept: run(self._check(part(kept), settings))
        )
        parts = [
            (
                replace(
                    self.identity, ops=[c.schema.op], version=c.schema.version, dtype=c.type.name
                ),
                params,
            )
            for c, params in map(composition.drawn.__getitem__, kept)
        ]
        assert failure.check
        text = get_format(self.identity.format).as_text(failure.check.model)
        return structs.replace(failure, parts=parts, model_text=text)
