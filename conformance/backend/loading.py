"""Finds a runner by its name and constructs it from text options."""

import inspect
import pkgutil
import sys
import typing
from collections.abc import Mapping
from importlib.metadata import entry_points
from typing import Any

from conformance.backend.messages import BackendSpec
from conformance.errors import StartError, unknown
from conformance.runner import Runner


def create_runner(spec: BackendSpec) -> Runner:
    if ":" in spec.name:
        sys.path.insert(0, str(spec.folder))
        found = pkgutil.resolve_name(spec.name)
    else:
        registered = entry_points(group="conformance.runners")
        if spec.name not in registered.names:
            raise StartError(unknown("backend", spec.name, sorted(registered.names)))
        found = registered[spec.name].load()
    if not (isinstance(found, type) and issubclass(found, Runner)):
        raise StartError(f"{spec.name} is not a subclass of conformance.Runner")
    return found(**_converted(found, spec.options))


def _converted(runner: type[Runner], options: Mapping[str, str]) -> dict[str, Any]:
    if not options:
        return {}
    import pydantic  # slow to import, and most runs have no options

    parameters = inspect.signature(runner).parameters
    takes_any = any(p.kind is p.VAR_KEYWORD for p in parameters.values())
    annotations = typing.get_type_hints(runner.__init__)
    converted = {}
    for key, text in options.items():
        if key not in parameters and not takes_any:
            raise StartError(unknown("backend option", key, parameters))
        try:
            converted[key] = pydantic.TypeAdapter(annotations.get(key, str)).validate_python(text)
        except pydantic.ValidationError as error:
            raise StartError(f"backend option {key}: {error.errors()[0]['msg']}") from None
    return converted
