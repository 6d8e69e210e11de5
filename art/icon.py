"""Draws the app icon, a star of glass marbles on walnut. Run `python3 art/icon.py`."""

from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.float64]

ROOT = Path(__file__).resolve().parent.parent
SIZE = 1024
# The picture runs from -1 to 1, with y downwards.
Y, X = np.mgrid[-1 : 1 : SIZE * 1j, -1 : 1 : SIZE * 1j]

BRASS = (0.69, 0.42, 0.10)
IVORY = (0.86, 0.76, 0.56)
TIPS = [
    (0.02, 0.13, 0.80),
    (0.30, 0.05, 0.62),
    (0.95, 0.60, 0.02),
    (0.78, 0.02, 0.02),
    (0.95, 0.22, 0.01),
    (0.01, 0.42, 0.09),
]


def ramp(value: Field, start: float, end: float) -> Field:
    """Rises smoothly from 0 at `start` to 1 at `end`."""
    t = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def paint(picture: Field, colour: Field | tuple[float, float, float], cover: Field) -> None:
    """Lays a colour over the picture."""
    picture += (np.asarray(colour) - picture) * cover[..., None]


def noise(rng: Generator, across: int, down: int) -> Field:
    """Smooth noise with this many bumps each way."""
    coarse = Image.fromarray(rng.standard_normal((down, across)).astype(np.float32))
    return np.asarray(coarse.resize((SIZE, SIZE), Image.Resampling.BICUBIC), dtype=np.float64)


def walnut(rng: Generator) -> Field:
    """A plank in a pool of lamplight."""
    rings = np.sin(46 * Y + 2.6 * noise(rng, 3, 6) + 0.5 * noise(rng, 7, 30))
    grain = 1 + 0.13 * rings + 0.12 * noise(rng, 4, 22) + 0.09 * noise(rng, 26, 380)
    lamp = 0.28 + np.exp(-((X + 0.2) ** 2 + (Y + 0.3) ** 2) / 0.85)
    return np.asarray((grain * lamp)[..., None] * (0.105, 0.043, 0.017))


def marble(picture: Field, x: Field, y: Field, colour: tuple[float, ...], twist: float) -> None:
    """Draws a marble and its shadow; `x` and `y` count radii from its centre."""
    tint = np.array(colour)
    radius = np.hypot(x, y)
    paint(picture, (0.004, 0.002, 0.001), 0.8 * ramp(np.hypot(x - 0.14, y - 0.24), 1.35, 0.75))
    paint(picture, 0.5 * tint, 0.3 * ramp(np.hypot(x - 0.5, y - 0.85), 0.5, 0.0))

    z = np.sqrt(np.clip(1 - radius**2, 0, 1))
    # Glass gathers the light on the side away from the lamp.
    glow = 0.16 + 0.36 * z + 0.85 * ramp(np.hypot(x - 0.28, y - 0.45), 0.95, 0.0) * z**0.5
    glass = glow[..., None] * tint
    along = x * np.cos(twist) + y * np.sin(twist)
    across = y * np.cos(twist) - x * np.sin(twist)
    swirl = ramp(np.abs(across - 0.3 * np.sin(3.4 * along)) / (0.02 + z**3), 0.22, 0.0)
    paint(glass, 0.45 + 0.55 * tint, 0.3 * swirl * z)
    paint(glass, (0.9, 0.72, 0.5), 0.4 * (1 - z) ** 2.5 * ramp(x + y, 0.6, -1.0))
    highlight = np.hypot(x + 0.34, y + 0.44)
    paint(
        glass,
        (1.0, 0.97, 0.9),
        np.maximum(ramp(highlight, 0.2, 0.11), 0.16 * ramp(highlight, 0.6, 0)),
    )
    paint(picture, glass, ramp(radius, 1.01, 0.99))


def draw(scale: float) -> Image.Image:
    """Draws a star of thirteen marbles, the smallest possible, on a full square of wood."""
    rng = np.random.default_rng(1883)
    picture = walnut(rng)
    spacing = 0.37 * scale
    # The inlay is two triangles, each drawn as a contour of the distance to its furthest side.
    for turn in (np.pi / 2, -np.pi / 2):
        sides = turn + np.arange(3) * 2 * np.pi / 3
        reach = np.max([X * np.cos(side) + Y * np.sin(side) for side in sides], axis=0)
        paint(picture, BRASS, ramp(np.abs(reach - spacing * np.sqrt(3) / 2), 0.015, 0.01))

    places = [(0.0, 0.0, IVORY)]
    for point, colour in enumerate(TIPS):
        places.append((spacing, point * np.pi / 3, IVORY))
        places.append((spacing * np.sqrt(3), point * np.pi / 3 - np.pi / 2, colour))
    for distance, angle, colour in sorted(places, key=lambda place: place[0] * np.sin(place[1])):
        radius = spacing * (0.37 if colour == IVORY else 0.5)
        x, y = (X - distance * np.cos(angle)) / radius, (Y - distance * np.sin(angle)) / radius
        near = np.s_[
            slice(*np.searchsorted(y[:, 0], [-2, 2])), slice(*np.searchsorted(x[0], [-2, 2]))
        ]
        marble(picture[near], x[near], y[near], colour, rng.uniform(0, np.pi))
    return Image.fromarray(np.round(255 * np.clip(picture, 0, 1) ** (1 / 2.2)).astype(np.uint8))


def as_tile(square: Image.Image) -> Image.Image:
    """Rounds the corners and binds the edge in brass, for systems that show an icon as it is."""
    edge = (np.abs(X) ** 5 + np.abs(Y) ** 5) ** (1 / 5)
    pixels = np.asarray(square, dtype=np.float64)
    sheen = (0.8 - 0.16 * (X + Y))[..., None] * (217, 173, 91)
    paint(pixels, (20, 11, 6), 0.6 * ramp(edge, 0.9, 0.96))
    paint(pixels, sheen, ramp(edge, 0.952, 0.958))
    tile = np.dstack([pixels, 255 * ramp(edge, 0.986, 0.98)])
    return Image.fromarray(np.round(np.clip(tile, 0, 255)).astype(np.uint8))


def save(image: Image.Image, size: int, path: str) -> None:
    """Writes a picture of this size."""
    image.resize((size, size), Image.Resampling.LANCZOS).save(
        ROOT / path, optimize=True, quality=90
    )


def save_with_palette(image: Image.Image, size: int, path: str) -> None:
    """Writes a PNG of 256 dithered colours, which is a third as large to download."""
    small = image.resize((size, size), Image.Resampling.LANCZOS)
    palette = small.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=8)
    small.quantize(palette=palette).save(ROOT / path, optimize=True)


def main() -> None:
    """Writes the icon for the window, the web app and Windows."""
    tile = as_tile(draw(scale=1))
    save(tile, 256, "assets/icon.png")
    save(tile, 192, "web/icons/icon-192.webp")
    save(tile, 512, "web/icons/icon-512.webp")
    # Phones crop this icon to their own shape, and only its middle 80% is sure to show.
    # iOS takes only a PNG, and may fetch it before the first screen.
    square = draw(scale=0.92)
    save_with_palette(square, 384, "web/icons/maskable-384.png")
    save_with_palette(square, 180, "web/icons/touch-180.png")
    tile.save(ROOT / "packaging/halma.ico", sizes=[(side, side) for side in (16, 32, 48, 256)])


if __name__ == "__main__":
    main()
