"""The star boards: a marble slab with 121 or 73 hollows, set in a turned wooden base."""

from dataclasses import replace
from string import ascii_lowercase

import numpy as np

from kit import detail
from kit.field import Array, centres, shade, smoothstep
from kit.gltf import Material, Scene
from kit.mesh import Mesh, join
from kit.noise import Noise
from kit.shapes import arc, flat, lathe, profile, run
from kit.texture import colour_map, inlay_map
from scenes import star_inlay, wood
from scenes.metal import BRASS
from scenes.star_inlay import APOTHEM, FACE, SLAB

# Each star's scene, by the number of rows in one of its points.
NAMES = {4: "star", 3: "small-star"}
SURFACE = 1.0
# In pitches. A hollow has the shape of the marble that rests in it.
MARBLE_RADIUS = 0.385
MARBLE_REST = 0.21
HOLLOW_RADIUS = (MARBLE_RADIUS**2 - MARBLE_REST**2) ** 0.5
SEGMENTS = 144
STAVES = 12
CRYSTAL_TILES = 13

EDGE = profile(
    [(FACE - 1, SURFACE)],
    arc((FACE, SURFACE - 0.06), (0.06, 0.06), 90, 0, 3),
    arc((FACE + 0.08, 0.68), (SLAB - FACE - 0.08, 0.23), 88, 0, 5),
)
BASE = profile(
    [(SLAB, 0.66)],
    arc((SLAB + 0.24, 0.52), (0.2, 0.15), 100, -20, 5),
    [(SLAB + 0.38, 0.4)],
    arc((SLAB + 0.52, 0.4), (0.14, 0.14), 215, 270, 2),
    arc((SLAB + 0.52, 0.16), (0.08, 0.095), 70, -80, 4),
    [(SLAB + 0.35, 0.06), (SLAB + 0.35, 0)],
)


def pitch(rows: int) -> float:
    """The distance between the holes of a star with points of this many rows."""
    return float(APOTHEM / (rows + 0.5) * 2 / 3**0.5)


def holes(rows: int = 4) -> dict[str, tuple[float, float]]:
    """The x and z of every hole, by name. Stars of any size fill the same outline."""
    half = [*range(1, rows + 1), *range(3 * rows + 1, 2 * rows, -1)]
    across, down = pitch(rows), APOTHEM / (rows + 0.5)
    return {
        f"{ascii_lowercase[row]}{n + 1}": ((n - (count - 1) / 2) * across, (2 * rows - row) * down)
        for row, count in enumerate(half + half[-2::-1])
        for n in range(count)
    }


def slab() -> Mesh:
    """The flat face and its edge. The game's shader traces the hollows into it."""
    # The edge is turned with a stretch of the face, so that its normals blend into it.
    edge = lathe(EDGE, SEGMENTS)
    edge = replace(edge, triangles=edge.triangles[(edge.triangles > SEGMENTS).all(axis=1)])
    rim = edge.positions[SEGMENTS + 1 : 2 * SEGMENTS + 1, ::2]
    # Slivers are slow to draw, so the triangles grow towards the middle.
    points = np.concatenate([rim, rim[::4] * 0.95, rim[2::16] * 0.75, [(0, 0)]])
    return join(flat(points).moved(0, SURFACE, 0), edge).mapped_from_above(2 * SLAB, 2 * SLAB)


def _staves(noise: Noise) -> Array:
    """The base is glued up from short staves, so its grain follows the rim."""
    length, stave = run(BASE), 2 * np.pi * SLAB / STAVES
    along, across = np.meshgrid(centres(0, stave, 170), centres(0, length[-1], 128))
    height = np.interp(across, length, BASE[:, 1])
    light = smoothstep(-0.03, 0.2, height) * smoothstep(-0.02, 0.05, along)
    light *= 1 - 0.7 * np.exp(-np.abs(height - 0.39) / 0.05)
    cuts = [wood.cut(wood.quiet(wood.WALNUT), along, across, noise) for _ in range(STAVES)]
    return np.hstack([shade(cut, light * 0.75) for cut in cuts])


def build(rows: int) -> bytes:
    """The scene of the star with points of this many rows."""
    noise, scene = Noise(121), Scene(NAMES[rows])
    places = np.array(list(holes(rows).values()))
    stones, metal = star_inlay.paint(places, pitch(rows), HOLLOW_RADIUS, noise)
    marble = Material(
        "marble", colour_map(stones, 82), 0.08, inlay=inlay_map(metal), detail=detail.crystals()
    )
    scene.add("field", slab().detailed(CRYSTAL_TILES), marble)
    walnut = Material("base", colour_map(_staves(noise)), 0.28, detail=detail.pores())
    scene.add("base", lathe(BASE, SEGMENTS).detailed(np.array([36, 1])), walnut)
    band = arc((SLAB + 0.04, 0.68), (0.075, 0.075), 170, -20, 5)
    scene.add("brass", lathe(band, SEGMENTS), BRASS)
    for name, (x, z) in holes(rows).items():
        scene.marker(f"cell.{name}", x, SURFACE, z)
    return scene.to_glb()
