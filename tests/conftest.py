import os

import pytest
from click.testing import CliRunner
from hypothesis import settings

from rulebook.cli import main
from rulebook.load.book import load_book
from tests.support import ROOT

pytest_plugins = [
    "tests.sites",
    *(f"tests.{each}.fixtures" for each in ("browser", "browser.live", "parity", "print")),
]

# Tests keep out of the user's own cache of PDFs.
os.environ.setdefault("RULEBOOK_CACHE", str(ROOT / "build/cache"))

settings.register_profile("quick", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test's fixtures say how slow it is, so that few need a marker of their own."""
    for item in items:
        if {"full_site", "driver"} & set(item.fixturenames):
            item.add_marker("sweep")
        elif {"shared_build", "browser", "maker", "made", "sheet"} & set(item.fixturenames):
            item.add_marker("feature")


@pytest.fixture(scope="session")
def book():
    return load_book()


@pytest.fixture
def rulebook():
    """Runs the command in this process. A traceback fails the test."""
    return lambda *args: CliRunner().invoke(
        main, [str(arg) for arg in args], catch_exceptions=False
    )
