from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible


def test_the_first_phone_screen_leads_to_each_games_adventure(page, book):
    page.set_viewport_size({"width": 360, "height": 640})
    for game in book.games.values():
        page.goto("")
        tonight = page.get_by_role("link", name=f"Play tonight: {game.about.name}")
        rules = page.get_by_role("link", name=game.about.name, exact=True)
        expect(rules).to_have_attribute("href", f"{game.id}/")
        dock = page.get_by_role("navigation", name="Shortcuts").bounding_box()["y"]
        for control in (tonight, rules, page.get_by_role("button", name="Find a rule")):
            box = control.bounding_box()
            assert box["height"] >= 44
            assert box["y"] + box["height"] <= dock
        assert_accessible(page)
        tonight.click()
        adventure = next(iter(game.adventures.values()))
        expect(page.get_by_role("heading", level=1)).to_have_text(adventure.name)
