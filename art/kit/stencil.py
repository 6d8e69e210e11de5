"""Anti-aliased masks of lines, shapes and lettering, drawn in scene units."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont, features
from scipy import ndimage

from kit.field import Array, blur, lamplight

Point = tuple[float, float]
Points = Sequence[Point] | Array

OVERSAMPLING = 3


def _font(style: str, pixels: float) -> ImageFont.FreeTypeFont:
    folder = Path(os.environ.get("VOLLKORN_DIR", "/usr/share/fonts/truetype/vollkorn"))
    path = folder / f"Vollkorn-{style}.ttf"
    if not path.exists():
        raise SystemExit(f"No {path}: install fonts-vollkorn, or set VOLLKORN_DIR.")
    if not features.check("raqm"):
        raise SystemExit("Pillow needs FriBiDi for lining figures: install libfribidi0.")
    return ImageFont.truetype(path, pixels)


class Stencil:
    """A mask over a rectangle centred on the origin; x runs right and z down."""

    def __init__(self, width: float, depth: float, density: float) -> None:
        self._corner = np.array([-width / 2, -depth / 2])
        self._scale = density * OVERSAMPLING
        size = [round(side * density) * OVERSAMPLING for side in (width, depth)]
        self._image = Image.new("L", (size[0], size[1]))
        self._draw = ImageDraw.Draw(self._image)

    def _pixels(self, points: Points) -> list[Point]:
        placed = (np.asarray(points) - self._corner) * self._scale
        return [(x, z) for x, z in placed.tolist()]

    def line(self, points: Points, width: float, ink: float = 1) -> None:
        """Draws a line through the points."""
        pixels = max(1, round(width * self._scale))
        self._draw.line(self._pixels(points), round(ink * 255), pixels, "curve")

    def polygon(self, points: Points, ink: float = 1) -> None:
        """Fills an outline."""
        self._draw.polygon(self._pixels(points), round(ink * 255))

    def disc(self, centre: Point | Array, radius: float, ink: float = 1) -> None:
        """Fills a circle."""
        corners = np.asarray(centre) + np.array([[-radius], [radius]])
        self._draw.ellipse(self._pixels(corners), round(ink * 255))

    def box(self, half_width: float, half_depth: float, width: float) -> None:
        """Rules a rectangle about the origin."""
        x, z = half_width, half_depth
        self.line([(0, -z), (x, -z), (x, z), (-x, z), (-x, -z), (0, -z)], width)

    def leaf(self, stalk: Point | Array, angle: float, length: float, girth: float) -> None:
        """Fills a pointed leaf that grows from `stalk` towards `angle`."""
        t = np.linspace(0, 1, 14)
        edge = t * length + 0.5j * girth * np.sin(np.pi * t**0.9)
        outline = np.concatenate([edge, edge[::-1].conj()]) * np.exp(1j * angle)
        self.polygon(np.column_stack([outline.real, outline.imag]) + np.asarray(stalk))

    def fan(
        self, hub: Point | Array, angle: float, radius: float, ribs: int, spread: float
    ) -> None:
        """Fills a scallop shell of round-ended ribs that open `spread` radians about `angle`."""
        half = 0.36 * spread / ribs
        for rib in angle + spread * ((np.arange(ribs) + 0.5) / ribs - 0.5):
            tips = rib + np.array([-half, 0, half])
            rays = np.column_stack([np.cos(tips), np.sin(tips)]) * radius
            self.polygon(np.add(hub, [rays[1] * 0.22, rays[0], rays[2]]))
            self.disc(np.asarray(hub) + rays[1], radius * half)
        self.disc(hub, radius * 0.12)

    def text(self, words: str, centre: Point, size: float, style: str = "Medium") -> None:
        """Sets words in Vollkorn, with the middle of their capitals on `centre`."""
        baseline = self._pixels([(centre[0], centre[1] + 0.33 * size)])[0]
        font = _font(style, size * self._scale)
        self._draw.text(baseline, words, 255, font, "ms", features=["lnum"])

    def mask(self) -> Array:
        """What has been drawn, from 0 to 1."""
        return np.asarray(self._image.reduce(OVERSAMPLING), np.float32) / 255


def v_cut(mask: Array, slope: float = 0.9) -> Array:
    """The lamp's shading of a mask that is cut into a surface with a V-tool."""
    depth = np.maximum(ndimage.distance_transform_edt(mask > 0.5) - 0.5, mask * 0.5)
    return lamplight(blur(-slope * depth.astype(np.float32), 0.6))
