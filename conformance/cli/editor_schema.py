"""`conformance schema`: a JSON Schema of case files, for completion in editors."""

import json
from argparse import ArgumentParser
from collections.abc import Callable
from typing import Any

from conformance.accuracy.models import ERROR_MODELS
from conformance.casefile.catalog import files_by_op
from conformance.casefile.documents import Document
from conformance.runner import FORMAT_NAMES
from conformance.sampling.assembly import BODY_KEYS
from conformance.sampling.tensors import TENSOR_KEYS


def case_file_schema() -> dict[str, Any]:
    schema = Document.model_json_schema()
    keys, definitions = schema["properties"], schema["$defs"]
    # `examples` and not `enum`: they are offered, and other values stay valid.
    op = {"type": "string", "examples": [op for name in FORMAT_NAMES for op in files_by_op(name)]}
    keys["op"] = {"anyOf": [op, {"type": "array", "items": op}]}
    model = {"enum": list(ERROR_MODELS)}
    keys["accuracy"] = {"anyOf": [model, {"type": "object", "additionalProperties": model}]}
    definitions["Arg"] = {
        "properties": {key: {} for key in (*TENSOR_KEYS, *BODY_KEYS)},
        "additionalProperties": False,
        "items": {"$ref": "#/$defs/Arg"},
    }
    args = {"type": "object", "additionalProperties": {"$ref": "#/$defs/Arg"}}
    keys["args"] = keys["captures"] = definitions["Case"]["properties"]["args"] = args
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **schema, "title": "op-conformance case file"}


def print_schema() -> None:
    print(json.dumps(case_file_schema(), indent=1))


def command(parser: ArgumentParser) -> Callable[..., int | None]:
    """Print a JSON Schema of case files, for editors."""
    return print_schema
