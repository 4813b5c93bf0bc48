"""Tells a mistake in a runner's own code from a failure of its runtime, and says where it is."""

import inspect
import sys
import traceback
from annotationlib import Format
from collections.abc import Iterable
from pathlib import Path
from types import FrameType
from typing import Any

from conformance.backend.messages import Refusal
from conformance.errors import Location, StartError, UsageError, describe
from conformance.runner import Model

_NOT_THE_USERS = {"conformance", "conformance_runners", *sys.stdlib_module_names}


class Mistake(Refusal):
    """An error that the runner's own code is to blame for."""


def stop_at_mistake(backend: str, replies: Iterable[object]) -> None:
    """For a runner that has given no outputs yet: every later check would end the same way."""
    for reply in replies:
        if isinstance(reply, Mistake):
            raise StartError(f"backend {backend} has a mistake: {reply.message}")


def at_definition(thing: Any, cause: str) -> str:
    """The cause, after the place where a class or function is defined, if it has one."""
    try:
        thing = inspect.unwrap(thing)
        place = Location(Path(inspect.getfile(thing)), inspect.getsourcelines(thing)[1])
    except OSError, TypeError:
        return cause
    return f"{place}: {cause}"


def at_origin(error: Exception) -> str:
    """The error, after the last line that the runner's own package ran."""
    if isinstance(error, StartError | UsageError):
        return str(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        place = Location(Path(error.filename), error.lineno)
        return f"{place}: {type(error).__name__}: {error.msg}"
    frames = [step for step in _frames(error) if _package(step[0]) not in _NOT_THE_USERS]
    for frame, line in reversed(frames):
        if _package(frame) == _package(frames[0][0]):
            return f"{Location(Path(frame.f_code.co_filename), line)}: {describe(error)}"
    return describe(error)


def mistake_in(error: Exception, runner: Any, compiled: Any) -> str | None:
    """What an exception from a check shows to be wrong with the runner, if anything."""
    if isinstance(error, UsageError):
        return str(error)
    frames = _frames(error)
    if isinstance(error, TypeError) and len(frames) == 1:  # the call itself may have failed
        if compiled is None:
            return _wrong_signature(runner.compile, "`compile` must take (self, model)")
        return _wrong_signature(compiled, "the compiled function must take one dict of inputs")
    if _module(frames[-1][0]) != type(runner).__module__:
        return None
    if isinstance(error, KeyError) and error.args == (0,) and compiled is not None:
        return f"{at_origin(error)}; the inputs are a dict by name"
    if isinstance(error, AttributeError):
        # On the runtime's own objects, it may depend on the model.
        is_slip = error.obj is runner or isinstance(error.obj, Model) or inspect.ismodule(error.obj)
    else:
        is_slip = isinstance(error, NameError | ImportError)
    return at_origin(error) if is_slip else None


def _wrong_signature(function: Any, cause: str) -> str | None:
    try:
        inspect.signature(function, annotation_format=Format.FORWARDREF).bind(None)
    except TypeError:
        return at_definition(function, cause)
    except ValueError:  # native code shows none
        pass
    return None


def _frames(error: Exception) -> list[tuple[FrameType, int]]:
    return list(traceback.walk_tb(error.__traceback__))


def _module(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def _package(frame: FrameType) -> str:
    return _module(frame).partition(".")[0]
