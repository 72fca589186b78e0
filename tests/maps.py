"""Maps to test with."""

import base64
import io
import json
import random

from PIL import Image, ImageDraw

RED, GREEN, BLUE, YELLOW = (200, 30, 30), (30, 160, 30), (30, 30, 200), (200, 200, 30)


def quartered(size=(320, 200)):
    """Red and green above blue and yellow."""
    picture = Image.new("RGB", (2, 2))
    picture.putdata([RED, GREEN, BLUE, YELLOW])
    return picture.resize(size, Image.Resampling.NEAREST)


def busy(size=(960, 660)):
    """Blots of every colour, the palette's own too, under a black grid."""
    rng, picture = random.Random(1), Image.new("RGB", size, "white")
    pen, unit = ImageDraw.Draw(picture), size[0] / 32
    for _ in range(2500):
        x, y, reach = rng.randrange(size[0]), rng.randrange(size[1]), unit * rng.uniform(0.1, 1)
        color = tuple(rng.choice((0, 104, 184, 255)) for _ in range(3))
        rng.choice((pen.ellipse, pen.rectangle))((x - reach, y - reach, x + reach, y + reach), color, "black")
    for line in range(32):
        pen.line((line * unit, 0, line * unit, size[1]), "black", 2)
        pen.line((0, line * unit, size[0], line * unit), "black", 2)
    return picture


def saved(picture, path, **options):
    picture.save(path, **options)
    return path


def vtt(picture, path, columns=16, kind="PNG"):
    picture.save(file := io.BytesIO(), kind)
    size = {"x": columns, "y": columns * picture.height / picture.width}
    image = base64.b64encode(file.getvalue()).decode()
    path.write_text(json.dumps({"format": 0.3, "resolution": {"map_size": size}, "image": image}))
    return path


def opened(map):
    return Image.open(io.BytesIO(base64.b64decode(map.picture)))


def small_copy(picture):
    """What a Map holds."""
    picture.save(file := io.BytesIO(), "JPEG")
    return base64.b64encode(file.getvalue()).decode()
