import base64
import io
import random

import pytest
from PIL import ExifTags, Image

from chasemat.core.errors import ChaseError
from chasemat.files.pictures.portraits import read_portrait
from chasemat.files.scenario.reader import read_scenario
from tests.files.typed import hound

RED, BLUE = (200, 30, 30), (30, 30, 200)


def opened(portrait):
    return Image.open(io.BytesIO(base64.b64decode(portrait)))


def through(picture, path, **options):
    picture.save(path, **options)
    return opened(read_portrait(path))


def near(color):
    return pytest.approx(color, abs=12)


def test_a_phone_photo_is_turned_upright_and_loses_its_exif(folder):
    photo = Image.new("RGB", (800, 600), BLUE)
    photo.paste(RED, (0, 0, 400, 600))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # its left edge is the top
    exif[ExifTags.Base.Artist] = "Zoe"
    portrait = through(photo, folder / "photo.JPG", exif=exif)
    assert (portrait.getpixel((240, 10)), portrait.getpixel((10, 240))) == (near(RED), near(BLUE))
    assert not portrait.getexif()


@pytest.mark.parametrize(
    ("mode", "name"),
    [("CMYK", "a.jpg"), ("RGB", "a.webp"), ("RGB", "a.gif"), ("RGB", "a.bmp"), ("RGBA", "a.tif")],
)
def test_colors_survive(folder, mode, name):
    portrait = through(Image.new("RGB", (500, 300), RED).convert(mode), folder / name)
    assert portrait.size == (256, 256)
    assert portrait.getpixel((128, 128))[:3] == near(RED)


def test_a_palette_png_keeps_its_transparency_and_is_not_enlarged(folder):
    token = Image.new("P", (64, 64), 0)
    token.putpalette([*BLUE, *RED])
    token.paste(1, (16, 16, 48, 48))
    portrait = through(token, folder / "token.png", transparency=0)
    assert portrait.size == (64, 64)
    assert (portrait.getpixel((2, 2))[3], portrait.getpixel((32, 32))) == (0, near((*RED, 255)))


def test_sixteen_bit_grey_stays_grey(folder):
    portrait = through(Image.new("I;16", (32, 32), 0x8000), folder / "scan.png")
    assert portrait.getpixel((9, 9)) == near((128, 128, 128))


def test_a_forty_megapixel_photo(folder):
    assert through(Image.new("L", (8000, 5000), 99), folder / "big.jpg").size == (256, 256)


def test_even_noise_is_small(folder):
    Image.frombytes("RGB", (256, 256), random.Random(1).randbytes(256 * 256 * 3)).save(folder / "noise.png")
    assert len(read_portrait(folder / "noise.png")) < 80_000


@pytest.mark.parametrize("size", [(7100, 7100), (14_000, 14_000)])
def test_over_fifty_megapixels(folder, size):
    Image.new("1", size).save(folder / "huge.png")
    with pytest.raises(ChaseError, match="50 megapixels"):
        read_portrait(folder / "huge.png")
    scenario = folder / "huge.yaml"
    scenario.write_text(
        "figures:\n- {name: A, side: fleeing, image: huge.png}\n- {name: B, side: pursuing}\n"
    )
    with pytest.raises(ChaseError, match=r"huge.yaml, line 2: .*50 megapixels"):
        read_scenario(scenario)


@pytest.mark.parametrize("kind", ["png", "jpg", "webp", "gif", "bmp", "tif"])
def test_a_damaged_picture_is_read_or_refused(folder, kind):
    rng = random.Random(kind)
    path = folder / f"torn.{kind}"
    Image.frombytes("RGB", (16, 16), rng.randbytes(768)).save(path)
    whole = path.read_bytes()
    refusals = []
    for attempt in range(60):
        at = rng.randrange(min(len(whole), 200))
        path.write_bytes(whole[:at] + (rng.randbytes(1) + whole[at + 1 :] if attempt % 3 else b""))
        try:
            read_portrait(path)
        except ChaseError as error:
            refusals.append(str(error))
    assert refusals
    assert all(path.name in message for message in refusals)


def test_an_image_is_found_beside_its_scenario(read, folder):
    Image.new("RGB", (9, 9), RED).save(folder / "le chien été.png")
    scenario, warnings = read(hound("image: le chien été.png"))
    assert (opened(scenario.figures[1].portrait).getpixel((4, 4)), warnings) == (near(RED), ())


@pytest.mark.parametrize(("image", "words"), [("chase.yaml", "not a picture"), (".", "no picture")])
def test_a_bad_image_is_only_a_warning(read, image, words):
    scenario, (warning,) = read(hound(f"image: {image}", "count: 3"))
    assert scenario.figures[1].portrait is None
    assert warning.startswith("chase.yaml, line 5: ")
    assert words in warning


@pytest.mark.parametrize("suffix", ["avif", "webp", "tif", "gif", "png", "jpg", "bmp"])
def test_a_damaged_picture_gives_a_portrait_or_a_message(folder, suffix):
    if f".{suffix}" not in Image.registered_extensions():
        pytest.skip("this Pillow lacks the format")
    path, luck, refused = folder / f"a.{suffix}", random.Random(1), 0
    Image.frombytes("RGB", (24, 24), luck.randbytes(24 * 24 * 3)).save(path)
    content = path.read_bytes()
    for start in range(0, min(len(content), 400), 8):
        path.write_bytes(content[:start] + bytes(8) + content[start + 8 :])
        try:
            assert opened(read_portrait(path)).format == "WEBP"
        except ChaseError as refusal:
            assert path.name in str(refusal)
            refused += 1
    assert refused
