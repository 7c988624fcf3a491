"""How often each search has the wanted rule in its first three results, on unseen queries."""

import csv
import json

from playwright.sync_api import sync_playwright

from tests.support import SAMPLES, launch_chromium, serving

# Stock Material heads each page's group with the page itself; its sections follow.
STOCK = ".md-search-result__link:visible", ".md-search-result__meta:has-text('matching')"
OURS = "[role=option]", ".search [role=status]:text-matches('result|Nothing')"


def held_out(sites):
    with (SAMPLES / "queries/held-out.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    entries = json.loads((sites.ours / "search/rules.json").read_text(encoding="utf-8"))["entries"]
    urls = {entry["id"]: entry["url"] for entry in entries}
    wanted = [[urls[item] for item in row["any of these"].split()] for row in rows]
    ours = first_three(sites.ours, rows, *OURS)
    stock = first_three(sites.stock, rows, *STOCK)

    def hits(results, part):
        return [
            any(part(url) in map(part, found) for url in right)
            for found, right in zip(results, wanted, strict=True)
        ]

    def count(results, part):
        return f"{sum(hits(results, part))} of {len(rows)}"

    for row, found, hit in zip(rows, ours, hits(ours, str), strict=True):
        if not hit:
            print(f"Search missed {row['query']!r}, giving {found}")
    yield "Search: the rule's own anchor", count(ours, str), f"{count(stock, str)}, stock", "90%"
    yield "Search: at least its page", count(ours, page_of), f"{count(stock, page_of)}, stock", ""


def page_of(url):
    return url.partition("#")[0]


def first_three(site, rows, result, finished):
    results = []
    with serving(site) as root, sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(service_workers="block")
        for row in rows:
            query = page.evaluate("encodeURIComponent", row["query"])
            page.goto(f"{root}{row['asked from']}/?q={query}", wait_until="networkidle")
            page.locator(finished).wait_for(state="attached")
            page.wait_for_timeout(300)
            links = page.locator(result).evaluate_all(
                "links => links.slice(0, 3).map((link) => link.origin + link.pathname + link.hash)"
            )
            results.append([link.removeprefix(root) for link in links])
    return results
