"""The paths that a run collects, from arguments that hold wherever the harness is installed."""

from pathlib import Path

import pytest

from conformance.plugin.request import Request

SHIPPED = "conformance_cases"
NODE_CASES = "onnx-node-cases"


def _shipped_folder() -> Path:
    from conformance.casefile.catalog import shipped_folder  # slow to import

    return shipped_folder()


def chosen_arguments(config: pytest.Config, request: Request) -> tuple[list[str], list[str]]:
    """The paths to collect, and the names of the node cases, in which "" stands for all."""
    paths: list[str] = []
    node_cases: list[str] = []
    for argument in [SHIPPED] if request.shipped else config.args:
        path, separator, name = argument.partition("::")
        first, _, rest = path.replace("\\", "/").partition("/")
        if path == NODE_CASES:
            node_cases.append(name)
        elif first == SHIPPED and (
            request.shipped or not (config.invocation_params.dir / path).exists()
        ):
            paths.append(f"{_shipped_folder() / rest}{separator}{name}")
        else:
            paths.append(argument)
    # Set in the ini file, it adds nothing to a bare `pytest`, nor to one file's run.
    typed = config.option.conformance_node_cases and request.asked
    if typed or (request["node-cases"] and request.shipped):
        node_cases.append("")
    return [*paths, *(str(config.rootpath / path) for path in request.case_paths)], node_cases
