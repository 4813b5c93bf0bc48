"""Sets a run up. The runner's process starts first, and loads while the engine does."""

import pytest

from conformance.backend.client import Backend
from conformance.backend.messages import BackendSpec
from conformance.errors import FileError, StartError

_DEFAULT_TIMEOUT = 60.0


def start(config: pytest.Config) -> None:
    spec = BackendSpec(
        config.option.conformance_backend, _backend_options(config), config.invocation_params.dir
    )
    backend = Backend(spec, config.option.conformance_check_timeout or _DEFAULT_TIMEOUT)
    config.add_cleanup(backend.close)

    from conformance.plugin.session import register

    try:
        register(config, spec, backend)
    except (StartError, FileError) as error:
        raise pytest.UsageError(str(error)) from None


def _backend_options(config: pytest.Config) -> dict[str, str]:
    options = {}
    for given in config.option.conformance_backend_option or ():
        key, equals, value = given.partition("=")
        if not equals:
            raise pytest.UsageError(f"a backend option is KEY=VALUE, not {given!r}")
        options[key] = value
    return options
