"""The face of the star board: three marbles, brass lines and laurel sprays."""

import numpy as np
from scipy.spatial import KDTree

from kit.field import (
    LAMP,
    Array,
    between,
    blur,
    colour,
    lamp_pool,
    mix,
    plane,
    shade,
    smoothstep,
    turn,
)
from kit.noise import Noise
from kit.stencil import Stencil, v_cut
from scenes import stone
from scenes.metal import GILT

PITCH = 1.21
ROW = PITCH * 3**0.5 / 2
FACE = 10.08
SLAB = 10.4
# The star's outline runs half a row outside its outermost holes.
APOTHEM = 4.5 * ROW
BAND = (9.56, 9.94)

TEXELS = 2048
TEXEL = 2 * SLAB / TEXELS


def _stencil() -> Stencil:
    return Stencil(2 * SLAB, 2 * SLAB, 1 / TEXEL)


def _polar(radius: float, angle: float) -> tuple[float, float]:
    return radius * float(np.cos(angle)), radius * float(np.sin(angle))


def _lattice(places: Array) -> Array:
    stencil = _stencil()
    for a, b in sorted(KDTree(places).query_pairs(PITCH * 1.01)):
        stencil.line(places[[a, b]], 0.022)
    return stencil.mask()


def _lozenges() -> Array:
    stencil, count, middle = _stencil(), 72, sum(BAND) / 2
    step = 2 * np.pi / count
    for angle in np.arange(count) * step:
        corners = ((0, -0.3), (0.095, 0), (0, 0.3), (-0.095, 0))
        stencil.polygon([_polar(middle + r, angle + a * step) for r, a in corners])
        stencil.disc(_polar(middle, angle + step / 2), 0.042)
    return stencil.mask()


def _laurels() -> Array:
    """A rosette between two sprays, in each gap between the points."""
    stencil, radius = _stencil(), 8.45
    for middle in np.arange(6) * np.pi / 3:
        heart = _polar(radius - 0.12, middle)
        for petal in range(8):
            angle = middle + petal * np.pi / 4
            stalk = np.add(heart, _polar(0.11, angle))
            stencil.leaf(stalk, angle, 0.3 if petal % 2 else 0.44, 0.15)
        stencil.disc(heart, 0.07)
        for way in (-1, 1):
            angles = middle + way * np.linspace(0.075, 0.25, 6)
            stencil.line([_polar(radius, angle) for angle in angles], 0.022)
            for index, angle in enumerate(angles):
                ahead, size = angle + way * np.pi / 2, 0.46 - 0.03 * index
                for splay in (-0.6, 0.6) if index < 5 else (0,):
                    stencil.leaf(_polar(radius, angle), ahead + splay, size, size * 0.3)
    return stencil.mask()


def _hollow_light(x: Array, z: Array, places: Array, radius: float) -> tuple[Array, Array]:
    """Each texel's distance from a hole, and the soft shadow inside the hollows."""
    distance, nearest = KDTree(places).query(np.stack([x, z], axis=-1))
    towards = (x - places[nearest, 0]) * LAMP[0] + (z - places[nearest, 1]) * LAMP[2]
    shadow = 0.27 + 0.38 * smoothstep(-0.3, 0.55, towards / radius)
    return distance, 1 - shadow * smoothstep(radius * 1.01, radius * 0.9, distance)


def paint(places: Array, hollow_radius: float, noise: Noise) -> Array:
    """The slab seen from above, with holes at `places`."""
    x, z = plane(2 * SLAB, 2 * SLAB, 1 / TEXEL)
    white, grey, black = (
        stone.slab(kind, 2 * SLAB, TEXELS, noise)
        for kind in (stone.ARABESCATO, stone.BARDIGLIO, stone.PORTORO)
    )
    # The star is two triangles, and its middle is where they overlap.
    heights = [turn(x, z, np.pi / 2 + i * np.pi / 3)[0] - APOTHEM for i in range(6)]
    up, down = np.maximum.reduce(heights[::2]), np.maximum.reduce(heights[1::2])
    star, middle = np.minimum(up, down), np.maximum(up, down)
    radius = np.hypot(x, z)
    distance, light = _hollow_light(x, z, places, hollow_radius)
    brass = shade(GILT, 0.72 + 0.08 * noise.fractal(x * 0.6, z * 0.6, 3))
    bronze = colour("#86704a")

    in_points = between(star, -99, 0, TEXEL) * between(middle, 0, 99, TEXEL)
    ground = between(star, 0, 99, TEXEL) * between(radius, 0, BAND[0], TEXEL)
    image = mix(white, grey, in_points)
    image = mix(image, black, ground)
    collars = between(distance, hollow_radius + 0.012, hollow_radius + 0.042, TEXEL)
    lines = np.maximum(_lattice(places) * between(distance, hollow_radius, 99, TEXEL), collars)
    image = mix(image, bronze, lines)
    image = mix(image, bronze, between(middle, -0.014, 0.014, TEXEL))
    image = mix(image, brass, between(star, 0, 0.05, TEXEL))
    image = mix(image, brass, between(star, 0.15, 0.17, TEXEL) * ground)
    laurels = _laurels()
    image = mix(image, black * 0.5, blur(laurels, 3) * 2)
    image = mix(image, shade(brass * 0.8, v_cut(laurels, 0.45)), laurels)

    image = mix(image, grey * 0.18, _lozenges())
    image = mix(image, brass, between(radius, BAND[0] - 0.05, BAND[0], TEXEL))
    image = mix(image, bronze, between(radius, BAND[1], BAND[1] + 0.025, TEXEL))
    quirk = 1 - 0.45 * np.exp(-np.abs(radius - FACE - 0.08) / 0.025)
    # The rim is a shade deeper than the middle, so that the eye stays on the play.
    rim = 1 - 0.2 * between(radius, BAND[0], 99, TEXEL)
    return shade(image, light * quirk * rim * lamp_pool(x, z))
