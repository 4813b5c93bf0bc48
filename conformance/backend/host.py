"""Hosts a runner, inside the child process."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from conformance.backend.collector import lasting
from conformance.backend.loading import create_runner, info_of
from conformance.backend.messages import BackendInfo, BackendSpec, Job, Refusal
from conformance.backend.mistakes import Mistake, at_definition, at_origin, mistake_in
from conformance.errors import NoScratch, UsageError, describe
from conformance.graph_view import GraphView
from conformance.outcomes import Outcome
from conformance.runner import Runner, Unsupported

_MESSAGE_LIMIT = 2000


class _Host:
    runner: Runner

    def __call__(self, request: tuple[str, Any]) -> Iterator[Any]:
        action, argument = request
        try:
            yield from getattr(self, action)(argument)
        except Exception as error:
            yield Refusal(Outcome.ERROR, _short(at_origin(error)))

    def start(self, spec: BackendSpec) -> Iterator[BackendInfo]:
        with lasting():
            self.runner = create_runner(spec)
        yield info_of(self.runner, spec)

    def warm_up(self, format: str) -> Iterator[None]:
        with lasting():
            self.runner.warm_up(format)
        yield None

    def close(self, _: None) -> Iterator[None]:
        self.runner.close()
        yield None

    def _runner(self, optimized: bool) -> Runner:
        runner = self.runner if optimized else self.runner.unoptimized()
        if runner is None:
            raise Unsupported("the backend cannot switch its optimizer off")
        return runner

    def run(self, jobs: Sequence[Job]) -> Iterator[list[Any] | GraphView | Refusal]:
        for model, feeds, optimized in jobs:
            compiled = None
            for remaining, inputs in zip(reversed(range(len(feeds))), feeds):
                reply: list[Any] | GraphView | Refusal
                try:
                    if isinstance(inputs, str):
                        reply = _plain_graph(self.runner.graph(model, inputs))
                    else:
                        if compiled is None:
                            compiled = self._callable(self._runner(optimized).compile(model))
                        reply = _plain_outputs(compiled(inputs), compiled)
                except Exception as error:
                    reply = self._refusal(error, compiled)
                if not remaining:
                    compiled = None  # a crash in its release is this check's, not the next one's
                yield reply
            model.remove_file()

    def _callable(self, compiled: Any) -> Any:
        if callable(compiled):
            return compiled
        cause = f"`compile` must return a function of the inputs, not {type(compiled).__name__}"
        raise UsageError(at_definition(self.runner.compile, cause))

    def _refusal(self, error: Exception, compiled: Any) -> Refusal:
        if isinstance(error, Unsupported):
            return Refusal(Outcome.UNSUPPORTED, _short(str(error)))
        if isinstance(error, NoScratch):
            return Refusal(Outcome.HARNESS_ERROR, str(error))
        if mistake := mistake_in(error, self.runner, compiled):
            return Mistake(Outcome.ERROR, _short(mistake))
        return Refusal(Outcome.ERROR, _short(describe(error)))


def _short(message: str) -> str:
    # Lone surrogates could not be written to the results.
    return message[:_MESSAGE_LIMIT].encode(errors="backslashreplace").decode()


def _plain_graph(graph: Any) -> GraphView:
    if not isinstance(graph, GraphView):
        raise TypeError(f"`graph` must return a GraphView, not {type(graph).__name__}")
    return graph


def _plain_outputs(outputs: Any, compiled: Any) -> list[Any]:
    try:
        if isinstance(outputs, list | tuple):
            return [_plain(output) for output in outputs]
        cause = (
            "the compiled function must return a list of outputs, in the order of "
            f"`model.output_names`, not {type(outputs).__name__}"
        )
    except UsageError as error:
        cause = str(error)
    raise UsageError(at_definition(compiled, cause))


def _plain(value: Any) -> Any:
    """Only arrays, lists, maps and None leave this process: the harness imports no runtime."""
    if value is None or (type(value) is np.ndarray and not value.dtype.hasobject):
        return value
    if isinstance(value, list | tuple):
        return [_plain(part) for part in value]
    if isinstance(value, dict):
        return {_plain(key).item(): _plain(part) for key, part in value.items()}
    array = np.asarray(value, object if isinstance(value, str | bytes) else None)
    if array.dtype == object and not all(isinstance(x, str | bytes) for x in array.flat):
        raise UsageError(f"an output must be an array of numbers or text, not {value!r:.80}")
    return array


serve = _Host()
