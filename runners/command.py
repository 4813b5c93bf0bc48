"""Any long-lived program that speaks the protocol of docs/protocol.md, here or on a device."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any

from conformance import Compiled, Model, Runner, Unsupported, UsageError

from .command_program import Ended, Program
from .command_replies import ProgramError
from .command_values import ProtocolError, block, encoded
from .tflite import TfliteRunner

_SLOW_IMPORTS: Collection[str] = (__name__, "pydantic.type_adapter")


class _Converter(TfliteRunner):
    def __init__(self, load: Callable[[Model], Compiled]) -> None:
        self._load = load

    def load(self, model: Model) -> Compiled:
        return self._load(model)


class Command(Runner):
    def __init__(self, command: str, start_timeout: float = 60) -> None:
        self._command = command.replace("{worker}", str(self.worker))
        self._start_timeout = start_timeout
        self._loaded: Model | None = None
        self._program = Program(self._command)
        greeting = self._program.greeting(start_timeout)
        self.formats, self.narrow_sums = greeting.formats - {"tflite"}, greeting.narrow_sums
        masked = self._program.masked
        self.device = greeting.device and masked(greeting.device)
        self.precision = masked(greeting.precision)
        self._versions = {masked(name): masked(v) for name, v in greeting.versions.items()}
        self.preload = dict.fromkeys(self.formats, _SLOW_IMPORTS)
        self._converter = None
        if "tflite" in greeting.formats:
            self._converter = converter = _Converter(self._compiled)
            self.formats = {*self.formats, *converter.formats}
            self.narrow_sums = {*self.narrow_sums, *converter.narrow_sums} - {"tflite"}
            self.preload["tensorflow"] = (*_SLOW_IMPORTS, *converter.preload["tensorflow"])
            self.caveats = converter.caveats
            self._versions |= converter.versions()

    def versions(self) -> Mapping[str, str]:
        return self._versions

    def warm_up(self, format: str) -> None:
        if self._converter and format in self._converter.formats:
            self._converter.warm_up(format)

    def compile(self, model: Model) -> Compiled:
        if self._converter and model.format in self._converter.formats:
            return self._converter.compile(model)
        return self._compiled(model)

    def _compiled(self, model: Model) -> Compiled:
        self._load(model)

        def run(inputs: dict[str, Any]) -> list[Any]:
            if self._loaded is not model:
                self._load(model)
            return self._ask(b"run", _named_values(model, inputs))

        return run

    def close(self) -> None:
        self._program.quit()

    def _load(self, model: Model) -> None:
        self._loaded = None
        head = [f"{model.format}\n".encode(), block(model.data)]
        self._ask(b"compile", [*head, *_names(model.inputs), *_names(model.output_names)])
        self._loaded = model

    def _ask(self, verb: bytes, parts: Iterable[bytes]) -> list[Any]:
        program = self._program
        try:
            return program.ask(verb, parts)
        except Ended:
            program.die_with_it()
        except (Unsupported, ProgramError) as error:
            raise type(error)(program.masked(str(error))) from None
        except ProtocolError as error:
            cause = program.described(error)
            self._replace_program(f"its reply to {verb.decode()} was wrong: {cause}")
            raise ProtocolError(cause) from None

    def _replace_program(self, cause: str) -> None:
        """Its state is unknown. Done at once, so that the next check pays nothing for it."""
        self._loaded = None
        if not self._program.stop():
            self._program.die_with_it(f"the program was killed, since {cause}")
        try:
            self._program = Program(self._command)
            self._program.greeting(self._start_timeout)
        except UsageError as error:
            self._program.die_with_it(f"the program did not start again after {cause}\n{error}")


def _names(names: Collection[str]) -> list[bytes]:
    return [b"%d\n" % len(names), *map(block, names)]


def _named_values(model: Model, inputs: Mapping[str, Any]) -> Iterator[bytes]:
    yield b"%d\n" % len(inputs)
    for name, value in inputs.items():
        yield block(name)
        yield from encoded(value, model.inputs[name].dtype)
