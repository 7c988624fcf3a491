"""A person's steps, in Selenium."""

import base64

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PASSING = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
# WebDriver has no word for downloads or page errors, so the page keeps them for us.
WATCH = """
const make = URL.createObjectURL;
URL.createObjectURL = (blob) => {
  const reader = new FileReader();
  reader.onload = () => { window.lastFile = reader.result.split(",")[1]; };
  reader.readAsDataURL(blob);
  return make(blob);
};
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""
NAMED = """
const [selector, name] = arguments;
const names = (it) => [it.ariaLabel, it.title, it.labels?.[0]?.textContent, it.textContent];
return [...document.querySelectorAll(selector)].find((it) => it.getClientRects().length &&
  names(it).some((each) => each?.trim().startsWith(name)));
"""
TEXT = "return [...document.querySelectorAll(arguments[0])].map((it) => it.innerText).join(' ')"


class Visitor:
    def __init__(self, driver, url):
        self.driver, self.url, self.online = driver, url, True
        self.run = driver.execute_script
        self._errors = []

    def until(self, condition, wanted, seconds=30):
        wait = WebDriverWait(self.driver, seconds, 0.05, PASSING)
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(f"No {wanted} in:\n{self.run(TEXT, 'body')}") from None

    def errors(self):
        self._errors += self.run("return window.errors?.splice(0) ?? []")
        return self._errors

    def open(self, path):
        self.errors()
        self.driver.get(self.url + path)
        self.run(WATCH)

    def reload(self):
        self.errors()
        self.driver.refresh()
        self.run(WATCH)

    def find(self, selector, name=""):
        """The first that is drawn, and whose label or words start so."""
        return self.until(lambda: self.run(NAMED, selector, name), f"{selector} '{name}'")

    def tap(self, name, selector="button, a, summary, input"):
        def click():
            control = self.find(selector, name)
            self.run("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", control)
            control.click()
            return True

        self.until(click, f"'{name}' in reach")

    def type(self, label, *keys):
        """In turn, as Firefox runs none of the page's promises within one sending."""
        for each in keys:
            self.find("input, textarea", label).send_keys(each)

    def choose_file(self, file, label="Import"):
        self.until(
            lambda: self.driver.find_elements(By.CSS_SELECTOR, "[type=file]"), "a file field"
        )
        self.find("[type=file]", label).send_keys(str(file))

    def sees(self, words, selector="body", seconds=30):
        def shown():
            text = self.run(TEXT, selector) or ""  # Firefox gives nothing between two pages.
            return words.casefold() in " ".join(text.casefold().split())

        self.until(shown, f"'{words}' in {selector}", seconds)

    def downloaded(self):
        return base64.b64decode(
            self.until(lambda: self.run("return window.lastFile"), "a download")
        )
