"""The pytest plugin. Without a backend it adds its options and imports nothing more."""

import sys
from collections.abc import Generator, Sequence
from importlib.machinery import ModuleSpec, PathFinder

import pytest

from conformance.plugin import options

pytest_plugins = ["conformance.plugin.fixture"]


class _NoRewriting:
    """pytest rewrites the assertions in all modules of a plugin, and leaves their bytecode unused.

    Where it cannot keep the result, as in a read-only install, that costs a second in every run.
    """

    def find_spec(
        self, name: str, path: Sequence[str] | None, _: object = None, /
    ) -> ModuleSpec | None:
        ours = name.startswith(("conformance.", "conformance_reports."))
        return PathFinder.find_spec(name, path) if ours else None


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
        sys.meta_path.insert(0, finder := _NoRewriting())
        config.add_cleanup(lambda: sys.meta_path.remove(finder))

        from conformance.plugin.startup import start

        start(config)
