"""Marble: rock that broke, healed along its cracks, and was then sheared."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import Voronoi

from kit.field import Array, blur, colour, mix, plane, sample, shade, smoothstep, turn
from kit.noise import Noise
from kit.stencil import Stencil


@dataclass(frozen=True)
class Stone:
    """The colours of a marble, and its veins' strength, spacing and bleed into the ground."""

    ground: str
    cloud: str
    vein: str
    stain: str
    strength: float
    spacing: float
    bleed: float


ARABESCATO = Stone("#e0ddd8", "#a9a8aa", "#7a797c", "#b3a58e", 0.75, 1.45, 1.0)
# The game dyes this stone, so its veins are bold. It stays pale overall, because an empty hollow in
# dark stone looks like a black marble.
BARDIGLIO = Stone("#c9cacd", "#7c7e86", "#fffdf6", "#74757e", 1.0, 0.8, 0.9)
PORTORO = Stone("#141518", "#2c2d31", "#c2b090", "#86663c", 0.62, 1.5, 0.35)


def _cracks(side: float, density: float, spacing: float, width: float, noise: Noise) -> Array:
    """The edges of long Voronoi cells, most of them faint and a few bold."""
    stretch = 2.2
    count = int((2 * side / spacing) ** 2 / stretch) + 16
    cells = Voronoi(noise.random.uniform(-1, 1, (count, 2)) * [side / stretch, side])
    corners = np.column_stack(turn(cells.vertices[:, 0] * stretch, cells.vertices[:, 1], 0.6))
    stencil = Stencil(side, side, density)
    for ridge in cells.ridge_vertices:
        boldness = noise.uniform(0, 1) ** 2
        if min(ridge) >= 0 and np.abs(corners[ridge]).max() < side:
            stencil.line(corners[ridge], width * (0.25 + boldness), 0.25 + 0.75 * boldness)
    return stencil.mask()


def slab(stone: Stone, side: float, texels: int, noise: Noise) -> Array:
    """The colours of a square slab."""
    density = texels / side
    x, z = plane(side, side, density)
    along, across = turn(x / stone.spacing, z / stone.spacing, -0.6)
    reach = stone.spacing * density
    rows, columns = np.indices(x.shape, np.float32)
    shear = [noise.fractal(along * 0.6, across * 0.8, 7, 0.53) * reach * 0.085 for _ in "xz"]

    def sheared(mask: Array, slip: float = 0) -> Array:
        return sample(mask, columns + shear[0] + slip, rows + shear[1] + slip, "mirror")

    bold = _cracks(side, density, stone.spacing, 0.026 * stone.spacing, noise)
    fine = _cracks(side, density, stone.spacing * 0.3, 0.011 * stone.spacing, noise)
    mottle = noise.fractal(along * 2.2, across * 4, 6, 0.68)
    drift = noise.fractal(along * 0.3, across * 0.8, 4, 0.55)
    # Veins swell and pinch: a blurred crack is cut off at a level that keeps changing.
    swell = np.exp(0.45 * mottle + 0.3 * drift)
    halo = smoothstep(0, 1, sheared(blur(bold, 0.08 * reach), 0.05 * reach) * 9 * swell)
    seam = smoothstep(0.06, 0.4, sheared(blur(bold, 0.022 * reach)) * swell)

    clouds = smoothstep(-1.4, 2.8, drift + 0.7 * mottle) * 0.55 + halo * 0.6
    image = mix(colour(stone.ground), colour(stone.cloud), clouds)
    image = mix(image, colour(stone.stain), seam * 0.6 * stone.bleed)
    veins = sheared(blur(bold, 0.8)) * smoothstep(-2, 1.5, mottle) * 0.8
    veins += seam * smoothstep(-0.5, 2, drift - mottle) * 0.4 * stone.bleed
    veins += sheared(blur(fine, 0.6)) * (0.2 + 0.5 * smoothstep(-0.8, 1.5, drift) + 0.6 * halo)
    image = mix(image, colour(stone.vein), veins * stone.strength)
    crystals = noise.fractal(x * 14, z * 14, 2, 0.8)
    return shade(image, 1 + 0.014 * crystals)
