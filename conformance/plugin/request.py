"""What was asked for, by the command line and the ini file together. Workers are sent this."""

import json
import os
import secrets
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import pytest

from conformance.backend.messages import BackendSpec, pairs
from conformance.errors import UsageError, short_path
from conformance.masking import masked_options
from conformance.plugin.options import INI_KINDS, OPTIONS, destination, from_ini, spelling
from conformance.runs import DEFAULT_RESULTS

FILE_OPTIONS = ("known-failures", "claim")
_FOR_ANY_BACKEND = ("level", "shrink-time", "results")
_ASKING_FOR_CASES = (
    *("backend", "ops", "dtypes", "formats", "opsets", "node-cases", "shard"),
    *("level", "samples", "fuzz", "fuzz-time"),
)
_REPEATED_IN_RERUNS = (
    *("opsets", "level", "samples", "fuzz", "fuzz-time", "precision", "check-timeout"),
    *("known-failures", "no-known-failures", "claim"),
)
_EXCLUSIVE = (
    ("fuzz", "fuzz-time", "samples"),
    ("known-failures", "no-known-failures"),
    ("shard", "strict-known-failures"),  # the rule may match in another shard
)


@dataclass(frozen=True)
class Request:
    options: dict[str, Any]
    """By name. Paths are absolute."""
    folder: str
    """Searched for the module of a `module:Class` backend."""
    asked: bool
    """The command line asks for cases. If not, the backend only serves the project's own tests."""
    shipped: bool
    """Run the shipped cases, in place of what pytest would choose."""
    case_paths: list[str]
    """Those to add, relative to the root folder."""
    backend_words: list[str]
    rerun_words: list[str]
    """What a command that reruns an item needs besides `backend_words`."""
    remote: bool = False
    """Some workers may share no folder with the process that writes the run."""

    def __getitem__(self, option: str) -> Any:
        return self.options[option]

    @property
    def spec(self) -> BackendSpec:
        return BackendSpec(self["backend"], pairs(self["backend-option"]), Path(self.folder))

    def paths(self, option: str) -> list[Path]:
        return list(map(Path, self[option] or ()))

    def as_text(self) -> str:
        # pytest-xdist's transport cannot carry an integer below -2^31.
        return json.dumps(asdict(self))


def request_of(config: pytest.Config) -> Request:
    here = config.invocation_params.dir
    ini_folder = config.inipath.parent if config.inipath else here
    given = {name: getattr(config.option, destination(name)) for name in OPTIONS}
    for names in _EXCLUSIVE:
        if sum(bool(given[name]) for name in names) > 1:
            raise UsageError(f"give only one of {' and '.join(map(spelling, names))}")
    ini = _ini_values(config, given)
    options = _with_absolute_paths(ini, ini_folder) | _with_absolute_paths(given, here)
    options = dict.fromkeys(OPTIONS) | options
    options["backend-option"] = [*ini.get("backend-option", ()), *(given["backend-option"] or ())]
    options["results"] = options["results"] or str(here / DEFAULT_RESULTS)
    if options["seed"] is None:
        fuzzing = options["fuzz"] or options["fuzz-time"]
        options["seed"] = secrets.randbelow(10**9) if fuzzing else 0
    typed = {str(word).partition("=")[0] for word in config.invocation_params.args}
    asked = any({spelling(name), f"--conformance-{name}"} & typed for name in _ASKING_FOR_CASES)
    no_path = config.args_source is not pytest.Config.ArgsSource.ARGS
    own = config.getini("case_paths") if no_path else ()
    return Request(
        options,
        str(ini_folder if "backend" in ini else here),
        asked,
        asked and no_path,
        [relative_to_root(path, config) for path in own],
        _backend_words(options, given),
        _rerun_words(options, ini, here),
    )


def relative_to_root(path: Path, config: pytest.Config) -> str:
    same_drive = path.anchor == config.rootpath.anchor
    return Path(os.path.relpath(path, config.rootpath) if same_drive else path).as_posix()


def _ini_values(config: pytest.Config, given: dict[str, Any]) -> dict[str, Any]:
    ini = {name: value for name in INI_KINDS if (value := from_ini(config, name)) is not None}
    if given["backend"] and ini.get("backend", given["backend"]) != given["backend"]:
        return {name: ini[name] for name in _FOR_ANY_BACKEND if name in ini}
    if given["no-known-failures"]:
        ini.pop("known-failures", None)
    return ini


def _with_absolute_paths(values: dict[str, Any], folder: Path) -> dict[str, Any]:
    def absolute(path: str | Path) -> str:
        # A shell leaves the `~` of --results=~/runs as it is.
        return os.path.normpath(folder / os.path.expanduser(path))  # noqa: PTH111

    stated = {name: v for name, v in values.items() if v is not None and v is not False}
    for name in stated.keys() & set(FILE_OPTIONS):
        stated[name] = list(map(absolute, stated[name]))
    if "results" in stated:
        stated["results"] = absolute(stated["results"])
    return stated


def _backend_words(options: dict[str, Any], given: dict[str, Any]) -> list[str]:
    values, typed = pairs(options["backend-option"]), pairs(given["backend-option"])
    return [
        f"{spelling('backend')}={options['backend']}",
        *(
            f"{spelling('backend-option')}={key}={shown}"
            for key, shown in masked_options(values).items()
            if shown == values[key] or key in typed  # a mask would override the ini file's secret
        ),
    ]


def _rerun_words(options: dict[str, Any], ini: dict[str, Any], here: Path) -> list[str]:
    # A filter of the ini file that was overridden might drop the item.
    filters = {
        name
        for name in ("ops", "dtypes", "formats")
        if ini.get(name, options[name]) != options[name]
    }
    if options["level"] == "smoke":
        filters.add("dtypes")  # they decide which cell stands for the op
    names = [*_REPEATED_IN_RERUNS, *sorted(filters)]
    words = []
    for name in filter(options.get, names):
        for value in options[name] if isinstance(options[name], list) else [options[name]]:
            shown = short_path(Path(value), here) if name in FILE_OPTIONS else value
            words.append(spelling(name) if value is True else f"{spelling(name)}={shown}")
    return [*words, f"{spelling('seed')}={options['seed']}"]
