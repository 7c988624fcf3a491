import json

from playwright.sync_api import expect

from tests.browser.controls import open_menu

CHARACTERS, DESK = "eldritch-world/characters/", "eldritch-world/gm/"
OPEN = """const database = await new Promise((done) => {
  indexedDB.open("dread-and-daring").onsuccess = (event) => done(event.target.result);
});
const transaction = database.transaction("records", "readwrite");
const store = transaction.objectStore("records");"""
PUT = f"""async (records) => {{ {OPEN}
  for (const [key, value] of Object.entries(records)) store.put(value, key);
  await new Promise((done) => {{ transaction.oncomplete = done; }});
}}"""
PLANT = """async ([{ name, version, store, records }, journal]) => {
  Object.assign(localStorage, journal);
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    const made = opening.result.createObjectStore(store);
    for (const [key, value] of Object.entries(records)) made.put(value, key);
  };
  await new Promise((done) => { opening.onsuccess = done; });
  opening.result.close();
}"""


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def surprise(page):
    page.goto(CHARACTERS)
    tap(page, "Surprise me")
    expect_value(page, 20)


def expect_value(page, value):
    expect(page.locator(".track__value strong")).to_have_text(str(value))


def lose(page, amount, track="Sanity"):
    page.get_by_label(f"Amount of {track}").fill(str(amount))
    tap(page, f"Lose {amount} {track}")


def add_item(page, name):
    page.get_by_label("New item").fill(name)
    tap(page, "Add item")


def choose(page, content, label="Import"):
    buffer = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": "chosen.txt", "mimeType": "text/plain", "buffer": buffer}
    page.get_by_label(label).set_input_files(file)


def from_menu(page, name):
    open_menu(page)
    tap(page, name)


def show(page, view):
    open_menu(page)
    page.get_by_role("radio", name=view, exact=True).click()


def downloaded(page, button):
    """Opens the menu if the button is in it."""
    wanted = page.get_by_role("button", name=button, exact=True, include_hidden=True)
    in_menu = wanted.evaluate("(button) => button.closest('.tool-menu') !== null")
    with page.expect_download() as download:
        (from_menu if in_menu else tap)(page, button)
    page.keyboard.press("Escape")
    return json.loads(download.value.path().read_bytes())


def saved_names(page):
    return page.locator("a[href^='#sheet'] strong")


def second_tab(page):
    expect_all_saved(page)
    other = page.context.new_page()
    other.goto(page.url)
    return other


def expect_all_saved(page):
    page.wait_for_function("!Object.keys(localStorage).some((key) => key.includes('journal'))")
