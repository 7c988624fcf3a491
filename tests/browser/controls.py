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


def open_menu(page):
    closed = page.locator(".tool-menu:not([open]) > summary")
    page.locator(".tool-menu").wait_for()
    if closed.count():
        closed.click()


def give_faces(place, *faces):
    """Taps each real die's face, on the pad that is showing."""
    for face in faces:
        place.locator(".faces:visible").get_by_role("button", name=str(face), exact=True).click()


def double_tap(control):
    """Two quick taps on one spot, whatever the first puts there."""
    control.click(trial=True)
    box = control.bounding_box()
    control.page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
