"""A mahogany table with an inset of gold-bordered green cloth and a moulded edge."""

from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from kit import detail
from kit.field import Array, blur, centres, colour, mix, plane, shade, smoothstep
from kit.gltf import Material
from kit.mesh import Mesh, join
from kit.noise import Noise
from kit.shapes import arc, curve, flat, frame, lathe, profile
from kit.stencil import Stencil, v_cut
from kit.texture import Wrap, colour_map
from scenes import wood
from scenes.metal import GILT

# Half sizes, along x and z.
TOP = (31.0, 22.0)
CLOTH = (15.4, 14.2)
HEIGHT = 30.0

# One leaf of veneer; mirrored repeats of it are a cabinetmaker's book-matching.
LEAF = (32.0, 11.5)
VENEER = wood.Species("#683e2a", "#321a12", 5, 0.36, 0.2, 0.26, 0.06, 2.2)
CLOTH_DENSITY = 70
WEAVE_TILE = 2.0

EDGE = profile(
    [(0, 0), (0.2, -0.14)],
    arc((0.2, -0.8), (0.8, 0.66), 90, -30, 6),
    [(0.6, -1.4), (-1.2, -1.4), (-1.2, -5)],
)
LEG = profile(
    [(1.5, -1.4), (1.5, -6), (1.0, -6.4)],
    curve([(1.0, -6.4), (1.7, -8.5), (1.3, -15), (0.75, -27), (1.0, -28.5), (0.6, -HEIGHT)], 12),
)


def _lattice(half: tuple[float, float], spacing: float) -> Array:
    x, z = (np.linspace(-h, h, round(2 * h / spacing) + 1) for h in half)
    return np.stack(np.meshgrid(x, z), axis=-1).reshape(-1, 2)


def _beyond_cloth(points: Array) -> Array:
    return np.asarray((np.abs(points) - CLOTH).max(axis=1))


def surfaces(shadow_edges: Array) -> tuple[Mesh, Mesh]:
    """The wooden top and the cloth, with extra vertices where shadows need them."""
    inner, outer = _lattice(CLOTH, 1.2), _lattice(TOP, 1.7)
    coarse = np.concatenate([inner, outer[_beyond_cloth(outer) > 0.9]])
    clear = np.abs(_beyond_cloth(shadow_edges)) > 0.62
    clear &= (np.abs(shadow_edges) < np.subtract(TOP, 0.2)).all(axis=1)
    clear &= KDTree(coarse).query(shadow_edges)[0] > 0.15
    points = np.concatenate([coarse, shadow_edges[clear]])
    top = flat(points, lambda centre: _beyond_cloth(centre) > 0)
    inset = flat(points, lambda centre: _beyond_cloth(centre) < 0)
    flat_uv = inset.uv
    inset = replace(
        inset,
        uv=flat_uv / CLOTH,
        detail_uv=flat_uv / WEAVE_TILE,
    )
    return replace(top, uv=flat_uv / LEAF + [0.5, 0]), inset


def carcass() -> Mesh:
    """The edge, the apron and the legs."""
    edge = frame(EDGE, *TOP, pieces=10)
    legs = [
        lathe(LEG, 10).moved(x * (TOP[0] - 2.6), 0, z * (TOP[1] - 2.6))
        for x in (-1, 1)
        for z in (-1, 1)
    ]
    whole = join(
        replace(edge, uv=edge.uv * [2, 0.7]), *(replace(leg, uv=leg.uv[:, ::-1]) for leg in legs)
    )
    return whole.tinted(0.1 + 0.9 * smoothstep(-5, 0, whole.positions[:, 1:2]))


def timber(noise: Noise) -> Material:
    """The waxed wood."""
    along, across = np.meshgrid(centres(0, LEAF[0], 1536), centres(0, LEAF[1], 768))
    halves = zip(np.vsplit(along, 2), np.vsplit(across, 2), strict=True)
    leaf = np.vstack([wood.cut(VENEER, x, z, noise) for x, z in halves])
    return Material("table", colour_map(leaf, 80, Wrap.MIRROR), 0.62)


def _tooling() -> Array:
    """The gilding of the near right quarter: fillets, a running vine and a fan."""
    width, depth = CLOTH
    stencil = Stencil(width, depth, CLOTH_DENSITY)
    corner = np.array([width, depth]) / 2

    def round_corner(inset: float) -> Array:
        x, z = corner - inset
        return np.array([(-width, z), (x, z), (x, -depth)])

    for inset, weight in ((0.42, 0.05), (0.54, 0.02), (1.26, 0.02)):
        stencil.line(round_corner(inset), weight)
    hub = corner - 0.9
    for angle, length in ((np.pi, width - 0.9), (-np.pi / 2, depth - 0.9)):
        ahead = np.array([np.cos(angle), np.sin(angle)])
        inward = -1 - ahead
        for distance in np.linspace(0.42, length - 0.5, 27):
            place = hub + ahead * distance
            for splay in (-0.62, 0.62):
                stencil.leaf(place, angle + splay, 0.42, 0.12)
            stencil.disc(place + ahead * 0.33, 0.035)
        for distance in np.linspace(0.52, length, 58):
            stencil.disc(hub + ahead * distance + inward * 0.52, 0.032)
    stencil.fan(hub, 0, 0.2, 8, 2 * np.pi)
    stencil.fan(corner - 1.66, 1.25 * np.pi, 0.95, 6, 0.55 * np.pi)
    return stencil.mask()


def cloth(noise: Noise) -> Material:
    """The inset: one quarter, mirrored, over a small tile of the weave."""
    x, z = plane(*CLOTH, CLOTH_DENSITY)
    inset = np.minimum(CLOTH[0] / 2 - x, CLOTH[1] / 2 - z)
    mottle = 0.04 * noise.fractal(x * 1.1, z * 1.1, 3, 0.75)
    image = shade(colour("#22493a"), np.exp(mottle) * (1 - 0.45 * np.exp(-inset / 1.6)))
    tooling = _tooling()
    worn = 0.62 + 0.13 * noise.fractal(x * 0.8, z * 0.8, 4, 0.8)
    image = shade(image, 1 - 0.5 * blur(tooling, 2))
    image = mix(image, shade(GILT * 0.7, v_cut(tooling, 0.3)), tooling * worn)
    image = mix(image, colour("#0b0a08"), smoothstep(0.2, 0.15, inset))
    image = mix(image, colour("#a07c48"), smoothstep(0.09, 0.075, inset))
    texture = colour_map(image, 80, Wrap.MIRROR)
    return Material("cloth", texture, 0.95, detail=detail.weave())
