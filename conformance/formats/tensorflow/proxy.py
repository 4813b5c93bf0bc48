"""Forwards the `Format` interface to a child process, since TensorFlow's kernels can abort."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from conformance.accuracy.expected import Tree, bytes_held
from conformance.backend.child import START_TIMEOUT, Child, ChildLost
from conformance.errors import HarnessError
from conformance.formats.graph import Graph
from conformance.formats.interface import Built, Format, Judging, StoredModel
from conformance.formats.schema import OpSchema
from conformance.lockstep import Staged
from conformance.runner import Model

_PLAIN_KERNELS = {
    "TF_ENABLE_ONEDNN_OPTS": "0",
    "TF_CPP_MIN_LOG_LEVEL": "2",
    "CUDA_VISIBLE_DEVICES": "",
    "TF_NUM_INTRAOP_THREADS": "1",
    "TF_NUM_INTEROP_THREADS": "1",
    "TF_USE_LEGACY_KERAS": "1",  # which is seldom installed; Keras is a fifth of the import
}


@dataclass(eq=False)
class _Order:
    graph: Graph
    judging: Judging
    reply: Built | HarnessError | None = None


class TensorFlowProxy(Format):
    def __init__(self) -> None:
        self._child: Child | None = None
        self._orders: list[_Order] = []
        self._has_answered = False
        self._cannot_start: str | None = None
        self._versions: dict[str, Sequence[OpSchema]] = {}

    def _ask(self, method: str, *arguments: Any) -> Any:
        if self._cannot_start:
            raise HarnessError(self._cannot_start)
        if self._child is None:
            self._child = Child("conformance.formats.tensorflow.service:serve", _PLAIN_KERNELS)
        try:
            self._child.send((method, arguments))
            reply = self._child.receive(START_TIMEOUT)
        except BaseException as error:
            self.close()
            if isinstance(error, ChildLost):
                cause = f"the TensorFlow reference was lost: {error}"
                # Or else each further file would wait for the same failed import.
                self._cannot_start = None if self._has_answered else cause
                raise HarnessError(cause) from None
            raise
        self._has_answered = True
        if isinstance(reply, HarnessError):
            raise reply
        return reply

    def missing(self) -> str | None:
        return None if find_spec("tensorflow") else "the `tensorflow` extra is not installed"

    def op_names(self) -> Collection[str]:
        return set(self._ask("op_names"))

    def versions(self, op: str) -> Sequence[OpSchema]:
        if op not in self._versions:
            self._versions[op] = self._ask("versions", op)
        return self._versions[op]

    def building(self, graph: Graph, judging: Judging) -> Staged[Built]:
        self._orders.append(order := _Order(graph, judging))
        yield None
        while order.reply is None and order in self._orders:
            self._build_together()
        reply = order.reply or self._ask("build", graph, judging)
        if isinstance(reply, HarnessError):
            raise reply
        model, expected = reply
        yield bytes_held(expected)
        return model, expected

    def _build_together(self) -> None:
        """If that fails, each is asked for alone, so that only the one at fault is lost."""
        orders, self._orders = self._orders, []
        with suppress(HarnessError):
            if len(orders) > 1:
                replies = self._ask("build_some", [(each.graph, each.judging) for each in orders])
                for order, reply in zip(orders, replies):
                    order.reply = reply
                self._orders = orders[len(replies) :]

    def load(self, path: Path, outputs: Sequence[str] = ()) -> StoredModel:
        stored: StoredModel = self._ask("load", path.absolute(), outputs)
        return stored

    def read(self, path: Path) -> Graph:
        graph: Graph = self._ask("read", path.absolute())
        return graph

    def expect(self, model: Model, inputs: Mapping[str, Any], judging: Judging) -> list[Tree]:
        return list(self._ask("expect", model, inputs, judging))

    def as_text(self, model: Model) -> str:
        return str(self._ask("as_text", model))

    def close(self) -> None:
        if self._child:
            self._child.kill()
            self._child = None
