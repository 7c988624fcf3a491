"""The Download PDF button by itself, on a page of the built site."""

import subprocess

import pytest
from playwright.sync_api import expect

from tests.print import reading
from tests.support import ROOT

MOUNT = """
import { h, render } from "preact";
import { gameData } from "./store/site";
import { DownloadPdf } from "./ui/DownloadPdf";
const character = { name: "Błażej 李", profession: "detective", skills: { wits: 2 } };
const game = await gameData("eldritch-world");
document.querySelector("main").replaceChildren();
render(h(DownloadPdf, { game, character }), document.querySelector("main"));
"""


@pytest.fixture
def mount(new_context, tmp_path):
    options = ["--bundle", "--splitting", "--format=esm", "--chunk-names=stdin-[name]-[hash]"]
    esbuild = [ROOT / "node_modules/.bin/esbuild", *options, "--jsx=automatic"]
    esbuild += ["--jsx-import-source=preact", "--log-level=error", f"--outdir={tmp_path}"]
    subprocess.run(esbuild, input=MOUNT.encode(), cwd=ROOT / "generators/browser", check=True)

    def from_bundle(route):
        route.fulfill(path=tmp_path / route.request.url.rpartition("/")[2])

    def open_page(address, **options):
        page = new_context(**options).new_page()
        page.route("**/assets/built/stdin*", from_bundle)
        page.goto(f"{address}print/")
        page.add_script_tag(url=f"{address}assets/built/stdin.js", type="module")
        return page, page.get_by_role("button", name="Download PDF")

    return open_page


def test_it_fills_the_record_and_recovers_from_a_lost_connection(mount, full_url):
    page, button = mount(full_url, locale="en-US")
    expect(page.get_by_label("Letter")).to_be_checked()
    page.route("**/*.pdf", lambda route: route.abort())
    button.click()
    expect(page.locator("main [role=alert]")).to_contain_text("Check your connection")
    page.unroute("**/*.pdf")
    page.get_by_label("A4").check()
    with page.expect_download() as download:
        button.click()
    assert download.value.suggested_filename == "blazej-a4.pdf"
    values = reading.values(download.value.path().read_bytes())
    assert (values["name"], values["max-sanity"]) == ("Błażej 李", "22")
    expect(page.locator("main [role=alert]")).to_contain_text("lacks 李")


def test_it_says_when_the_site_has_no_pdfs(mount, url):
    page, button = mount(url)
    button.click()
    expect(page.locator("main [role=alert]")).to_contain_text("built without its PDFs")
