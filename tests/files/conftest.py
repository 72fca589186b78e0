import pytest

from chasemat.core.errors import ChaseError
from chasemat.files.scenario.reader import read_scenario


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "Zoë's campaign (año 2)"
    path.mkdir()
    return path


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
