"""What stands on the garden table: lemons in a dish, a mug, cut flowers and a pot of basil."""

from dataclasses import replace

import numpy as np

from kit.field import Array, between, centres, colour, mix, plane, shade, smoothstep
from kit.mesh import Mesh, join
from kit.noise import Noise
from kit.shapes import arc, curve, lathe, profile, run, wire
from kit.texture import Atlas, Swatch
from sets.brush import Brush, ray
from sets.forms import ball, blade, reshaped

GLAZE = colour("#f0eee8")


def _leaf_swatch(atlas: Atlas, dark: str, pale: str, noise: Noise) -> Swatch:
    across, along = np.meshgrid(centres(-1, 1, 96), centres(0, 1, 160))
    veins = np.exp(-np.abs(across) / 0.04)
    veins += 0.35 * smoothstep(0.4, 0.5, np.abs((along * 8 - np.abs(across) * 1.6) % 1 - 0.5))
    mottle = 0.16 + 0.08 * noise(across * 2, along * 4)
    return atlas.add(mix(colour(dark), colour(pale), veins * 0.8 + mottle), 0.36)


def _peel(atlas: Atlas, noise: Noise) -> Swatch:
    round_it, along = np.meshgrid(centres(0, 1, 320), centres(0, 1, 192))
    green = 0.5 * smoothstep(0.9, 1, along) + 0.06 * noise(round_it * 5, along * 4)
    pores = noise(round_it * 110, along * 70)
    image = shade(mix(colour("#f2cd2e"), colour("#a9b232"), green), 1 + 0.04 * pores)
    return atlas.add(image, 0.42 + 0.07 * pores)


def _lemon(peel: Swatch, noise: Noise) -> Mesh:
    """A lemon centred on the origin, lying along z."""
    tip = [(0, 2.2), (0.22, 2.1), (0.45, 1.8), (1.15, 1.15), (1.5, 0)]
    fruit = lathe(curve([*tip, (1.2, -1.1), (0.5, -1.75), (0.25, -1.92), (0, -1.9)], 22), 24)
    x, y, z = fruit.positions.T
    lumps = 1 + 0.018 * noise(x * 0.7 + y * 0.3, z * 0.7 + y * 0.5)
    return peel.on(reshaped(fruit, fruit.positions * lumps[:, None])).turned(90, "x")


def _half_lemon(atlas: Atlas, peel: Swatch, noise: Noise) -> Mesh:
    x, z = plane(3, 3, 64)
    radius, angle = np.hypot(x, z), np.arctan2(z, x)
    from_wall = np.abs((angle * 4.5 / np.pi) % 1 - 0.5) * radius * 0.7
    cells = noise(angle * 16, radius * 3)
    pulp = mix(colour("#e3c84a"), colour("#f6e98e"), 0.45 + 0.22 * cells)
    pith = np.maximum(smoothstep(0.04, 0.015, from_wall), smoothstep(1.16, 1.22, radius))
    face = mix(mix(pulp, colour("#f8f2d2"), pith), colour("#f0cb2c"), (radius - 1.34) / 0.08)
    cut = lathe([(0, 1.45), (1.46, 1.45)], 24).mapped_from_above(3, 3)
    rind = lathe(arc((0, 1.45), (1.46, 1.5), 0, -90, 7), 24)
    rind = replace(rind, uv=rind.uv * [1, 0.6])
    return join(atlas.add(face, 0.22).on(cut), peel.on(rind))


def _dish(atlas: Atlas) -> Mesh:
    """A faience dish, with a wreath painted round its rim."""
    radius, brush = 5.4, Brush(11, 11, 46)
    for ring, width in ((5.2, 0.16), (4.96, 0.04), (3.6, 0.05), (4.3, 0.04)):
        brush.line([ray(step * np.pi / 40, ring) for step in range(81)], width, "#2c4a8c")
    for step in range(26):
        with brush.at(0, step * np.pi / 13):
            for splay in (-0.65, 0.65):
                brush.leaf(4.3, 1j * ray(splay, 0.85), 0.36, "#2c4a8c", "#7f9acb")
    inside = curve([(0, 0.25), (2.4, 0.32), (3.7, 0.8), (radius - 0.1, 1.5)], 9)
    outline = profile(inside, arc((radius - 0.08, 1.4), (0.1, 0.1), 80, -70, 3), [(2.8, 0)])
    dish = lathe(outline, 56).mapped_from_above(11, 11)
    return atlas.add(mix(GLAZE, *brush.picture()), 0.14).on(dish)


def lemons(atlas: Atlas, noise: Noise) -> Mesh:
    """A dish of lemons about the origin, and a cut lemon nearer the viewer."""
    peel, green = _peel(atlas, noise), _leaf_swatch(atlas, "#2f5a22", "#8fb24e", noise)
    parts = [_dish(atlas), _half_lemon(atlas, peel, noise).turned(16, "x").moved(-3.6, 0.05, 7.0)]
    for angle, x, z in ((35, -1.75, -0.9), (-25, 1.7, -1.1), (100, 0.1, 1.95)):
        parts.append(_lemon(peel, noise).turned(angle).moved(x, 1.85, z))
    for angle, lift, x, y, z in (
        (-70, 8, -1.6, 1.3, 1.6),
        (175, 14, 0.1, 2.0, -1.2),
        (50, 0, 1.9, 1.6, 1.2),
        (60, 0, -2.2, 0.03, 8.2),
    ):
        leaf = blade(3.9, 1.7, 0.4).turned(-lift, "x")
        parts.append(green.on(leaf).turned(angle).moved(x, y, z))
    return join(*parts)


def mug(atlas: Atlas) -> Mesh:
    """A mug in blue and white hoops, with milky coffee in it."""
    lip = arc((1.95, 3.7), (0.11, 0.11), 180, 0, 4)
    outline = profile([(1.82, 2.8)], lip, [(2.06, 2), (2.06, 0.4), (1.95, 0.12), (1.7, 0)])
    length = run(outline)
    along = np.tile(centres(0, length[-1], 192)[:, None], 8)
    hoops = between((along - 1.5) % 1.1, 0, 0.55, 0.03) * (along > 1.4)
    china = atlas.add(mix(GLAZE, colour("#6f9bd0"), hoops), 0.14)
    x, z = plane(3.8, 3.8, 16)
    coffee = mix(colour("#a9784a"), colour("#dcc09a"), smoothstep(1.5, 1.85, np.hypot(x, z)))
    surface = lathe([(0, 3), (1.85, 3)], 32).mapped_from_above(3.8, 3.8)
    handle = curve([(2, 3.1, 0), (2.9, 3.2, 0), (3.4, 2.3, 0), (2.9, 1.2, 0), (2, 0.9, 0)], 14)
    return join(
        china.on(lathe(outline, 40)),
        atlas.add(coffee, 0.15).on(surface),
        atlas.add(GLAZE, 0.14).on(wire(handle, 0.21, 8)),
    )


def daisies(atlas: Atlas, noise: Noise) -> Mesh:
    """Cut ox-eye daisies, whose stalks meet near the origin and whose heads lie towards -z."""
    along = np.tile(centres(0, 1, 32)[:, None], 8)
    white = atlas.add(mix(colour("#d9dfae"), colour("#fbfaf5"), along * 2.5), 0.7)
    x, z = plane(1, 1, 48)
    yolk = atlas.add(shade(colour("#eeb41c"), 1 + 0.14 * noise(x * 22, z * 22)), 0.8)
    stalk, parts = atlas.add(colour("#6c8f3c"), 0.55), []
    for x_head, y_head, z_head in ((-2.2, 0.9, -6), (0.2, 1.3, -8), (2.3, 0.8, -5.9), (0, 1, -4.2)):
        head = [yolk.on(ball(0.42, 12).mapped_from_above(0.84, 0.84).scaled(1, 0.55, 1))]
        for petal in range(19):
            shape = blade(noise.uniform(1.05, 1.25), 0.33, 0.1, 1.4).moved(0, 0, 0.25)
            shape = shape.turned(noise.uniform(-9, 9), "x")
            head.append(white.on(shape).turned(petal * 360 / 19 + noise.uniform(-3, 3)))
        tilted = join(*head).turned(noise.uniform(-5, 20), "x").turned(-5 * x_head, "z")
        path: Array = curve(
            [
                (x_head, y_head - 0.2, z_head),
                (x_head * 0.65, 0.25, z_head * 0.6),
                (0, 0.2, 0),
                (-x_head * 0.25, 0.09, 3 + noise.uniform(0, 1)),
            ],
            14,
        )
        parts += [tilted.moved(x_head, y_head, z_head), stalk.on(wire(path, 0.075, 5))]
    twine = np.linspace(0, 8 * np.pi, 40)
    tie = np.column_stack([0.2 * np.cos(twine), 0.22 + 0.19 * np.sin(twine), twine / 50 - 0.2])
    return join(*parts, atlas.add(colour("#b8975f"), 0.9).on(wire(tie, 0.05, 4)))


def basil(atlas: Atlas, noise: Noise) -> Mesh:
    """A bush in a clay pot."""
    round_it, along = np.meshgrid(centres(0, 16, 256), centres(0, 6, 96))
    bloom = smoothstep(0.2, 2.4, noise.fractal(round_it * 0.5, along * 1.2, 4, 0.7))
    clay = atlas.add(mix(colour("#bd7550"), colour("#dcc0a8"), 0.6 * bloom), 0.85)
    pot = [(2.35, 3.3), (2.4, 4), (2.7, 4), (2.75, 3.2), (2.55, 3.1), (2.25, 1.6), (1.9, 0)]
    green = _leaf_swatch(atlas, "#47822c", "#9cc65a", noise)
    soil = atlas.add(colour("#33261c"), 0.9).on(lathe([(0, 3.5), (2.4, 3.4)], 16))
    parts = [clay.on(lathe(pot, 32)), soil]
    for index in range(64):
        height = (index + 0.5) / 64
        leaf = blade(2.1 - 0.7 * height, 1.4 - 0.4 * height, 0.35)
        leaf = leaf.turned(noise.uniform(-30, 10), "x").turned(noise.uniform(-20, 20), "z")
        out = 2.1 * np.sqrt(1 - height**1.6) * noise.uniform(0.6, 1)
        parts.append(green.on(leaf).moved(0, 4.1 + 2.6 * height, out).turned(index * 137.5))
    return join(*parts)
