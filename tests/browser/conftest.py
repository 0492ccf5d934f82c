import pytest
from playwright.sync_api import expect, sync_playwright

from tests.serving import Server
from tools import chromium

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-gpu"]
PATIENCE = 30_000  # milliseconds; other tests may be keeping the machine busy
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium.find(), args=QUIET)


@pytest.fixture(scope="session")
def spare_servers():
    spare = []
    yield spare
    for server in spare:
        server.kill()


@pytest.fixture
def server(spare_servers, tmp_path_factory):
    """Starting one takes seconds, and visitors see only their own things, so a test passes its server on."""
    server = spare_servers.pop() if spare_servers else Server(tmp_path_factory.mktemp("server"))
    yield server
    if server.is_at_rest():
        spare_servers.append(server)
    else:
        server.kill()
    assert server.errors() == ""


@pytest.fixture
def console():
    """Errors that any page has reported. A test that expects some clears them."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def visit(browser, server, console):
    """Opens the home page as a new visitor."""
    contexts = []

    def visit(width=1366, height=768, url=None, **options):
        options.setdefault("reduced_motion", "reduce")  # flickering fires would keep a core busy
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda message: message.type == "error" and console.append(message.text))
        page.on("pageerror", lambda error: console.append(str(error)))
        page.goto(url or server.url)
        return page

    yield visit
    for context in contexts:
        context.close()


@pytest.fixture
def page(visit):
    return visit()
