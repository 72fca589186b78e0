import base64
import io
import json
import os
import random

import pytest
from PIL import ExifTags, Image, ImageDraw, PngImagePlugin

from chasemat.core.errors import ChaseError
from chasemat.files.pictures import maps as map_files
from chasemat.files.pictures.maps import feet_typed, read_map
from chasemat.files.pictures.portraits import read_portrait
from tests.maps import BLUE, RED, opened, quartered, saved, vtt

FOREIGN = {
    "HEIC": b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
    "PDF": b"%PDF-1.7\n1 0 obj",
    "SVG": b'<?xml version="1.0"?>\n<!-- made by hand -->\n<svg xmlns="http://www.w3.org/2000/svg"/>',
    "PSD": b"8BPS\0\x01\0\0\0\0\0\0",
    "XCF": b"gimp xcf v011\0",
    "JXL": b"\xff\x0a\xfa\x7f",
    "WEBM": b"\x1a\x45\xdf\xa3\x9f",
}


def near(color):
    return pytest.approx(color, abs=12)


@pytest.mark.parametrize("ending", ["png", "JPG", "webp", "gif", "bmp", "tif", "avif"])
def test_any_picture_that_a_portrait_can_be(folder, ending):
    map = read_map(saved(quartered(), folder / f"yard.{ending}"))
    assert (opened(map).size, opened(map).getpixel((40, 40)), map.across) == ((320, 200), near(RED), None)


@pytest.mark.parametrize(
    ("stem", "across"),
    [
        ("Docks [32x20]", 160),
        ("Docks (32 x 20) night", 160),
        ("docks_16×10_70ppi", 80),
        ("Docks [20x32]", 160),  # rows by columns
        ("Docks [22x22]", 110),
        ("docks 2x4 planks 32X20", 160),
        ("docks 320x200", None),
        ("docks 3200x2000", None),
        ("docks 22x22", None),
    ],
)
def test_the_scale_in_a_name(folder, stem, across):
    assert read_map(saved(quartered(), folder / f"{stem}.png")).across == across


@pytest.mark.parametrize(("ending", "kind"), [("dd2vtt", "PNG"), ("UVTT", "WEBP"), ("df2vtt", "JPEG")])
def test_a_vtt_file_gives_its_own_scale(folder, ending, kind):
    path = vtt(quartered(), folder / f"sewer [32x20].{ending}", 22, kind)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes())
    map = read_map(path)
    assert (map.across, opened(map).getpixel((40, 160))) == (110, near(BLUE))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"image": "iVBOR', "cut short"),
        ("[]", 'no "image"'),
        ('{"resolution": {}, "image": ""}', 'no "image"'),
        ('{"image": "é"}', "damaged"),
        (json.dumps({"image": base64.b64encode(b"\x89PNG\r\n").decode()}), "damaged"),
    ],
)
def test_a_bad_vtt_file_is_refused_with_its_cause(folder, text, words):
    (folder / "bad.uvtt").write_text(text, encoding="utf-8")
    with pytest.raises(ChaseError, match=f"bad.uvtt.*{words}"):
        read_map(folder / "bad.uvtt")


@pytest.mark.parametrize("read", [read_map, read_portrait])
@pytest.mark.parametrize("kind", FOREIGN)
def test_a_kind_that_cannot_be_opened_is_refused_with_what_to_do(folder, read, kind):
    for name, cause in ("map.jpg", "not a picture that chasemat can open"), (f"map.{kind}", f"type {kind}"):
        (folder / name).write_bytes(FOREIGN[kind])
        with pytest.raises(ChaseError, match=f'"{name}" is .*{cause}.*Export it as JPEG, PNG or WebP'):
            read(folder / name)


def test_a_picture_opens_whatever_its_ending(folder):
    path = saved(quartered(), folder / "photo.jpg").rename(folder / "photo.heic")
    assert opened(read_map(path)).getpixel((40, 40)) == near(RED)


def long_history():
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "<rdf:li>an earlier version</rdf:li>" * 100_000, zip=True)
    return {"pnginfo": notes}


@pytest.mark.parametrize(
    ("ending", "metadata"),
    [
        *((ending, {"exif": b"Exif\0\0garbage!garbage"}) for ending in ("png", "jpg", "webp")),
        ("png", long_history()),
        ("png", {"icc_profile": bytes(2_000_000)}),
    ],
)
def test_damaged_or_huge_metadata_does_not_spoil_a_good_picture(folder, ending, metadata):
    path = saved(quartered((200, 200)), folder / f"yard.{ending}", **metadata)
    assert opened(read_map(path)).getpixel((40, 40)) == near(RED)
    with Image.open(io.BytesIO(base64.b64decode(read_portrait(path)))) as portrait:
        assert portrait.getpixel((40, 40)) == near(RED)


def test_a_phones_photo_opens_upright_and_loses_its_exif(folder):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Zoe"
    path = saved(quartered((8160, 6144)), folder / "IMG_1.jpg", exif=exif)
    copy = opened(read_map(path))
    assert copy.width * copy.height <= map_files.COPY_PIXELS
    assert (copy.width / copy.height, copy.getpixel((9, 9))) == (pytest.approx(0.753, 0.01), near(BLUE))
    assert not copy.getexif()
    assert base64.b64decode(read_portrait(path))[8:12] == b"WEBP"


def test_even_noise_makes_a_copy_of_under_three_megabytes_which_reads_back_the_same(folder):
    noise = Image.frombytes("RGB", (2600, 2000), random.Random(1).randbytes(2600 * 2000 * 3))
    map = read_map(saved(noise, folder / "noise.bmp"))
    assert 1_500_000 < len(map.picture) < 3_000_000
    (folder / "copy.jpg").write_bytes(base64.b64decode(map.picture))
    assert read_map(folder / "copy.jpg") == map


def test_a_large_map_tells_its_progress_and_is_read_once_until_it_changes(folder):
    path, shares = saved(quartered((2400, 1500)), folder / "big [32x20].bmp"), []
    map = read_map(path, shares.append)
    assert (shares == sorted(shares), len(set(shares)) > 10, 0.8 < shares[-1] <= 1) == (True, True, True)
    assert read_map(path, lambda share: pytest.fail("it was read again")) == map
    saved(quartered((2400, 1500)).rotate(180), path)
    os.utime(path, (1, 1))
    assert read_map(path) != map


def test_the_limits_are_stated(folder, monkeypatch):
    with pytest.raises(ChaseError, match="25,000 by 21,000 pixels, which is more than 500 megapixels"):
        path = saved(Image.new("1", (8, 8)), folder / "huge.bmp")
        whole = path.read_bytes()
        path.write_bytes(
            whole[:18] + (25_000).to_bytes(4, "little") + (21_000).to_bytes(4, "little") + whole[26:]
        )
        read_map(path)
    monkeypatch.setattr(map_files, "MOST_BYTES", 1_000_000)
    with pytest.raises(ChaseError, match="is 3 MB, and a map may be 1 MB at most"):
        read_map(saved(quartered((1000, 1000)), folder / "heavy.bmp"))


def test_dark_ink_on_a_clear_ground_gets_paper(folder):
    sketch = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(sketch).rectangle((20, 20, 180, 180), outline="black", width=8)
    copy = opened(read_map(saved(sketch, folder / "sketch.png")))
    assert (min(copy.getpixel((100, 100))) > 190, max(copy.getpixel((23, 100))) < 30) == (True, True)


@pytest.mark.parametrize(("mode", "ending"), [("I;16", "png"), ("I;16B", "tif"), ("I", "tif"), ("F", "tif")])
def test_deep_grey_is_a_ramp(folder, mode, ending):
    ramp = Image.new(mode, (256, 16))
    for x in range(256):
        for y in range(16):
            ramp.putpixel((x, y), x / 255 if mode == "F" else x * 257)
    copy = opened(read_map(saved(ramp, folder / f"ramp.{ending}")))
    assert [copy.getpixel((x, 8))[0] for x in (0, 64, 128, 250)] == near([0, 64, 128, 250])


@pytest.mark.parametrize(
    ("text", "feet"),
    [("110", 110), ("110 ft.", 110), ("110’", 110), ("1,200 Feet", 1200), ("33 m", 110), ("22 squares", 110)],
)
def test_widths_as_they_are_typed(text, feet):
    assert feet_typed(text) == feet


@pytest.mark.parametrize("text", ["0", "-110", "wide", "110 px", "20000", "1,5"])
def test_a_width_that_is_none(text):
    with pytest.raises(ChaseError, match="such as 110 ft"):
        feet_typed(text)
