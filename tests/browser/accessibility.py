"""axe-core and a check for sideways scrolling, on the page as it stands."""

from tests.support import DESKTOP, PHONE, ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
NARROWEST = {"width": 320, "height": 640}
EVERY_VIEW = [(size, scheme) for size in (PHONE, DESKTOP) for scheme in ("light", "dark")]
PHONE_ONLY = EVERY_VIEW[:1]

# A tool hears of a new width, and redraws its columns, only with the next frame.
REDRAWN = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
RUN_AXE = """async (only) => {
  const options = { resultTypes: ["violations"], preload: false, ...(only && { runOnly: only }) };
  const { violations } = await axe.run(options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`));
}"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def faults(page, views=EVERY_VIEW):
    """What is wrong in each view. The page is not reloaded, so an open tool stays open."""
    original, found = page.viewport_size, []
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    for size, scheme in views:
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        page.evaluate(REDRAWN)
        # Nothing but colour differs in the dark.
        only = ["color-contrast", "link-in-text-block"] if scheme == "dark" else None
        found += [f"{size['width']} px, {scheme}: {text}" for text in page.evaluate(RUN_AXE, only)]
    page.set_viewport_size(NARROWEST)
    page.evaluate(REDRAWN)
    if (overflow := page.evaluate(OVERFLOW)) > 0:
        found.append(f"scrolls sideways by {overflow} px at {NARROWEST['width']} px")
    page.set_viewport_size(original)
    page.emulate_media(color_scheme="null")
    return found


def assert_accessible(page, views=EVERY_VIEW):
    found = faults(page, views)
    assert not found, "\n".join([page.url, *found])
