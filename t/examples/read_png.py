"""Decodes a palette PNG with zlib, checks every checksum, and describes it."""

from __future__ import annotations

import struct
import sys
import zlib
from pathlib import Path

SIGNATURE = b"\x89PNG\r\n\x1a\n"
CHANNELS = 3
FULL = 255


def read_chunks(data: bytes) -> dict[bytes, bytes]:
    assert data.startswith(SIGNATURE)
    data = data[len(SIGNATURE) :]
    chunks = {}
    while data:
        (size,) = struct.unpack_from(">I", data)
        kind, body, crc = struct.unpack_from(f">4x4s{size}sI", data)
        assert zlib.crc32(kind + body) == crc
        chunks[kind] = body
        data = data[struct.calcsize(f">I4s{size}sI") :]
    assert list(chunks) == [b"IHDR", b"PLTE", b"IDAT", b"IEND"]
    return chunks


def main() -> None:
    chunks = read_chunks(Path(sys.argv[1]).read_bytes())
    width, height = struct.unpack_from(">II", chunks[b"IHDR"])
    rows = zlib.decompress(chunks[b"IDAT"])
    assert len(rows) == height * (1 + width)

    def shade(x: int, y: int) -> str:
        colour = CHANNELS * rows[y * (1 + width) + 1 + x]
        light = sum(chunks[b"PLTE"][colour : colour + CHANNELS]) / (CHANNELS * FULL)
        return "black" if light < 0.1 else "bright" if light > 0.9 else "dim"

    print(f"{width} x {height}, corner {shade(0, 0)}, middle {shade(width // 2, height // 2)}")


if __name__ == "__main__":
    main()
