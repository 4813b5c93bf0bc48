"""The first record of a run: what ran, with which settings, and on which cases."""

import hashlib
from collections.abc import Iterable, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

from conformance.backend.messages import BackendInfo, BackendSpec
from conformance.casefile.catalog import shipped_folder
from conformance.masking import masked_options
from conformance.running.selection import FILTERS
from conformance.running.settings import Settings
from conformance.running.shipped import shipped_name

_RECORDED_SETTINGS = ("seed", "level", "samples", "fuzz", "fuzz_time", "precision")


def _contents_hash(files: Iterable[Path]) -> str:
    """The same wherever the files are."""
    digests = sorted(hashlib.sha256(file.read_bytes()).digest() for file in files)
    return hashlib.sha256(b"".join(digests)).hexdigest()[:16]


def corpus_hash(files: Iterable[Path]) -> str:
    """Of the chosen case files, and of all shipped ones, on which any case may draw."""
    own = {file.resolve() for file in set(files) if not shipped_name(file) and file.is_file()}
    return _contents_hash([*own, *shipped_folder().rglob("*.yaml")])


def harness_versions() -> dict[str, str]:
    versions = {name: version(name) for name in ("op-conformance", "onnx", "numpy")}
    # Between releases, the version does not tell that samples or bounds changed.
    return versions | {"source": _contents_hash(Path(__file__).parents[1].rglob("*.py"))}


def run_record(
    spec: BackendSpec,
    info: BackendInfo,
    settings: Settings,
    files: Iterable[Path],
    planned: int,
    expressions: Mapping[str, str],
) -> dict[str, Any]:
    """`files` are the case files that were chosen, and `expressions` pytest's -k and -m."""
    filters = {name: getattr(settings, name) for name in FILTERS} | dict(expressions)
    return {
        "backend": spec.name,
        "options": masked_options(spec.options),
        "versions": dict(info.versions),
        "device": info.device,
        "device_precision": info.precision,
        "caveats": dict(info.caveats),
        "harness": harness_versions(),
        **{name: getattr(settings, name) for name in _RECORDED_SETTINGS},
        "filters": {name: value for name, value in filters.items() if value},
        "corpus": corpus_hash(files),
        "planned": planned,
        "claim": None,
        "shard": None,
    }
