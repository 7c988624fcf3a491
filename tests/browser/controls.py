"""Working the controls that every sheet and desk shares."""

from playwright.sync_api import expect


def choose(place, name):
    place.get_by_role("radio", name=name, exact=True).click()


def unfold(page, words):
    page.locator("summary:visible", has_text=words).click()


def enter(page, label, number):
    page.get_by_role("spinbutton", name=label, exact=True).fill(str(number))


def expect_shown(page, words):
    expect(page.get_by_text(words).locator("visible=true").first).to_be_visible()


def expect_uncovered(control):
    """Waits until a thumb could reach it without scrolling, clear of every bar."""
    control.page.wait_for_function(
        """(control) => {
            const { x, y, width, height } = control.getBoundingClientRect();
            return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }""",
        arg=control.element_handle(),
    )
