import pytest
from playwright.sync_api import sync_playwright

from tests.harness.browser.board_player import BoardPlayer
from tests.harness.browser.phone import Phone, launch
from tests.harness.server import Server


@pytest.fixture(scope="module")
def playwright():
    # Not for the whole session: its event loop would be in the way of the async tests.
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    browser = launch(playwright)
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def _server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), site=True) as server:
        yield server


@pytest.fixture
def server(_server, request):
    with _server.lent_to(request.node.nodeid) as server:
        yield server


@pytest.fixture
def phone(browser, server):
    """Makes phones: `phone()`, or `phone(guest, light=True)` for one that never loads Pyodide."""
    phones = []

    def make(guest=None, *, light=False, url=None, settings=None, **options):
        settings = ({"light": True} if light else {}) | (settings or {})
        phones.append(Phone(browser, url or server.url, guest=guest, settings=settings, **options))
        return phones[-1]

    yield make
    errors = [error for one in phones for error in one.errors]
    for one in phones:
        one.close()
    assert errors == []


@pytest.fixture
def seated(server, phone):
    """Makes a game under way, and a light phone at it for each of Ama (red), Kofi (yellow), ...

    Takes the arguments of Server.game, and `settings` for the phones.
    """

    def make(position=None, *, players=2, rules="hard", settings=None, **how):
        guests = [server.guest(name) for name in ("Ama", "Kofi", "Efua", "Yaw")[:players]]
        table = server.put(server.game(guests, rules, position, **how))
        settings = {"auto": False} | (settings or {})
        phones = [phone(guest, light=True, settings=settings) for guest in guests]
        return [one.open(f"/t/{table.code}").shows(status="playing") for one in phones]

    return make


@pytest.fixture(scope="module")
def _full_table(browser, _server):
    player = BoardPlayer(browser, _server, light=False)
    yield player
    player.phone.close()


@pytest.fixture
def full_table(_full_table, server):
    """One phone for a whole file of tests, because starting Python takes longer than any."""
    yield _full_table
    assert _full_table.phone.errors == []
