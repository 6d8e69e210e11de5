"""Arrays as images: linear colour, blending, blurring and sampling."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

Array = NDArray[Any]
Value = Array | float

# The direction towards the lamp, as in `Look::default`. The shadows of props and the shading of
# shallow relief are baked with light from this direction.
LAMP: Array = np.array([-0.62, 0.73, -0.28]) / np.linalg.norm([-0.62, 0.73, -0.28])


def colour(code: str) -> Array:
    """The linear colour of an sRGB code such as `#c0a060`."""
    encoded = np.array(list(bytes.fromhex(code[1:])), np.float32) / 255
    return np.where(encoded < 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)


def to_srgb(linear: Array) -> Array:
    """Linear colour, clipped and encoded as sRGB."""
    linear = np.clip(linear, 0, 1)
    return np.where(linear < 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)


def smoothstep(start: Value, end: Value, x: Value) -> Array:
    """Eases from 0 at `start` to 1 at `end`, which may be the smaller."""
    t = np.clip((x - start) / (end - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def mix(under: Array, over: Array, cover: Value) -> Array:
    """Lays one colour or image over another."""
    amount = np.clip(np.asarray(cover, np.float32), 0, 1)[..., None]
    return np.asarray(under + (over - under) * amount)


def shade(image: Array, factor: Value) -> Array:
    """Multiplies every channel by a number or a grey image."""
    return np.asarray(image * np.asarray(factor, np.float32)[..., None])


def between(x: Array, start: Value, end: Value, texel: float) -> Array:
    """How much of a texel centred on `x` lies between `start` and `end`."""
    overlap = np.minimum(x + texel / 2, end) - np.maximum(x - texel / 2, start)
    return np.asarray(np.clip(overlap / texel, 0, 1))


def blur(image: Array, texels: float) -> Array:
    """A Gaussian blur of a grey image."""
    return np.asarray(ndimage.gaussian_filter(image, texels, truncate=3))


def sample(image: Array, column: Array, row: Array, mode: str = "nearest") -> Array:
    """Reads a grey image between its texels."""
    places = np.broadcast_arrays(row, column)
    return np.asarray(ndimage.map_coordinates(image, places, order=1, mode=mode))


def centres(start: float, end: float, count: int) -> Array:
    """The centres of `count` texels that span an interval."""
    return (start + (np.arange(count) + 0.5) * (end - start) / count).astype(np.float32)


def plane(width: float, depth: float, density: float) -> tuple[Array, Array]:
    """The x and z of every texel of a rectangle centred on the origin."""
    x, z = np.meshgrid(
        centres(-width / 2, width / 2, round(width * density)),
        centres(-depth / 2, depth / 2, round(depth * density)),
    )
    return x, z


def turn(x: Array, z: Array, angle: float) -> tuple[Array, Array]:
    """Coordinates along and across a direction `angle` radians from +x to +z."""
    cos, sin = float(np.cos(angle)), float(np.sin(angle))
    return x * cos + z * sin, z * cos - x * sin


def unit(vectors: Array) -> Array:
    """Vectors scaled to length 1."""
    length = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(length, 1e-12))


def lamplight(height: Array) -> Array:
    """The brightness of a height map, in texels, relative to that of a flat surface."""
    along_z, along_x = np.gradient(height)
    facing = LAMP[1] - along_x * LAMP[0] - along_z * LAMP[2]
    lit = np.maximum(facing, 0) / np.sqrt(1 + along_x**2 + along_z**2) / LAMP[1]
    return np.asarray(0.2 + 0.8 * lit, np.float32)
