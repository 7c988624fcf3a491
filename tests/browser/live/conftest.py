import pytest

from tests.browser.live.steps import GAME, invitation, new_campaign, sit_ready


@pytest.fixture
def link(gm):
    new_campaign(gm, GAME)
    return invitation(gm)


@pytest.fixture
def phone(new_phone, link):
    """It is seated with a ready character, whose name is `phone.plays`."""
    return sit_ready(new_phone(), link)
