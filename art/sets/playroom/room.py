"""The playroom: a patchwork mat on the floorboards, with toys left about."""

from dataclasses import replace

import numpy as np

from kit.detail import weave
from kit.field import Array, centres, colour, lamplight, mix, plane, shade, smoothstep
from kit.gltf import Material, Scene
from kit.mesh import Mesh, join
from kit.noise import Noise
from kit.shapes import arc, frame, panel
from kit.texture import Atlas, Wrap, colour_map
from scenes import wood
from sets import shadows
from sets.brush import Brush
from sets.forms import rounded_frame
from sets.playroom import paints, pictures
from sets.playroom.toys import Toymaker

PATCH = 5.0
COLUMNS, ROWS = 11, 9
MAT = (COLUMNS * PATCH, ROWS * PATCH)
DENSITY = 2048 / MAT[0]
WEAVE_TILE = 2.2
FLOOR, WALL = -0.5, 85.0
COTTONS = ("#e89c8c", "#f0d48c", "#a4cba4", "#eab4bc", "#9fbfdc", "#e9dcc2", "#bfb0d8")
# What is left of the light in a shadow.
SHADE = np.array([0.5, 0.49, 0.53])


def _print(brush: Brush, pattern: int) -> None:
    """One patch's pattern, about the origin."""
    half = PATCH / 2
    grid = [complex(x, z) for x in range(-2, 3) for z in range(-2, 3)]
    if pattern == 0:
        for place in grid:
            brush.disc(place * 0.95, 0.17, "white")
    elif pattern == 1:
        for x in np.arange(-2.1, 2.2, 0.7):
            brush.line([complex(x, 0.1 - half), complex(x, half - 0.1)], 0.2, "white")
    elif pattern == 2:
        for place in grid[::2]:
            brush.star(place * 0.9, 0.3, "white")
    elif pattern == 3:
        for place in grid[::2]:
            for petal in range(5):
                brush.disc(place * 0.9 + 0.2 * 1j ** (petal * 0.8), 0.11, "white")


def _patchwork(noise: Noise) -> Array:
    x, z = plane(*MAT, DENSITY)
    across, down = x / PATCH + COLUMNS / 2, z / PATCH + ROWS / 2
    column, row = across.astype(int), down.astype(int).clip(0, ROWS - 1)
    cottons = np.array([colour(cotton) for cotton in COTTONS])
    image = cottons[(column + 3 * row) % len(cottons)]

    prints, thread = Brush(*MAT, DENSITY), Brush(*MAT, DENSITY)
    for i, j in np.ndindex(COLUMNS, ROWS):
        centre = complex(i - COLUMNS // 2, j - ROWS // 2) * PATCH
        with prints.at(centre):
            _print(prints, (2 * i + j) % 5)
        for side in range(4):
            for start in np.linspace(-2.15, 1.93, 11):
                stitch = np.array([start, start + 0.22]) + 2.25j
                thread.line(centre + stitch * 1j**side, 0.05, "white")
    checks = ((across * 7).astype(int) % 2 + (down * 7).astype(int) % 2) / 2
    white = np.where((2 * column + row) % 5 == 4, 0.8 * checks, prints.picture()[1])
    image = mix(image, colour("#f8f2e4"), np.maximum(0.6 * white, 0.85 * thread.picture()[1]))

    # The wadding puffs each patch up, and the seams draw it into puckers.
    seam_x, seam_z = (np.abs(axis - np.round(axis)) * PATCH for axis in (across, down))
    height = 0.3 * (1 - np.exp(-seam_x / 0.55)) * (1 - np.exp(-seam_z / 0.55))
    height += 0.014 * noise(x * 0.5, z * 2.4) * np.exp(-seam_x / 0.7)
    height += 0.014 * noise(x * 2.4, z * 0.5) * np.exp(-seam_z / 0.7)
    height += 0.02 * noise(x * 0.45, z * 0.45)
    seams = 1 - 0.4 * np.exp(-np.minimum(seam_x, seam_z) / 0.07)
    return shade(image, 0.9 * seams * lamplight(height * DENSITY) ** 0.75)


def _floor(noise: Noise) -> tuple[Mesh, Material]:
    along, across = np.meshgrid(centres(0, 50, 1024), centres(0, 6, 128))
    joint = 0.45 + 0.55 * smoothstep(0, 0.1, 3 - np.abs(across - 3))
    pine = wood.Species("#dcbc8e", "#ad8250", 2, 0.45, 0.16, 0.05, 0.01, 2)
    planks = np.vstack([shade(wood.cut(pine, along, across, noise), joint) for _ in range(4)])
    mesh = panel(2 * WALL, 2 * WALL).moved(0, FLOOR, 0)
    mesh = replace(mesh, uv=mesh.positions[:, ::2] / (50, 24))
    return mesh, Material("floor", colour_map(planks, 75, Wrap.MIRROR), 0.55)


def _walls() -> tuple[Mesh, Material]:
    """A white skirting board, under wallpaper with clouds."""
    brush = Brush(8, 16, 32)
    for index in range(6):
        with brush.at(complex(1.8 * (-1) ** index, 4.6 - 2.3 * index), 0, 1.5):
            pictures.cloud(brush)
        brush.star(complex(-2.2 * (-1) ** index, 4.6 - 2.3 * index), 0.3, paints.SUN)
    brush.fill([-4 + 6.6j, 4 + 6.6j, 4 + 8j, -4 + 8j], paints.WHITE)
    mesh = frame([(0, FLOOR), (0, 70)], WALL, WALL)
    mesh = replace(mesh, uv=np.column_stack([mesh.uv[:, 0] * 5, 1 - mesh.uv[:, 1]]))
    paper = colour_map(mix(colour("#b5d2ec"), *brush.picture()), 80, Wrap.MIRROR)
    return mesh, Material("walls", paper, 0.9, glow=np.full(3, 0.15))


def _toys(maker: Toymaker) -> Mesh:
    return join(
        maker.rings().moved(19.2, 0, -7.6),
        maker.letter_block("H", paints.RED).turned(14).moved(15.4, 0, 0.2),
        maker.letter_block("O", paints.SEA).turned(-8).moved(18.4, 0, 0.9),
        maker.letter_block("P", paints.LEAF).turned(24).moved(21.5, 0, 0.6),
        maker.crayon(paints.ORANGE).turned(52).moved(16.2, 0, 6.2),
        maker.crayon(paints.LILAC).turned(70).moved(16.8, 0, 8.2),
        maker.crayon(paints.LEAF).turned(-20).moved(20.6, 0, 7.4),
        maker.xylophone().turned(-14).moved(-18.4, 0, 4.4),
        maker.train().turned(16).moved(-9.5, 0, -17.6),
        maker.beach_ball().moved(-23, 0, -9),
    )


def build() -> bytes:
    """The scene of the room."""
    noise, atlas, scene = Noise(1958), Atlas(1024, 512), Scene("room")
    toys = _toys(Toymaker(atlas, noise))
    cotton = _patchwork(noise) * shadows.light(*shadows.on_ground(toys, MAT, DENSITY, 0.13), SHADE)
    mat = panel(*MAT)
    mat = replace(mat, detail_uv=mat.positions[:, ::2] / WEAVE_TILE)
    piping = arc((0.25, -0.15), (0.65, 0.4), 170, -60, 7)
    binding = rounded_frame(piping, MAT[0] / 2, MAT[1] / 2, 0.5)

    finishes = Material("toys", atlas.colour(), 1, 1, atlas.finish())
    scene.add("toys", shadows.on_props(toys, SHADE), finishes)
    scene.add("mat", mat, Material("cotton", colour_map(cotton, 74), 0.9, detail=weave()))
    scene.add("binding", binding, Material("binding", colour("#d9705e"), 0.9))
    scene.add("floor", *_floor(noise))
    scene.add("walls", *_walls())
    return scene.to_glb()
