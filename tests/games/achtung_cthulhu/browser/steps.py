"""What players and GMs do with their thumbs."""

import re

from playwright.sync_api import expect

from tests.browser.controls import choose, enter, give_faces
from tests.browser.live.steps import invitation
from tests.browser.saving.steps import tap
from tests.support import SAMPLES

AGENTS, DESK = "achtung-cthulhu/characters/", "achtung-cthulhu/gm/"
# Ids are drawn from the same source, but as text. Only one used as a number takes a face.
LOAD_DICE = """(faces) => {
  const fair = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array && faces.length)) return fair(array);
    let face;
    const [draw] = fair(array);
    return [{ valueOf: () => (face ??= faces.shift()) - 1, toString: () => draw.toString(36) }];
  };
}"""
PISTOL, RIFLE = [3, 19, 2, 2, 1, 3], [4, 19, 2, 1, 3, 6]
# A tap on a label is passed on to its control, so presses are counted, not clicks.
COUNT_INPUTS = """() => {
  window.inputs = 0;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => inputs++, true);
}"""


def press(place, start):
    """Taps the button whose name starts so."""
    place.get_by_role("button", name=re.compile(f"^{re.escape(start)}")).first.click()


def tick(place, name):
    place.get_by_role("checkbox", name=name, exact=True).click()


def rate(page, **ratings):
    for name, rating in ratings.items():
        choose(page.get_by_role("group", name=name, exact=True), str(rating))


def throw(place, faces, heading="Use real dice"):
    """Taps the faces of real dice, given as `"3 10"`."""
    fold = place.locator(".real-dice:visible", has_text=heading).first
    if fold.get_attribute("open") is None:
        fold.locator("summary").click()
    give_faces(fold, *faces.split())


def add(page, noun, text):
    page.get_by_role("textbox", name=f"New {noun}").fill(text)
    tap(page, f"Add {noun}")


def open_sample(page, name):
    page.goto(AGENTS)
    page.get_by_label("Import").set_input_files(SAMPLES / "characters" / name)


def describe_hit(place, stress, effects=0, kind="Physical"):
    choose(place.get_by_role("group", name="Take a hit"), kind)
    enter(place, "Stress rolled", stress)
    enter(place, "Effects rolled", effects)


def take_hit(place, stress, kind="Physical"):
    describe_hit(place, stress, kind=kind)
    tap(place, "Take the hit")


def expect_agent(page, stress, injuries, fortune, ammo):
    figures = [f"Stress {stress}", f"Injuries {injuries}/3", f"Fortune {fortune}", f"Ammo {ammo}"]
    expect(page.locator(".agent-bar > p:has(strong)")).to_have_text(figures)


def expect_pools(page, momentum, threat):
    expect(page.locator(".gm-bar strong")).to_have_text([str(momentum), str(threat)])


def figure(page, name):
    return page.get_by_role("region", name=name, exact=True)


def open_figure(page, name, part=None):
    """Gives its panel, which on a phone takes the place of the list."""
    figure(page, name).locator("[data-figure]").click()
    opened = figure(page, f"Open: {name}")
    if part:
        choose(opened, part)
    return opened


def close_figure(page):
    tap(page, "Everyone in the scene")


def start_fight(page, sentries):
    """Four agents, and 8 Threat."""
    page.goto(DESK)
    press(page, "Start with 8")
    page.get_by_label("Foe", exact=True).select_option("garrison-sentry")
    enter(page, "How many", sentries)
    tap(page, "Place in the scene")


def open_adventure_at_the_square(gm):
    """With four players' sentries and 9 Threat. Gives the invitation to its table."""
    gm.goto("achtung-cthulhu/adventures/the-spare-hour/")
    gm.get_by_role("link", name="Put it on the desk").click()
    expect(gm.locator(".tool-head h2")).to_have_text("The Spare Hour")
    press(gm, "Start with 8")
    gm.get_by_role("checkbox", name="Smoke still rises").check()
    tap(gm, "Go to The Square")
    choose(gm, "Fight")
    return invitation(gm)
