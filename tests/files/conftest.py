import pytest

from chasemat.core.errors import ChaseError
from chasemat.files.saves import format as save_format
from chasemat.files.scenario.reader import read_scenario


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "Zoë's campaign (año 2)"
    path.mkdir()
    return path


@pytest.fixture
def checked_once(monkeypatch):
    """For a test that opens hundreds of saves. A scenario that has passed its checks would pass again."""
    check, passed = save_format.check_scenario, set()

    def checked(scenario):
        if (whole := repr(scenario)) not in passed:
            check(scenario)
            passed.add(whole)

    monkeypatch.setattr(save_format, "check_scenario", checked)


@pytest.fixture
def read(folder):
    def read(text):
        (folder / "chase.yaml").write_text(text, encoding="utf-8")
        return read_scenario(folder / "chase.yaml")

    return read


@pytest.fixture
def refusal(read):
    def refusal(text):
        with pytest.raises(ChaseError) as caught:
            read(text)
        return str(caught.value)

    return refusal
