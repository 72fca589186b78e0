"""Saves whose content has been changed, and whose checksums are sound."""

import json
from zlib import crc32


def put(path, content):
    """Write a new file in place of the old. Writing over one makes some file systems wait for the disk."""
    path.unlink(missing_ok=True)
    path.write_bytes(content)


def opened_up(path):
    lines = [json.loads(line) for line in path.read_bytes().splitlines()]
    return [{key: value for key, value in line.items() if key != "crc"} for line in lines]


def reseal(path, lines):
    crc, content = 0, b""
    for line in lines:
        body = json.dumps(line, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")
        crc = crc32(body, crc)
        content += body[:-1] + b',"crc":%d}\n' % crc
    put(path, content)


def places(data):
    """Each list or object inside `data`, with each of its indices or keys."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])
