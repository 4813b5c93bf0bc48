"""From an export and what came back to an ordinary run, by the executor of a live one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from conformance.backend.messages import BackendSpec
from conformance.errors import UsageError, short_path
from conformance.findings.folders import ReproducerFolders
from conformance.findings.grouping import Grouping
from conformance.findings.investigation import Investigator
from conformance.offline.items import ReturnedItem
from conformance.offline.manifest import Manifest, read_manifest
from conformance.offline.returned import Returned, Sent
from conformance.records import Record
from conformance.running.checks import Verdict
from conformance.running.claims import Claim
from conformance.running.execution import Executor, Explain
from conformance.running.items import Item
from conformance.running.known_failures import KnownFailures
from conformance.running.results import ResultsWriter
from conformance.running.run_record import harness_versions, run_record
from conformance.running.selection import FILTERS
from conformance.running.settings import Settings
from conformance.running.shards import selection_hash

_RUN_A_REPRODUCER = "conformance export --out=again"


@dataclass(frozen=True)
class Device:
    backend: str
    description: str | None
    versions: Mapping[str, str]


def judge_export(
    export: Path,
    outputs: Path,
    device: Device,
    known: KnownFailures,
    claim: Claim | None,
    results: Path,
) -> Path:
    """Gives the new run's folder."""
    manifest = read_manifest(export)
    settings = _settings(manifest, device)
    precision = manifest.precision or "float32"
    backend = Returned(outputs, device.versions, device.description, precision)
    executor = Executor(backend, settings, known, _explain(backend, settings, device), None)
    items = [ReturnedItem(entry, export) for entry in manifest.items]
    spec = BackendSpec(device.backend, {}, Path.cwd())
    header = run_record(spec, backend.info, settings, (), len(items), {}) | {
        "corpus": manifest.corpus,
        "harness": manifest.harness,  # which drew the checks and their bounds
        "verified_by": harness_versions(),
        "claim": claim and claim.as_record(),
        "selection": selection_hash(item.identity.id for item in items),
        "selected": len(items),
    }
    records = (
        executor.run(item) | ({"claimed": claim.covers(item.identity)} if claim else {})
        for item in items
    )
    try:
        return _write_run(ResultsWriter(results, header), records)
    except OSError as error:
        raise UsageError(f"cannot write results to {short_path(results)}: {error}") from None


def _write_run(writer: ResultsWriter, records: Iterable[Record]) -> Path:
    reproducers = ReproducerFolders()
    complete = False
    try:
        for record in records:
            reproducers.store(record, writer)
            writer.write(record)
        complete = True
    finally:
        writer.close(complete)
    return writer.folder


def _settings(manifest: Manifest, device: Device) -> Settings:
    return Settings(
        seed=manifest.seed,
        level=manifest.level,
        samples=manifest.samples,
        shrink_time=0,
        precision=manifest.precision,
        backend_names={device.backend},
        **{name: manifest.filters.get(name) for name in FILTERS},  # type: ignore[arg-type]
    )


def _explain(backend: Returned, settings: Settings, device: Device) -> Explain:
    grouping = Grouping(Investigator(backend, settings), None, device.backend, _RUN_A_REPRODUCER)

    def explain(
        item: Item, failures: Sequence[Verdict], is_new: Callable[[Verdict], bool]
    ) -> list[Record]:
        gains = grouping(item, failures, is_new)
        for gain, failure in zip(gains, failures):
            assert failure.check and isinstance(failure.check.inputs, Sent)
            gain["data_set"] = failure.check.inputs.data_set
        return gains

    return explain
