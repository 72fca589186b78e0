import pytest

from chasemat.phones import addresses
from tests.phones.phone import PhoneGm
from tests.unlit import unless_lit


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """This computer's own adapters are never listened on."""
    listen = addresses.listen

    def checked(host, port):
        assert host == "127.0.0.1"
        return listen(host, port)

    monkeypatch.setattr(addresses, "listen", checked)
    monkeypatch.setattr("ifaddr.get_adapters", list)


@pytest.fixture(autouse=True)
def scenery_only_if_wanted(plain_scenery):
    """A test that needs the real scenery asks for `whole_scenery`."""


@pytest.fixture
def lit_windows():
    """For a test that looks at a window's pixels."""


@pytest.fixture(autouse=True)
def pixels_only_if_wanted(request, monkeypatch):
    unless_lit(request, monkeypatch)


@pytest.fixture
def full_size_pictures():
    """The phones are sent the scene as large as they are in play."""


@pytest.fixture(autouse=True)
def small_pictures(request, monkeypatch):
    """The scene is painted at every change, and few tests look at it."""
    if "full_size_pictures" not in request.fixturenames:
        monkeypatch.setattr("chasemat.phones.pictures._SIZE", (480, 270))


@pytest.fixture
def gm(no_odds):
    with PhoneGm() as gm:
        yield gm
