from contextlib import ExitStack

import pytest

from tests.browser.fixtures import WIFI_HOST
from tests.browser.live.network import Laptop, Wifi


@pytest.fixture
def laptop(site):
    started = Laptop(site)
    yield started
    started.stop()


@pytest.fixture
def new_wifi(laptop):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(Wifi(laptop))


@pytest.fixture
def new_phone(new_wifi, new_context):
    """A device on plain HTTP, with its own storage. `phone.wifi.working = False` cuts it off."""

    def start(host=WIFI_HOST, **options):
        wifi = new_wifi()
        page = new_context(base_url=f"http://{host}:{wifi.port}/", **options).new_page()
        page.wifi = wifi
        return page

    return start


@pytest.fixture
def gm(new_phone):
    """The device that runs the relay, and so reaches the site on its loopback address."""
    return new_phone("127.0.0.1")
