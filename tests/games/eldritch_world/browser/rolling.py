"""Steps in the Move roller, wherever it is."""

from tests.browser.controls import give_faces, unfold


def throw(page, faces):
    """Real dice, such as "3 4". Their pad stays open from one roll to the next."""
    pad = page.locator(".real-dice", has_text="Use real dice")
    if pad.get_attribute("open") is None:
        unfold(page, "Use real dice")
    give_faces(pad, *faces.split())


def give(page, figure, number):
    """What the Keeper says of the enemy."""
    group = roller(page).get_by_role("group", name=f"{figure}: ask the Keeper")
    group.get_by_role("radio", name=str(number), exact=True).click()


def roller(page):
    return page.locator(".move-roller")


def verdict(page):
    return roller(page).get_by_role("status")
