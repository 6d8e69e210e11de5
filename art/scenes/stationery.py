"""The bound books on the table."""

import numpy as np

from kit.field import Array, colour, mix, plane, shade, smoothstep
from kit.mesh import Mesh, join
from kit.noise import Noise
from kit.shapes import arc, extrusion, frame, lathe, panel
from kit.stencil import Stencil, v_cut
from kit.texture import Atlas
from scenes.metal import GILT

DENSITY = 56
COVER = 0.13


def _bound(hide: str, gilding: Array, noise: Noise) -> Array:
    """Leather, darker towards its edges, stamped with worn gold."""
    depth, width = (side / DENSITY for side in gilding.shape)
    x, z = plane(width, depth, DENSITY)
    inset = np.minimum(width / 2 - np.abs(x), depth / 2 - np.abs(z))
    mottle = noise.fractal(x * 1.3, z * 1.3, 5, 0.8)
    image = shade(colour(hide), np.exp(0.11 * mottle) * (1 - 0.5 * np.exp(-inset / 0.6)))
    image = mix(image, colour("#7a5a3c"), smoothstep(0.07, 0, inset - 0.02 * mottle) * 0.5)
    return mix(image, shade(GILT * 0.75, v_cut(gilding, 0.4)), gilding * (0.8 + 0.1 * mottle))


def _cover_gilding(width: float, depth: float, title: tuple[str, ...]) -> Array:
    stencil = Stencil(width, depth, DENSITY)
    x, z = width / 2, depth / 2
    stencil.box(x - 0.4, z - 0.4, 0.05)
    stencil.box(x - 0.55, z - 0.55, 0.02)
    for across, down in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        inward = float(np.arctan2(-down, -across))
        stencil.fan((across * (x - 0.76), down * (z - 0.76)), inward, 0.62, 5, np.pi / 2)
    for line, words in enumerate(title):
        stencil.text(words, (0, -2.1 + 0.95 * line), 0.72, "SemiBold")
    stencil.fan((0, 1.1), 0, 0.72, 11, 2 * np.pi)
    stencil.line(arc((0, 1.1), (0.95, 0.95), 0, 360, 48), 0.03)
    return stencil.mask()


def book(
    atlas: Atlas, noise: Noise, size: tuple[float, float, float], hide: str, title: tuple[str, ...]
) -> Mesh:
    """A book of some width, thickness and depth, lying with its spine to the left."""
    width, thickness, depth = size
    x, z = width / 2 - 0.07, depth / 2 - 0.07
    cover = atlas.add(_bound(hide, _cover_gilding(width, depth, title), noise), 0.7)
    edge = frame(arc((0, -COVER / 2), (0.07, COVER / 2), 90, -90, 3), x, z, 4)
    board = cover.on(join(panel(2 * x, 2 * z, 10), edge).mapped_from_above(width, depth))
    lower = cover.on(join(panel(2 * x, 2 * z), edge).mapped_from_above(width, depth))

    along, up = plane(4, 1, 64)
    leaves = shade(colour("#d8c8a8"), np.exp(0.13 * noise(along * 0.4, up * 45)))
    sides = frame([(0, thickness - COVER), (0, thickness / 2), (0, COVER)], x - 0.14, z - 0.18, 4)
    block = atlas.add(leaves, 0.7).on(sides)

    bands = Stencil(2, depth, DENSITY)
    for place in np.linspace(-z + 0.5, z - 0.5, 6):
        for offset in (-0.11, 0.11):
            bands.line([(-1, place + offset), (1, place + offset)], 0.05)
    round_back = arc((-x, thickness / 2), (thickness * 0.3, thickness / 2), 270, 90, 8)
    back = atlas.add(_bound(hide, bands.mask(), noise), 0.5)
    spine = back.on(extrusion(round_back, depth, 4))
    headband = lathe([(0, z - 0.14), (1, z - 0.14), (1, 0.14 - z), (0, 0.14 - z)], 12)
    headband = headband.turned(90, "x").scaled(thickness * 0.27, thickness * 0.44, 1)
    filling = atlas.add(colour(hide) * 0.4, 0.8).on(headband.moved(-x, thickness / 2, 0))
    return join(board.moved(0, thickness, 0), lower.moved(0, COVER, 0), block, spine, filling)
