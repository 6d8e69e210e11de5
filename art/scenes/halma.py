"""The Halma boards: a field of veneer squares in a mitred frame."""

from dataclasses import dataclass, replace
from string import ascii_lowercase

import numpy as np

from kit import detail
from kit.field import Array, between, centres, colour, mix, plane, shade, turn
from kit.gltf import Material, Scene
from kit.mesh import Mesh, join
from kit.noise import Noise
from kit.shapes import panel
from kit.texture import colour_map, inlay_map
from scenes import halma_frame, wood
from scenes.halma_frame import FIELD, SURFACE
from scenes.metal import BRASS


@dataclass(frozen=True)
class Design:
    """The woods of one board, and the texels across each of its squares."""

    light: wood.Species
    dark: wood.Species
    frame: wood.Species
    texels: int


DESIGNS = {
    16: Design(wood.MAPLE, wood.PEAR, wood.WALNUT, 128),
    10: Design(wood.SATINWOOD, wood.CHERRY, wood.MAHOGANY, 160),
    8: Design(wood.ASH, wood.OAK, wood.ROSEWOOD, 192),
}
STRINGING = 0.024
PORE_TILE = 1.5


def _square(species: wood.Species, grain: float, pitch: float, texels: int, noise: Noise) -> Array:
    x, z = plane(pitch, pitch, texels / pitch)
    veneer = wood.cut(species, *turn(x, z, grain + noise.uniform(-0.03, 0.03)), noise)
    # A maker sorts veneers by tone; unsorted, the chequer would look blotchy.
    typical = colour(species.pale) ** 0.65 * colour(species.dark) ** 0.35
    veneer *= (typical / veneer.mean(axis=(0, 1))) ** 0.6
    return shade(veneer, noise.uniform(0.96, 1.04))


def _field(size: int, design: Design, noise: Noise) -> Array:
    pitch = FIELD / size
    rows = []
    for row in reversed(range(size)):
        squares = []
        for column in range(size):
            light = (row + column) % 2
            species = design.light if light else design.dark
            squares.append(_square(species, light * np.pi / 2, pitch, design.texels, noise))
        rows.append(np.hstack(squares))
    image = np.vstack(rows)

    place = centres(0, FIELD, len(image))
    from_joint = (place + pitch / 2) % pitch - pitch / 2
    line = between(from_joint, -STRINGING / 2, STRINGING / 2, FIELD / len(image))
    # Old wax gathers along the joints.
    wax = 1 - 0.07 * np.exp(-np.abs(from_joint) / 0.05)
    image = shade(image, wax[:, None] * wax)
    return mix(image, colour("#3a2418"), np.maximum(line[:, None], line))


def _squares(size: int, noise: Noise) -> Mesh:
    """The field, with the pores of each square along its own grain."""
    pitch = FIELD / size
    square = panel(pitch, pitch)
    squares, pores = [], []
    for row, column in np.ndindex(size, size):
        x, z = (column + 0.5) * pitch - FIELD / 2, FIELD / 2 - (row + 0.5) * pitch
        squares.append(square.moved(x, SURFACE, z))
        along_grain = square.uv[:, ::-1] if (row + column) % 2 else square.uv
        pores.append(along_grain * pitch / PORE_TILE + noise.random.integers(0, 8, 2) / 8)
    field = join(*squares).mapped_from_above(FIELD, FIELD)
    return replace(field, detail_uv=np.concatenate(pores))


def build(size: int) -> bytes:
    """The scene of the board with `size` squares to a side."""
    design, noise, pitch = DESIGNS[size], Noise(size), FIELD / size
    scene = Scene(f"halma-{size}")
    veneers, pores = colour_map(_field(size, design, noise), 77), detail.pores()
    scene.add("field", _squares(size, noise), Material("veneer", veneers, 0.17, detail=pores))
    timber, letters = halma_frame.paint(size, design.frame, noise)
    frame = Material("frame", colour_map(timber, 80), 0.22, inlay=inlay_map(letters), detail=pores)
    scene.add("frame", halma_frame.rails().detailed(np.array([14, 7])), frame)
    scene.add("brass", halma_frame.brasswork(), BRASS)
    for row in range(size):
        for column in range(size):
            x, z = (column + 0.5) * pitch - FIELD / 2, FIELD / 2 - (row + 0.5) * pitch
            scene.marker(f"cell.{ascii_lowercase[column]}{row + 1}", x, SURFACE, z)
    return scene.to_glb()
