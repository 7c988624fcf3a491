"""Every tool by keyboard alone. It is over plain HTTP too, where some browser features are gone."""

import pytest
from playwright.sync_api import expect

from tests.support import swept

TOOLS = ["eldritch-world/dice/", "achtung-cthulhu/gm/", "tables/custom/"]
SWEPT = [
    "eldritch-world/moves/",
    "eldritch-world/gm/",
    "eldritch-world/characters/",
    "eldritch-world/characters/#ready=hester-voss",
    "eldritch-world/generators/mystery/",
    "achtung-cthulhu/dice/",
    "achtung-cthulhu/characters/",
    "achtung-cthulhu/characters/#ready=hester-oakshott",
    "achtung-cthulhu/tables/cost-of-war/",
]
PRESSES = 30
LEAVE_THE_TOOL = ("Print", "All characters", "All campaigns")

# The name of the control with the focus, if it is one of a tool's and Space works it.
FOCUSED = """() => {
  const control = document.activeElement;
  const pressable = "button, summary, [type=checkbox], [type=radio]";
  if (!control.closest("[data-tool]")) return null;
  if (!control.matches(pressable)) return "";
  return control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
}"""
HAS_FOCUS = "() => document.activeElement.matches(':not(body, :disabled, [hidden] *)')"
SETTLE = "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20)))"


def press_each_control(page):
    """Tabs through the page's tools, and presses each control that it has not met before."""
    pressed = []
    page.locator("[data-tool] :is(button, summary, input, textarea):visible").first.focus()
    while len(pressed) < PRESSES and (name := page.evaluate(FOCUSED)) is not None:
        if name not in ("", *LEAVE_THE_TOOL, *pressed):
            pressed.append(name)
            page.keyboard.press("Space")
            page.evaluate(SETTLE)
            page.wait_for_function("!document.querySelector('[aria-busy=true]')")
            page.wait_for_function(HAS_FOCUS, timeout=3000)
        else:
            page.keyboard.press("Tab")
    return pressed


@pytest.mark.parametrize("address", TOOLS + swept(*SWEPT))
def test_the_focus_is_never_lost(wifi_phone, address):
    wifi_phone.goto(address, wait_until="networkidle")
    assert not wifi_phone.evaluate("isSecureContext")
    if address == "tables/custom/":
        wifi_phone.locator("textarea").fill("1-3 Dust\n4-6 Wet")
    pressed = press_each_control(wifi_phone)
    assert len(pressed) > 5


def test_a_stepper_announces_its_value(page):
    page.goto("achtung-cthulhu/dice/")
    page.get_by_role("button", name="Raise Bought d20s").press("Enter")
    expect(page.locator("[aria-live].said")).to_have_text("1")
