"""The built sites that tests share. Each is built once a run, whichever worker asks first."""

import subprocess

import pytest
from filelock import FileLock

from tests.print.records_only import RULEBOOK_RECORDS_ONLY
from tests.render.long_pack import write_long_packs
from tests.render.markup_pack import write_markup_pack
from tests.support import ROOT, RULEBOOK


@pytest.fixture(scope="session")
def shared_build(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    run = own if worker_id == "master" else own.parent

    def build(name, *options, command=RULEBOOK):
        out = run / name / "book"
        with FileLock(run / f"{name}.lock"):
            if not (out / "sw.js").exists():
                call = [*command, "build", "--out", out, *options]
                subprocess.run(call, cwd=ROOT, check=True, timeout=1800)
        return out

    return build


@pytest.fixture(scope="session")
def site(shared_build):
    """Without PDFs."""
    return shared_build("site", "--no-pdf")


@pytest.fixture(scope="session")
def records_site(shared_build):
    """With the character records, and none of the slower PDFs."""
    return shared_build("records", command=RULEBOOK_RECORDS_ONLY)


@pytest.fixture(scope="session")
def full_site(shared_build):
    """With every PDF."""
    return shared_build("full")


@pytest.fixture(scope="session")
def pack_site(shared_build, tmp_path_factory):
    """Without house content, and with the packs in each game's folder of tests."""
    packs = [*ROOT.glob("tests/games/*/pack"), write_markup_pack(tmp_path_factory.mktemp("pack"))]
    packs += ROOT.glob("tests/games/*/full-book")
    packs += write_long_packs(tmp_path_factory.mktemp("long"))
    return shared_build("packs", "--no-pdf", "--no-house", *(f"--pack={each}" for each in packs))
