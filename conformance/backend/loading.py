"""Finds a runner by its name, constructs it from text options, and reads what it declares."""

import importlib
import inspect
import os
import sys
from annotationlib import Format
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from conformance.backend.messages import BackendInfo, BackendSpec
from conformance.backend.mistakes import at_definition
from conformance.errors import StartError, short_path, unknown
from conformance.runner import FORMAT_NAMES, PRECISIONS, Runner

RUNNERS_GROUP = "conformance.runners"


def create_runner(spec: BackendSpec) -> Runner:
    if ":" in spec.name:
        sys.path.insert(0, str(spec.folder))
    found = _runner_class(spec.name if ":" in spec.name else _registered(spec))
    return found(**_arguments(found, spec.options))


def _registered(spec: BackendSpec) -> str:
    registered = entry_points(group=RUNNERS_GROUP)
    targets = {f"{entry.module}:{entry.attr or ''}" for entry in registered.select(name=spec.name)}
    if len(targets) > 1:
        raise StartError(f"several packages register it; give one of {', '.join(sorted(targets))}")
    if targets:
        return targets.pop()
    if "." in spec.name or (spec.folder / f"{spec.name}.py").is_file():
        raise StartError("a runner that is not installed is named as module:Class")
    raise StartError(unknown("backend", spec.name, sorted(registered.names)))


def _runner_class(target: str) -> type[Runner]:
    module_name, _, name = target.partition(":")
    if module_name.endswith(".py") or not all(map(str.isidentifier, module_name.split("."))):
        raise StartError("give module:Class, with the module's name as `import` takes it")
    found: Any = importlib.import_module(module_name)
    file = getattr(found, "__file__", None)
    place = short_path(Path(file)) if file else module_name
    for part in name.split("."):
        if not hasattr(found, part):
            runners = [key for key, value in vars(found).items() if _is_runner(value)]
            raise StartError(f"{place}: {unknown('class', part, runners)}")
        found = getattr(found, part)
    if not _is_runner(found):
        raise StartError(at_definition(found, f"{name} is not a subclass of conformance.Runner"))
    for method in sorted(found.__abstractmethods__):
        cause = f"{name} has no method `{method}`"
        if close := get_close_matches(method, vars(found), n=1):
            cause += f"; is `{close[0]}` meant to be it?"
        raise StartError(at_definition(found, cause))
    runner: type[Runner] = found
    return runner


def _is_runner(thing: object) -> bool:
    return isinstance(thing, type) and issubclass(thing, Runner) and thing is not Runner


def _arguments(runner: type[Runner], options: Mapping[str, str]) -> dict[str, Any]:
    # An annotation may name what is imported only for type checkers.
    parameters = inspect.signature(runner, annotation_format=Format.FORWARDREF).parameters.values()
    named = {p.name: p for p in parameters if p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)}
    if not any(p.kind is p.VAR_KEYWORD for p in parameters):
        for key in (key for key in options if key not in named):
            raise StartError(
                unknown("backend option", key, named) + "; it takes none" * (not named)
            )
    if missing := [key for key, p in named.items() if p.default is p.empty and key not in options]:
        raise StartError("it needs " + " ".join(f"--backend-option={key}=..." for key in missing))
    return {
        key: _converted(runner, named[key], text) if key in named else text
        for key, text in options.items()
    }


def _converted(runner: type[Runner], parameter: inspect.Parameter, text: str) -> Any:
    import pydantic  # slow to import, and most runs have no options

    kind = parameter.annotation
    if kind is parameter.empty:
        # Or `fast=false` would arrive as text, which is true.
        kind = type(parameter.default) if isinstance(parameter.default, int | float) else str
    try:
        if isinstance(kind, str):  # only this one: another may name what is not imported
            kind = eval(kind, getattr(inspect.unwrap(runner.__init__), "__globals__", {}))
        return pydantic.TypeAdapter(kind).validate_python(text)
    except pydantic.ValidationError as error:
        raise StartError(f"backend option {parameter.name}: {error.errors()[0]['msg']}") from None
    except NameError, pydantic.PydanticUserError:
        cause = f"backend option {parameter.name}: text cannot be converted to {kind}"
        raise StartError(at_definition(runner.__init__, cause)) from None


def info_of(runner: Runner, spec: BackendSpec) -> BackendInfo:
    if cause := _wrong_declaration(runner):
        raise StartError(at_definition(type(runner), cause))
    versions = runner.versions()
    if not isinstance(versions, Mapping):
        cause = f"`versions` must return a dict by name, not {type(versions).__name__}"
        raise StartError(at_definition(runner.versions, cause))
    # A subclass, or other options, may be another device, with faults of its own.
    shipped = () if spec.options else vars(type(runner)).get("known_failures", ())
    return BackendInfo(
        frozenset(_listed(runner.formats)),
        frozenset(_listed(runner.narrow_sums)),
        {str(name): str(version) for name, version in versions.items()},
        [Path(path) for path in _listed(shipped)],
        frozenset(_listed(runner.aliases)),
        runner.device and str(runner.device),
        runner.precision,
        dict(runner.caveats),
        {format: sorted(_listed(modules)) for format, modules in runner.preload.items()},
        {format: runner.script(format) for format in _listed(runner.formats)},
        dict(os.environ),
    )


def _wrong_declaration(runner: Runner) -> str | None:
    if runner.precision not in PRECISIONS:
        return unknown("precision", runner.precision, PRECISIONS)
    if not callable(runner.versions):
        return "`versions` must be a method"
    for name in ("formats", "narrow_sums", "caveats", "preload"):
        value = getattr(runner, name)
        if name in ("caveats", "preload") and not isinstance(value, Mapping):
            return f"`{name}` must be a dict by format"
        for format in (format for format in _listed(value) if format not in FORMAT_NAMES):
            return f"`{name}`: {unknown('format', format, FORMAT_NAMES)}"
    if not runner.formats:
        return "`formats` is empty"
    if runner.formats is Runner.formats:
        for name, value in (vars(type(runner)) | vars(runner)).items():
            is_close = get_close_matches(name.lower(), ["formats"], cutoff=0.8)
            if is_close and set(map(str, _listed(value))) & set(FORMAT_NAMES):
                return f"`{name}` is not read; did you mean `formats`?"
    return None


def _listed(value: Any) -> list[Any]:
    """One value may stand in place of several."""
    return list(value) if isinstance(value, Collection) and not isinstance(value, str) else [value]
