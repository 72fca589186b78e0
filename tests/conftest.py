"""What every test shares: a data folder of its own, and property tests that are quick and repeatable."""

import pytest
from hypothesis import HealthCheck, Phase, settings

from chasemat.mat.faces import missing_letters

settings.register_profile(
    "chasemat",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    phases=[Phase.explicit, Phase.generate],  # shrinking a whole scenario takes minutes
    report_multiple_bugs=False,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("chasemat")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keep saves and settings out of the real user's folders."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CHASEMAT_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_earlier_warning():
    """A letter that one test could not draw is not for the next to hear of."""
    missing_letters()
