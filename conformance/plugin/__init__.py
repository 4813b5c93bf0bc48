"""The pytest plugin. Without a backend it adds its options and imports nothing more."""

from collections.abc import Generator

import pytest

from conformance.plugin import options

pytest_plugins = ["conformance.plugin.fixture"]


def pytest_addoption(parser: pytest.Parser) -> None:
    options.add_long_spellings(parser)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser) -> Generator[None, object, object]:
    try:
        return (yield)
    finally:
        # After the project's own conftest files, so that their options win.
        options.add_short_spellings(parser)


def pytest_configure(config: pytest.Config) -> None:
    if config.option.help or config.option.version:
        return
    sent = options.REQUEST_KEY in getattr(config, "workerinput", {})
    if sent or config.option.conformance_backend or options.from_ini(config, "backend"):
        from conformance.plugin.startup import start

        start(config)
