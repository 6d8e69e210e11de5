"""Pictures in flat colours, drawn in scene units."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from kit.field import Array
from kit.stencil import Point

OVERSAMPLING = 2


def ray(angle: float, length: float = 1) -> complex:
    """A step in a direction. Points are complex numbers here: x + z j."""
    return complex(length * np.exp(1j * angle))


def bow(centre: complex, radius: float, start: float, end: float) -> Array:
    """Points along part of a circle, between angles in degrees."""
    return np.asarray(centre + radius * np.exp(1j * np.radians(np.linspace(start, end, 40))))


class Brush:
    """Paints over a rectangle centred on the origin; x runs right and z down."""

    def __init__(self, width: float, depth: float, density: float) -> None:
        size = [round(side * density) * OVERSAMPLING for side in (width, depth)]
        self._image = Image.new("RGBA", (size[0], size[1]))
        self._draw = ImageDraw.Draw(self._image)
        self._origin = complex(size[0] - 1, size[1] - 1) / 2
        self._unit = complex(density * OVERSAMPLING)

    @contextmanager
    def at(self, place: complex, angle: float = 0, scale: float = 1) -> Iterator[None]:
        """Moves, turns and scales what is painted meanwhile."""
        before = self._origin, self._unit
        self._origin += place * self._unit
        self._unit *= ray(angle, scale)
        yield
        self._origin, self._unit = before

    def _pixels(self, points: list[complex] | Array) -> list[Point]:
        return [(p.real, p.imag) for p in (self._origin + np.asarray(points) * self._unit).tolist()]

    def fill(self, points: list[complex] | Array, paint: str) -> None:
        """Fills an outline."""
        self._draw.polygon(self._pixels(points), paint)

    def disc(self, centre: complex, radius: float, paint: str) -> None:
        """Fills a circle."""
        self._draw.circle(self._pixels([centre])[0], radius * abs(self._unit), paint)

    def line(self, points: list[complex] | Array, width: float, paint: str) -> None:
        """Draws a line with round ends."""
        pixels = max(1, round(width * abs(self._unit)))
        self._draw.line(self._pixels(points), paint, pixels)
        for point in points:
            self.disc(point, width * 0.48, paint)

    def leaf(self, stalk: complex, reach: complex, girth: float, *paints: str) -> None:
        """Fills a pointed leaf; with two paints, each half has its own."""
        t = np.linspace(0, 1, 16)
        for side, paint in ((1, paints[0]), (-1, paints[-1])):
            edge = t + 0.5j * side * girth * np.sin(np.pi * t**0.85)
            self.fill(stalk + reach * edge, paint)

    def petal(self, stalk: complex, reach: complex, girth: float, paint: str) -> None:
        """Fills a petal, which is widest near its round end."""
        turn = np.linspace(0, 2 * np.pi, 28)
        along = (1 - np.cos(turn)) / 2
        self.fill(stalk + reach * (along + 0.65j * girth * np.sin(turn) * along**0.45), paint)

    def star(self, centre: complex, radius: float, paint: str) -> None:
        """Fills a plump star of five points."""
        step = np.arange(11)
        points = centre - 1j * radius * np.where(step % 2, 0.45, 0.88) * np.exp(0.2j * np.pi * step)
        self.fill(points, paint)
        self.line(points, 0.24 * radius, paint)

    def text(self, words: str, centre: complex, size: float, weight: str, paint: str) -> None:
        """Sets words upright in Inter, with the middle of their capitals on `centre`."""
        path = Path(os.environ.get("INTER_DIR", "/usr/share/fonts/opentype/inter"))
        path /= f"Inter-{weight}.otf"
        if not path.exists():
            raise SystemExit(f"No {path}: install fonts-inter, or set INTER_DIR.")
        font = ImageFont.truetype(path, size * abs(self._unit))
        self._draw.text(self._pixels([centre + 0.36j * size])[0], words, paint, font, "ms")

    def picture(self) -> tuple[Array, Array]:
        """What has been painted: its linear colour, and how much of each texel it covers."""
        texels = np.asarray(self._image.reduce(OVERSAMPLING))
        encoded = np.arange(256, dtype=np.float32) / 255
        linear = np.where(encoded < 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)
        return linear[texels[..., :3]], encoded[texels[..., 3]]
