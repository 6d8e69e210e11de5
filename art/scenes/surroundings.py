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

RUG_HALF = 96.0
RUG_REPEAT = 12.0
WALL = 105.0
MATT = Material("matt", np.ones(3), roughness=1)


def _gloom(mesh: Mesh) -> Mesh:
    x, _, z = mesh.positions.T
    beside_table = np.maximum(np.abs(x) - TOP[0], np.abs(z) - TOP[1])
    light = np.exp(-((np.hypot(x, z) / 78) ** 2)) * (0.25 + 0.75 * smoothstep(-4, 18, beside_table))
    return mesh.tinted((0.05 + 0.6 * light)[:, None])


def _knots(noise: Noise) -> Array:
    """A quarter of one medallion; mirrored, it is the rug's whole pattern."""
    density = 256
    x, z = (axis + 0.5 for axis in plane(1, 1, density))
    image = np.broadcast_to(colour("#5c3030"), (density, density, 3))
    stepped = (np.floor(x * 32) + np.floor(z * 32)) / 32
    for start, end, dye in (
        (-1, 0.72, "#303548"),
        (0.62, 0.66, "#857460"),
        (-1, 0.25, "#70483a"),
        (1.62, 3, "#303548"),
        (1.55, 1.6, "#857460"),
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
    image = mix(image, colour("#857460"), flowers.mask() * 0.8)
    return shade(image, np.exp(0.12 * noise(x * 90, z * 90)))


def rug(noise: Noise) -> tuple[Mesh, Material]:
    """The rug under the table."""
    mesh = panel(2 * RUG_HALF, 2 * RUG_HALF, 18).moved(0, -HEIGHT, 0)
    mesh = replace(mesh, uv=mesh.positions[:, ::2] / RUG_REPEAT)
    return _gloom(mesh), replace(
        MATT, name="rug", colour=colour_map(_knots(noise), 75, Wrap.MIRROR)
    )


def woodwork() -> Mesh:
    """The floor round the rug and the panelled wainscot, for the table's timber."""
    boards = frame([(0, 0), (WALL - RUG_HALF, 0)], RUG_HALF, RUG_HALF, 8)
    wainscot = [(-1.5, 0), (-1.5, 6), (0, 7.5), (0, 34), (-1.5, 35), (-1.5, 37), (0, 38), (0, 120)]
    shell = [
        replace(part, uv=part.uv * [7, 9]) for part in (boards, frame(wainscot, WALL, WALL, 6))
    ]
    bolection = frame([(0, 0), (0.9, 1.1), (1.6, 1.1), (2.2, 0)], 9.5, 8.5).turned(90, "x")
    wall = join(*(bolection.moved(x, 21, -WALL) for x in np.linspace(-90, 90, 7)))
    whole = join(
        *(part.tinted(np.full(3, 0.5)) for part in shell),
        *(wall.turned(90 * side) for side in range(4)),
    )
    # The wood is greyer than the table's, or it would look pure red in so little light.
    fade = smoothstep(70, 10, whole.positions[:, 1:2])
    return _gloom(whole.moved(0, -HEIGHT, 0)).tinted(fade * np.array([2.0, 2.6, 2.6]))
