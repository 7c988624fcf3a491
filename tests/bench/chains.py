"""Tables that lead to tables, in the shapes that could cost more than their size."""

import time

import yaml

from rulebook.load.book import load_book
from rulebook.load.tree import LAST_READ
from rulebook.model.problem import ProblemsFound
from tests.bench.builds import run
from tests.support import RULEBOOK, write_pack

SIZES = 600, 2400
SHAPES = {
    "chain": lambda number, size: range(number + 1, size)[:1],
    "fan": lambda number, size: range(1, size) if number == 0 else [],
    "lattice": lambda number, size: range(number + 1, size)[:3],
    "cycle": lambda number, size: [(number + 1) % size, 0],
}


def linked_pack(folder, shape, size):
    def table(number):
        rows = [{"name": "On", "then": f"link-{each}"} for each in SHAPES[shape](number, size)]
        return {"name": f"Link {number}", "rows": [*rows, {"name": "Stop"}, {"name": "Wait"}]}

    text = yaml.safe_dump({"tables": list(map(table, range(size)))})
    return write_pack(folder / f"{shape}-{size}", {"tables.yml": text})


def load_time(pack):
    LAST_READ.clear()
    start = time.process_time()
    try:
        load_book(packs=[pack], house=False)
    except ProblemsFound as found:
        assert all("cycle" in problem.message for problem in found.problems)
    return time.process_time() - start


def chains(sites):
    def row(name, small, large):
        baseline = f"{small:.2f} s, {SIZES[0]} of them"
        return name, f"{large:.2f} s ({large / small:.1f}×)", baseline, "5×"

    for shape in SHAPES:
        packs = [linked_pack(sites.folder, shape, size) for size in SIZES]
        times = (min(load_time(pack) for _ in range(3)) for pack in packs)
        yield row(f"Loading a {shape} of {SIZES[1]:,} tables (CPU)", *times)
    packs = [linked_pack(sites.folder, "chain", size) for size in SIZES]
    for command in (["check"], ["build", "--no-pdf", "--out", sites.folder / "timed"]):
        times = (run([*RULEBOOK, *command, "--pack", pack])[0] for pack in packs)
        yield row(f"`{command[0]}` with that chain (one run)", *times)
