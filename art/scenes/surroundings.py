"""The rug, the floor and the panelled walls, all fading into the dark."""

from dataclasses import replace

import numpy as np

from kit.field import Array, between, colour, mix, plane, shade, smoothstep
from kit.gltf import Material
from kit.mesh import Mesh, join
from kit.noise import Noise
from kit.shapes import frame, panel
from kit.stencil import Stencil
from kit.texture import Wrap, colour_map
from scenes.table import HEIGHT, TOP

RUG_HALF = 72.0
RUG_REPEAT = 12.0
WALL = 105.0
# A tint dims only the colour of a non-metal, whose sheen would stay as a grey haze.
# It dims all of a metal, and a wholly rough metal looks matt.
MATT = Material("matt", np.ones(3), roughness=1, metal=1)


def _gloom(mesh: Mesh) -> Mesh:
    x, _, z = mesh.positions.T
    beside_table = np.maximum(np.abs(x) - TOP[0], np.abs(z) - TOP[1])
    light = np.exp(-((np.hypot(x, z) / 72) ** 2)) * (0.25 + 0.75 * smoothstep(-4, 18, beside_table))
    return mesh.tinted((0.03 + 0.6 * light)[:, None])


def _knots(noise: Noise) -> Array:
    """A quarter of one medallion; mirrored, it is the rug's whole pattern."""
    density = 256
    x, z = (axis + 0.5 for axis in plane(1, 1, density))
    image = np.broadcast_to(colour("#5e1c18"), (density, density, 3))
    stepped = (np.floor(x * 32) + np.floor(z * 32)) / 32
    for start, end, dye in (
        (-1, 0.72, "#1b2238"),
        (0.62, 0.66, "#a08558"),
        (-1, 0.25, "#7a3a1e"),
        (1.62, 3, "#1b2238"),
        (1.55, 1.6, "#a08558"),
    ):
        image = mix(image, colour(dye), between(stepped, start, end, 0.01))
    flowers = Stencil(1, 1, density)
    for centre, size in (
        ((-0.5, -0.5), 0.36),
        ((0.5, 0.5), 0.2),
        ((0.5, -0.5), 0.17),
        ((-0.5, 0.5), 0.17),
        ((0.06, 0.06), 0.14),
    ):
        flowers.fan(centre, 0, size * 0.7, 12, 2 * np.pi)
    image = mix(image, colour("#9c8257"), flowers.mask() * 0.8)
    return shade(image, np.exp(0.12 * noise(x * 90, z * 90)))


def rug(noise: Noise) -> tuple[Mesh, Material]:
    """The rug under the table."""
    mesh = panel(2 * RUG_HALF, 2 * RUG_HALF, 18).moved(0, -HEIGHT, 0)
    mesh = replace(mesh, uv=mesh.positions[:, ::2] / RUG_REPEAT)
    return _gloom(mesh), replace(
        MATT, name="rug", colour=colour_map(_knots(noise), 75, Wrap.MIRROR)
    )


def woodwork() -> Mesh:
    """The floor round the rug and the wainscot, for the table's timber.

    They face inwards only, so a camera that backs out of the room still sees in.
    """
    boards = frame([(0, 0), (16, 0), (WALL - RUG_HALF, 0)], RUG_HALF, RUG_HALF, 8)
    wainscot = [(-1.5, 0), (-1.5, 6), (0, 7.5), (0, 34), (-1.5, 35), (-1.5, 37), (0, 38), (0, 120)]
    parts = [boards, frame(wainscot, WALL, WALL, 6)]
    whole = join(*(replace(part, uv=part.uv * [5, 3]) for part in parts))
    fade = smoothstep(70, 10, whole.positions[:, 1:2])
    return _gloom(whole.moved(0, -HEIGHT, 0)).tinted(fade)
