"""Installed outside the checkout, `rulebook build` makes the whole site."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*command, **options):
    subprocess.run(command, check=True, **{"env": CLEAN} | options)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a new git repository: no bundle, no node_modules."""
    folder = tmp_path_factory.mktemp("repository")
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    run(*git, "init", "--quiet")
    run(*git, "add", ".")
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--message", "Copy the working tree")
    return folder


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """The programs of a new virtual environment."""
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder)
    return folder / "bin"


def wheel(repository, folder):
    run(sys.executable, "-m", "build", "--outdir", folder, repository, stdout=subprocess.DEVNULL)
    return next(folder.glob("*.whl"))


def git_url(repository, folder):
    return f"git+{repository.as_uri()}"


def names(site):
    return {file.relative_to(site) for file in site.rglob("*")}


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_builds_the_site(source, repository, scripts, full_site, tmp_path):
    pip = [scripts / "pip", "--quiet", "--disable-pip-version-check"]
    run(*pip, "uninstall", "--yes", "dread-and-daring")
    run(*pip, "install", "-c", ROOT / "constraints.txt", source(repository, tmp_path / "dist"))

    # With only its own programs on the path, there is no Node and no pytest to lean on.
    alone = {"cwd": tmp_path, "env": CLEAN | {"PATH": str(scripts)}}
    run(scripts / "rulebook", "check", **alone)
    run(scripts / "rulebook", "build", **alone)
    assert names(tmp_path / "site") == names(full_site)
    record = tmp_path / "site/print/eldritch-world-detective-a4.pdf"
    assert record.read_bytes().startswith(b"%PDF")
