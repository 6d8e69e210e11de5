"""Halma in stone: white marble and a coloured one, in a border of painted tiles and ash."""

import numpy as np

from kit.detail import crystals
from kit.field import Array, blur, centres, colour, mix, shade, smoothstep
from kit.gltf import Material
from kit.noise import Noise
from kit.shapes import arc, frame, profile, run
from kit.texture import colour_map, inlay_map
from scenes import stone, wood
from scenes.halma_frame import FIELD, SURFACE
from sets import boards
from sets.boards import HALF, LETTERS, TEXELS, HalmaTop, band
from sets.brush import Brush, ray
from sets.daylight.star import ASH

CARRARA = stone.Stone("#f0eee9", "#cfd0d2", "#a5a8ae", "#d5cdbc", 0.6, 1.5, 0.8)
STONES = {
    16: stone.Stone("#c2cfc0", "#9fb3a3", "#eef2e8", "#8ba08f", 0.6, 1.0, 0.8),
    10: stone.Stone("#e0c4b4", "#c7a08e", "#f7ece2", "#b48a78", 0.6, 1.2, 0.8),
    8: stone.Stone("#b9c6d3", "#94a6ba", "#eef2f5", "#8193a8", 0.6, 1.4, 0.8),
}
COBALT, WASH = "#2c4a8c", "#8ea6d2"
# The distance from the field at which the tiles begin.
TILES = 0.42

RAIL = profile(
    [(-0.02, SURFACE)],
    arc((0.06, SURFACE + 0.04), (0.08, 0.08), 180, 90, 3),
    arc((0.5, SURFACE - 0.06), (0.18, 0.18), 90, 0, 5),
    [(0.68, 0.62), (0.2, 0.16), (0.2, 0)],
)


def _squares(top: HalmaTop, noise: Noise) -> Array:
    """Each square is sawn from its own part of a slab, and laid any way round."""
    stones = (CARRARA, STONES[top.size])
    slabs = np.stack([stone.slab(kind, HALF, TEXELS // 2, noise) for kind in stones])
    side = int(top.pitch * boards.DENSITY) + 2
    u, v = (
        (((axis + FIELD / 2) - index * top.pitch) * boards.DENSITY).astype(int).clip(0, side)
        for axis, index in ((top.x, top.column), (top.z, top.row))
    )
    square = top.row, top.column
    left, upper = noise.random.integers(0, TEXELS // 2 - side - 1, (2, top.size, top.size))
    is_turned = (noise.random.random((top.size, top.size)) < 0.5)[square]
    u, v = np.where(is_turned, v, u), np.where(is_turned, side - u, v)
    image = slabs[top.is_dark.astype(int), upper[square] + v, left[square] + u]
    image = shade(image, noise.random.uniform(0.96, 1.02, (top.size, top.size))[square])
    return mix(image, colour("#8d8a80"), 0.8 * band(top.joint, -1, 0.009))


def _rosette(brush: Brush) -> None:
    for petal in range(8):
        reach = ray(petal * np.pi / 4, 0.42 if petal % 2 else 0.32)
        brush.leaf(reach * 0.2, reach * 0.9, 0.5, COBALT, WASH)
    brush.disc(0, 0.06, "#d9a83a")


def _tiles(top: HalmaTop, noise: Noise) -> Array:
    """White glaze, with the coordinates and sprigs brushed on in cobalt."""
    brush, middle = boards.brush(), FIELD / 2 + LETTERS
    top.write_coordinates(brush, 0.56 if top.size > 10 else 0.64, "Medium", COBALT)
    for side in range(4):
        with brush.at(0, side * np.pi / 2):
            with brush.at(complex(middle, middle)):
                _rosette(brush)
            for inset in (TILES + 0.06, HALF - FIELD / 2 - 0.12):
                reach = FIELD / 2 + inset
                brush.line([complex(-reach, reach), complex(reach, reach)], 0.035, COBALT)
            for joint in np.arange(1, top.size) * top.pitch - FIELD / 2:
                heart = complex(joint, middle + 0.02)
                wide = 0.1 if top.size > 10 else top.pitch * 0.2
                for reach_out in (0.24j, -0.24j, wide, -wide):
                    brush.leaf(heart + reach_out * 0.15, reach_out, 0.5, COBALT, WASH)
    pigment, cover = brush.picture()
    uneven = 0.88 + 0.1 * noise(top.x * 5, top.z * 5)
    glaze = shade(colour("#eeede6"), 1 + 0.012 * noise(top.x, top.z))
    # Cobalt bleeds a little into the glaze.
    glaze = mix(glaze, colour(WASH), 0.5 * blur(cover, 3))
    return mix(glaze, pigment, cover * uneven)


def _top(size: int, noise: Noise) -> Material:
    top = HalmaTop(size)
    along = np.where(np.abs(top.x) > np.abs(top.z), top.z, top.x)
    slip = shade(colour("#d9d6cc"), 1 + 0.025 * noise.fractal(along * 2, top.outside * 9, 2))
    image = mix(_squares(top, noise), slip, band(top.outside, 0, 99))
    image = mix(image, _tiles(top, noise), band(top.outside, TILES, 99))
    lines = [(-0.01, 0.04), (TILES - 0.04, TILES + 0.01)]
    pewter = np.maximum(*(band(top.outside, *line) for line in lines))
    image = mix(image, colour("#55534c"), blur(pewter, 1) * 1.6)
    image = shade(image, 1 - 0.4 * np.exp((top.outside + FIELD / 2 - HALF) / 0.06))
    return Material(
        "stone", colour_map(image, 76), 0.22, inlay=inlay_map(pewter), detail=crystals()
    )


def _ash(noise: Noise) -> Material:
    length = run(RAIL)
    along, across = np.meshgrid(centres(-11, 11, 1536), centres(0, length[-1], 160))
    out, height = (np.interp(across, length, RAIL[:, axis]) for axis in (0, 1))
    mitre = smoothstep(0, 0.03, HALF + out - np.abs(along))
    light = (0.3 + 0.7 * smoothstep(0.1, 0.8, height)) * (0.6 + 0.4 * mitre)
    return Material("ash", colour_map(shade(wood.cut(ASH, along, across, noise), light), 78), 0.45)


def build(size: int) -> bytes:
    """The scene of the board with `size` squares to a side."""
    noise = Noise(size + 60)
    scene = boards.halma_scene(size, _top(size, noise))
    scene.add("frame", frame(RAIL, HALF, HALF), _ash(noise))
    return scene.to_glb()
