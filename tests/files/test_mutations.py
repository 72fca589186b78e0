"""Whatever is done to a file, the reader answers with a scenario or a ChaseError that names the file."""

import random
import re
from pathlib import Path

import pytest

from chasemat.core.errors import ChaseError
from chasemat.files.scenario.reader import read_scenario
from tests.files.resealing import put
from tests.files.typed import INPUTS

MANUAL = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_bytes()
SEEDS = [
    *re.findall(rb"```yaml\r?\n(.*?)```", MANUAL, re.DOTALL),
    *((INPUTS / f"{name}.yaml").read_bytes() for name in ("merge-key", "missing-image", "notepad-utf16")),
]
SCRAPS = [
    *(bytes([byte]) for byte in b"\0\t\n\r \"#%&'*+,-.09:<>?@[\\]`{|}~!\xff"),
    *(scrap.encode() for scrap in ("’", "−", "\xa0", "\ufeff", "\u2028", "\x85", "²", "٣", "盗", "😀")),
    *(b"<<: ", b"&a ", b"*a ", b"*guard", b"---\n", b"...\n", b"!!binary ", b"%YAML 9.9\n", b"? ", b"- "),
    *(b"[]", b"{}", b"[[a]]", b"{a: b}", b"null", b'"\\ud800"', b'"\\0"', b'"\\U99999999"', b"9" * 5000),
    *(b"\ndeck: .\n", b"\ndeck: chase.yaml\n", b"!%ff ", b"rgb(999,0,0)", b"hsl(1,2%,300%)", b"1e999", b"~/"),
]


def mutated(rng):
    data = rng.choice(SEEDS)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) + 1)
        lines = data.split(b"\n")
        values = list(re.finditer(rb"(?<=: )[^\n,}]+", data))
        match rng.randrange(6):
            case 0:
                data = data[:at] + rng.choice(SCRAPS) + data[at:]
            case 1:
                data = data[:at] + data[at + rng.choice([1, 2, 9, 9999]) :]
            case 2:
                lines.insert(rng.randrange(len(lines)), rng.choice(rng.choice(SEEDS).split(b"\n")))
                data = b"\n".join(lines)
            case _ if values:
                value = rng.choice(values)
                other = rng.choice([rng.choice(SCRAPS), rng.choice(values)[0]])
                data = data[: value.start()] + other + data[value.end() :]
    return data


@pytest.mark.parametrize("seed", range(4))
def test_a_mutated_file_is_read_or_refused(tmp_path, seed):
    rng = random.Random(seed)
    path = tmp_path / "chase.yaml"
    were_read = 0
    for _ in range(400):
        put(path, mutated(rng))
        try:
            messages = read_scenario(path).warnings
            were_read += 1
        except ChaseError as error:
            messages = [str(error)]
        assert all(re.match(r"chase\.yaml, line [1-9]", message) for message in messages)
    assert 0 < were_read < 400
