"""Getting a group to a live table, in any game."""

import re

from playwright.sync_api import expect

GAME = "eldritch-world"
"""For what is the same in every game."""


def new_campaign(gm, game, name="Tuesdays"):
    gm.goto(f"{game}/gm/#campaigns")
    gm.get_by_role("button", name="New campaign").click()
    gm.get_by_label("Campaign name").fill(name)
    gm.keyboard.press("Enter")
    expect(gm.get_by_role("heading", name=name)).to_be_visible()


def table_panel(page):
    """Opens the live table's panel on a desk or a seated sheet, and gives it."""
    toggle = page.locator(".live__button, .live__glance")
    if toggle.get_attribute("aria-expanded") == "false":
        toggle.click()
    return page.get_by_role("region", name="Live table")


def hide_panel(page):
    page.locator(".live__button, .live__glance").and_(page.locator("[aria-expanded=true]")).click()


def invitation(gm):
    """Opens the table if need be. Gives the link from the site's root, as each phone has a port."""
    link = table_panel(gm).get_by_label("Invitation link").input_value()
    hide_panel(gm)
    return re.search(r"[\w-]+/table/#.*", link)[0]


def offer(phone, name):
    seating = phone.get_by_role("region", name="Choose your character")
    return seating.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first


def sit(phone, link, name):
    """Takes any character that is offered, by the start of its name."""
    phone.goto(link)
    offer(phone, name).click()
    expect_seated(phone)
    return phone


def sit_ready(phone, link):
    """Takes the first ready character that is free, and notes its name as `phone.plays`."""
    phone.goto(link)
    phone.plays = phone.get_by_label("Ready to play").locator("strong").first.inner_text()
    offer(phone, phone.plays).click()
    expect_seated(phone)
    return phone


def expect_seated(phone):
    expect(phone.locator(".live__glance[data-standing=live] strong").first).to_be_visible()


def expect_glance(phone, words):
    """The pools that are pinned on a seated sheet: "Dread 3"."""
    expect(phone.locator(".live__glance")).to_contain_text(re.compile(rf"{words}\b"))


def expect_headline(phone, words):
    """The line beneath them: the latest of the feed, or "Cut off · 1 pending"."""
    expect(phone.locator(".tool-head__title > p")).to_contain_text(words)


def sit_visitor(visitor, link, name):
    """As `sit`, in WebKit or Firefox."""
    visitor.open(link)
    visitor.tap(name, ".live__seating button")
    visitor.find(".live__glance[data-standing=live] strong")
