"""`make bench`: every speed and size figure beside its baseline, as a Markdown table."""

import os
import sys
import tempfile
from pathlib import Path

from tests.bench import builds, chains, library, live, pages, relay, relevance, response
from tests.bench.sites import Sites

MEASURES = {
    "weight": pages.weight,
    "lighthouse": pages.lighthouse,
    "library": library.installed,
    "response": response.response,
    "first-result": response.first_result,
    "search": relevance.unseen,
    "build": builds.build,
    "reload": builds.reload,
    "scale": builds.scale,
    "chains": chains.chains,
    "roll": builds.roll,
    "crossing": live.crossing,
    "joining": live.joining,
    "unseated": live.unseated,
    "relay": relay.load,
}

with tempfile.TemporaryDirectory() as folder:
    os.environ["RULEBOOK_CACHE"] = f"{folder}/cache"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sites = Sites(Path(folder))
    rows = [row for name in sys.argv[1:] or MEASURES for row in MEASURES[name](sites)]

print("\n| Measure | Ours | Baseline | Target |\n|---|---|---|---|")
for row in rows:
    print(f"| {' | '.join(row)} |")
