"""How long the commands take. Each figure is a median of whole processes, run in turn."""

import os
import subprocess
import sys
import time
from statistics import median

import yaml

from rulebook.load.book import load_book
from rulebook.render.site import render_site
from tests.bench.sites import MKDOCS
from tests.support import ROOT, RULEBOOK, copy_book, edit, live_server, wait_for, write_pack


def run(command):
    """Seconds, and peak megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def medians(commands, rounds):
    times = [[run(command)[0] for command in commands] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]


def compared(name, ours, baseline, what, target):
    return name, f"{ours:.2f} s ({ours / baseline:.2f}×)", f"{baseline:.2f} s, {what}", target


def build(sites):
    full = [*RULEBOOK, "build", "--out", sites.folder / "timed"]
    stock = [*MKDOCS, "build", "--config-file", sites.stock_project / "mkdocs.yml"]
    first, _ = run(full)
    quick, again, theirs = medians([[*full, "--no-pdf"], full, stock], 5)
    yield compared("`build --no-pdf`", quick, theirs, "stock Material", "2×")
    yield compared("`build`, nothing changed", again, quick, "`--no-pdf`", "1.3×")
    yield "`build`, empty cache (one run)", f"{first:.0f} s", "", ""


def reload(sites):
    def time_edits(command, file, word):
        times = []
        with live_server(*command) as address:
            for number in range(5):
                time.sleep(2)
                start = time.perf_counter()
                edit(file, word, f"{word} edit{number}")
                wait_for(f"{address}eldritch-world/professions/detective/", f"edit{number}")
                times.append(time.perf_counter() - start)
        return median(times)

    book, stock, word = copy_book(sites.folder / "edited"), sites.stock_project, "People pay you"
    ours = time_edits(
        [*RULEBOOK, "serve", "--book", book, "--port={port}"],
        book / "data/eldritch-world/detective.yml",
        word,
    )
    theirs = time_edits(
        [*MKDOCS, "serve", "--config-file", stock / "mkdocs.yml", "--dev-addr=127.0.0.1:{port}"],
        stock / "docs/eldritch-world/professions/detective.md",
        word,
    )
    yield compared("A saved YAML edit until served", ours, theirs, "stock Material", "0.5×")


def scale(sites):
    quick = [*RULEBOOK, "build", "--no-pdf", "--out", sites.folder / "timed"]
    packs, growth = tenfold_packs(sites.folder / "packs")
    large = [*quick, *(f"--pack={pack}" for pack in packs)]
    [base], (seconds, megabytes) = medians([quick], 3), run(large)
    name = f"{growth:.1f} times the Markdown, from packs (one run)"
    yield compared(name, seconds, base, "`--no-pdf`", "11×")
    yield "Its peak memory", f"{megabytes:.0f} MB", "", "1 GB"


def tenfold_packs(folder):
    """Renamed copies of the house packs, until the rendered Markdown is ten times as long."""

    def length(packs):
        files = render_site(load_book(packs=packs)).files
        return sum(len(text) for name, text in files.items() if name.endswith(".md"))

    def copy(number):
        for house in ROOT.glob("data/*/house"):
            files = {
                f"{index}.yml": yaml.safe_dump(renamed(file, number))
                for index, file in enumerate(house.rglob("*.yml"))
                if not {"pack.yml", "characters", "adventures"} & set(file.relative_to(house).parts)
            }
            game = house.parent.name
            yield write_pack(folder / f"{game}-{number}", files, game, f"Copy {number}")

    base, packs = length([]), list(copy(0))
    for number in range(1, 9 * base // (length(packs) - base) + 1):
        packs += copy(number)
    return packs, length(packs) / base


def renamed(file, number):
    collections = yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)
    for items in collections.values():
        for item in items:
            item["name"] += f" {number}"
            item.pop("id", None)
            # A copied Move would otherwise join the original's owner as well.
            item.pop("monster", None)
    return collections


def roll(sites):
    rolls = ["table cost-of-war", "move flee", "test --attribute 8 --skill 3", "stress 4"]
    bare = [sys.executable, "-c", "import yaml, pydantic, click"]
    baseline, *times = medians([bare, *([*RULEBOOK, "roll", *it.split()] for it in rolls)], 21)
    for words, seconds in zip(rolls, times, strict=True):
        yield compared(f"`roll {words.split()[0]}`", seconds, baseline, "the bare imports", "3×")
