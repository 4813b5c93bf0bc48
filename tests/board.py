"""Plays a device: runs an export on a backend, and leaves what came of each check in files."""

import json
from contextlib import closing
from itertools import groupby
from pathlib import Path

from conformance import InputType, Model
from conformance.backend.client import Backend
from conformance.backend.messages import BackendSpec, Job, Refusal
from conformance.formats.onnx import test_data, value_files


def run_export(export, backend, options=None, outputs=None):
    listed = map(Path, (export / "data_sets.txt").read_text().splitlines())
    spec = BackendSpec(backend, options or {}, Path(__file__).parent)
    with closing(Backend(spec, 60)) as device:
        for folder, group in groupby(listed, lambda path: path.parent):
            model, data_sets = _model(export / folder), list(group)
            types = [type.dtype for type in model.inputs.values()]
            values = [test_data.read_values(export / path, "input", types) for path in data_sets]
            job = Job(model, [dict(zip(model.inputs, each)) for each in values])
            for path, reply in zip(data_sets, device.run([job], data_sets)):
                _leave((outputs or export) / path, model, reply)


def _model(folder):
    facts = json.loads((folder / "checks.json").read_text())
    inputs = {
        name: InputType(type["dtype"], None if type["shape"] is None else tuple(type["shape"]))
        for name, type in facts["inputs"].items()
    }
    data = (folder / test_data.model_file(facts["format"])).read_bytes()
    return Model(facts["format"], data, inputs, tuple(facts["outputs"]))


def _leave(data_set, model, reply):
    data_set.mkdir(parents=True, exist_ok=True)
    if isinstance(reply, Refusal):
        (data_set / "status.txt").write_text(" ".join(reply), encoding="utf-8")
        return
    types = [*test_data.output_types(model), *[None] * len(reply)]
    for number, (value, type) in enumerate(zip(reply, types)):
        (data_set / f"actual_{number}.pb").write_bytes(value_files.encoded(value, "y", type))
