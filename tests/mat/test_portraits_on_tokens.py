import pytest
from PIL import Image, ImageDraw

from chasemat.core.scenario import Sheet
from chasemat.files.pictures.portraits import read_portrait
from chasemat.mat.tokens.token import token
from tests.maps import GREEN, quartered, saved


def pursuer(picture, path):
    return token(Sheet("A", "pursuing", portrait=read_portrait(saved(picture, path))), 100)


@pytest.mark.parametrize(
    ("ground", "size", "name"),
    [
        ((0, 0, 0, 0), (280, 280), "a.png"),
        ((0, 0, 0, 0), (280, 500), "a.png"),
        ("white", (280, 280), "a.jpg"),
    ],
)
def test_a_round_picture_is_shown_round_and_fills_its_token(tmp_path, ground, size, name):
    picture = Image.new("RGB" if ground == "white" else "RGBA", size, ground)
    ImageDraw.Draw(picture).circle((size[0] / 2, size[1] / 2), 110, GREEN)
    drawn = pursuer(picture, tmp_path / name)
    assert drawn.get_at((35, 35)).a == 0
    for point in (75, 37), (37, 75), (112, 75), (75, 112):
        assert drawn.get_at(point)[:3] == pytest.approx(GREEN, abs=25)


def test_a_photo_keeps_a_pursuers_corners(tmp_path):
    assert pursuer(quartered(), tmp_path / "a.jpg").get_at((35, 35)).a == 255


@pytest.mark.parametrize("ink", ["black", "white"])
def test_ink_on_a_clear_ground_can_be_seen(tmp_path, ink):
    picture = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(picture).line((100, 0, 100, 200), ink, 30)
    drawn = pursuer(picture, tmp_path / "a.png")
    assert abs(drawn.get_at((75, 75)).g - drawn.get_at((50, 75)).g) > 200
