"""What Actors and Keepers do with their thumbs."""

import re

from playwright.sync_api import expect

from tests.browser.saving.steps import CHARACTERS, tap
from tests.games.eldritch_world.browser import rolling
from tests.support import SAMPLES


def open_sample(page, name):
    page.goto(CHARACTERS)
    page.get_by_label("Import").set_input_files(SAMPLES / "characters" / name)


def open_step(page, name):
    page.get_by_role("button", name=re.compile(f"^{name} "), expanded=False).click()


def open_move(page, name):
    page.locator(".investigator").wait_for()
    if (back := page.get_by_role("button", name="All Moves")).is_visible():
        back.click()
    page.locator(".play-tiles").get_by_role("button", name=re.compile(f"^{name} ")).click()


def throw(page, move, faces):
    open_move(page, move)
    rolling.throw(page, faces)


def adjust(page, verb, amount, track):
    toggle = page.get_by_role("button", name=re.compile(f"^{track} "))
    toggle.click()
    page.get_by_label(f"Amount of {track}").fill(str(amount))
    tap(page, f"{verb} {amount} {track}")
    toggle.click()


def expect_vitals(page, health, sanity):
    expect(page.locator(".vitals__track")).to_have_text([f"Health {health}", f"Sanity {sanity}"])


def expect_dread(page, dread):
    expect(page.locator(".pool > p")).to_have_text(f"Dread {dread}")


def expect_offer(page, threat, terror, cost):
    shown = page.locator(".keeper__offer")
    expect(shown).to_have_text(f"Threat {threat}, Terror {terror}, cost {cost}")


def expect_told(page, threat, terror):
    shown = page.get_by_role("region", name="The fight")
    expect(shown).to_contain_text(f"Tell the table: Threat {threat}, Terror {terror}.")


def add_enemy(page, label):
    page.get_by_label("Add an enemy").select_option(label=label)


def wound(page, amount):
    page.get_by_label("Amount of Wounds").fill(str(amount))
    tap(page, f"Add {amount} Wounds")
