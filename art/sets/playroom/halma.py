"""Halma as a toy: painted tiles with round corners, in a chunky tray."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kit.field import centres, colour, mix, shade, smoothstep
from kit.gltf import Material
from kit.noise import Noise
from kit.shapes import arc, profile, run
from kit.texture import colour_map
from scenes.halma_frame import FIELD, SURFACE
from sets import boards
from sets.boards import HALF, LETTERS, HalmaTop, band
from sets.brush import Brush
from sets.forms import rounded_frame
from sets.playroom import paints, pictures


@dataclass(frozen=True)
class Design:
    """The paints of one board, and the picture in its corners."""

    squares: str
    letters: str
    tray: str
    picture: Callable[[Brush], None]


DESIGNS = {
    16: Design("#c4dcf2", paints.SEA, paints.SUN, pictures.sun),
    10: Design("#cfe5b2", "#2f7d45", paints.CORAL, pictures.flower),
    8: Design("#f8d5c4", "#c9483a", paints.SKY, pictures.bee),
}
TRAY = profile(
    arc((0.26, SURFACE - 0.02), (0.28, 0.28), 180, 90, 4),
    arc((0.5, SURFACE - 0.06), (0.32, 0.32), 90, 0, 5),
    arc((0.58, 0.24), (0.24, 0.24), 0, -90, 3),
)
CORNER = 0.7


def _top(size: int, noise: Noise) -> Material:
    design, top = DESIGNS[size], HalmaTop(size)
    rounding, gap = 0.15 * top.pitch, 0.022 + 0.008 * top.pitch
    corner = (np.maximum(rounding + gap - joint, 0) for joint in (top.joint_x, top.joint_z))
    tiles = band(np.hypot(*corner) - rounding, -99, 0) * band(top.outside, -99, 0)
    paint = mix(colour(paints.CREAM), colour(design.squares), top.is_dark)
    paint = shade(paint, noise.random.uniform(0.975, 1.01, (size, size))[top.row, top.column])
    # Between the tiles the wood is bare.
    image = mix(colour("#d2b283"), paint, tiles)
    border = band(top.outside, 0.4, 99)
    # A painted border would hide the turn band of the seat that has its colour.
    image = mix(image, colour("#f3e2bd"), border)

    brush, middle = boards.brush(), FIELD / 2 + LETTERS
    top.write_coordinates(brush, 0.6 if size > 10 else 0.68, "ExtraBold", design.letters)
    for side in range(4):
        with brush.at(complex(middle - 0.14, middle - 0.14) * 1j**side, 0, 0.4):
            brush.disc(0, 1.45, paints.WHITE)
            design.picture(brush)
        for joint in np.arange(1, size) * top.pitch - FIELD / 2:
            radius = 0.07 if size > 10 else 0.15
            brush.star(complex(joint, middle) * 1j**side, radius, design.tray)
    painted, cover = brush.picture()
    image = paints.on_wood(mix(image, painted, cover), top.x, top.z, noise)
    image = paints.raised(image, tiles + border + cover)
    image = shade(image, 1 - 0.4 * np.exp((top.outside + FIELD / 2 - HALF) / 0.08))
    return Material("paint", colour_map(image, 78), 0.48)


def _tray_paint(paint: str, noise: Noise) -> Material:
    length = run(TRAY)
    along, across = np.meshgrid(centres(0, 80, 2048), centres(0, length[-1], 96))
    height = np.interp(across, length, TRAY[:, 1])
    image = paints.on_wood(colour(paint), along, across, noise)
    # Hands have worn the paint from the outer edge.
    edge = np.exp(-(((across - 0.95) / 0.12) ** 2))
    worn = smoothstep(1.5, 1.9, edge * noise.fractal(along * 1.2, across * 9, 3, 0.8))
    image = shade(mix(image, colour("#e6c898"), worn), smoothstep(-0.35, 0.4, height))
    return Material("tray", colour_map(image, 80), 0.38)


def build(size: int) -> bytes:
    """The scene of the board with `size` squares to a side."""
    noise = Noise(size + 7)
    scene = boards.halma_scene(size, _top(size, noise))
    tray = rounded_frame(TRAY, HALF, HALF, CORNER)
    scene.add("tray", tray, _tray_paint(DESIGNS[size].tray, noise))
    return scene.to_glb()
