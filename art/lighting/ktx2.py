"""Writing HDR cube maps as KTX2: shared-exponent RGB, compressed with Zstandard."""

import struct

import numpy as np
import zstandard

from kit.field import Array

IDENTIFIER = b"\xabKTX 20\xbb\r\n\x1a\n"
E5B9G9R9_UFLOAT_PACK32 = 123
ZSTANDARD = 2


def _pack(rgb: Array) -> bytes:
    # Seven of the nine mantissa bits show no banding and compress much better.
    # The headroom keeps a mantissa from rounding up to 512.
    exponent = np.maximum(np.frexp(rgb.max(axis=-1) * 1.005)[1], -15).astype(int)
    mantissas = np.round(rgb * 2.0 ** (7 - exponent[..., None])).astype(int) << 2
    r, g, b = np.moveaxis(mantissas, -1, 0)
    words = r | g << 9 | b << 18 | (exponent + 15) << 27
    return bytes(words.astype("<u4").tobytes())


def _format_descriptor() -> bytes:
    """The Khronos data format block: a mantissa and an exponent for each channel."""
    samples = b""
    for channel in range(3):
        samples += struct.pack("<HBB4xII", 9 * channel, 8, channel, 0, 8448)
        samples += struct.pack("<HBB4xII", 27, 4, channel | 0x20, 15, 31)
    block = struct.pack("<IHH4B4xB7x", 0, 2, 24 + len(samples), 1, 1, 1, 0, 4) + samples
    return struct.pack("<I", 4 + len(block)) + block


def encode(levels: list[Array]) -> bytes:
    """A file from mip levels, largest first, each of shape (6, size, size, 3)."""
    size, descriptor = levels[0].shape[1], _format_descriptor()
    header = IDENTIFIER + struct.pack(
        "<9I", E5B9G9R9_UFLOAT_PACK32, 4, size, size, 0, 0, 6, len(levels), ZSTANDARD
    )
    descriptor_at = 80 + 24 * len(levels)
    header += struct.pack("<4I2Q", descriptor_at, len(descriptor), 0, 0, 0, 0)
    # The index lists the largest level first, and the data holds it last.
    index, data = b"", descriptor
    for level in reversed(levels):
        raw = _pack(level)
        packed = zstandard.ZstdCompressor(level=19).compress(raw)
        index = struct.pack("<3Q", descriptor_at + len(data), len(packed), len(raw)) + index
        data += packed
    return header + index + data
