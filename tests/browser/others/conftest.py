"""WebKit and Firefox, through Selenium, as Playwright drives only its own builds of them."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.remote.file_detector import UselessFileDetector

from tests.browser.others.visitor import Visitor
from tests.support import ROOT, QuietHandler, free_port, serving, wait_for


@contextmanager
def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    # It ends a busy service worker after the sum of these, which is otherwise a minute.
    for name in ("idle_timeout", "idle_extended_timeout"):
        options.set_preference(f"dom.serviceWorkers.{name}", 4000)
    # A downloaded PDF would open in a new tab, and hide the page under test.
    options.set_preference("pdfjs.disabled", True)
    program = shutil.which("geckodriver") or str(ROOT / "build/geckodriver/bin/geckodriver")
    with webdriver.Firefox(options, webdriver.FirefoxService(program, env=environment)) as driver:
        yield driver


@contextmanager
def webkit(environment):
    """It has no headless mode, so it gets a screen and a message bus of its own."""
    options, port = webdriver.WebKitGTKOptions(), free_port()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    address = f"http://127.0.0.1:{port}"
    session = ["xvfb-run", "-a", "dbus-launch", "--exit-with-x11"]
    server = subprocess.Popen(
        [*session, "WebKitWebDriver", f"--port={port}"], env=environment, start_new_session=True
    )
    try:
        wait_for(f"{address}/status")
        with webdriver.Remote(
            address, options=options, file_detector=UselessFileDetector()
        ) as driver:
            yield driver
    finally:
        os.killpg(server.pid, signal.SIGTERM)
        server.wait(60)


@pytest.fixture(scope="session", params=[webkit, firefox])
def driver(request, tmp_path_factory):
    with request.param(os.environ | {"HOME": str(tmp_path_factory.mktemp("home"))}) as started:
        started.set_window_size(500, 900)
        yield started


@pytest.fixture
def new_visitor(driver, records_site, request):
    """Each has a server of its own, whose port gives it empty storage. A page error fails."""
    visitors = []

    def start(offline_copy=False):
        class Wifi(QuietHandler):
            def do_GET(self):
                if not visitor.online:
                    self.close_connection = True
                elif self.path.endswith("/sw.js") and not offline_copy:
                    self.send_error(404)
                else:
                    super().do_GET()

        server = serving(records_site, Wifi)
        visitor = Visitor(driver, server.__enter__())
        request.addfinalizer(lambda: server.__exit__(None, None, None))
        visitors.append(visitor)
        return visitor

    yield start
    errors = visitors[0].errors()
    driver.get("about:blank")
    assert errors == []


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()


@pytest.fixture
def seat_visitor(driver, new_wifi):
    """A visitor to the live table's laptop, which can be cut off by its `wifi`."""
    wifi = new_wifi()
    visitor = Visitor(driver, f"http://127.0.0.1:{wifi.port}/")
    visitor.wifi = wifi
    yield visitor
    errors = visitor.errors()
    driver.get("about:blank")
    assert errors == []
