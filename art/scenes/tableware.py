"""The turned props: a cup of tea, a pocket watch, spectacles and the lamp."""

import numpy as np

from kit.field import Array, between, centres, colour, mix, plane, smoothstep
from kit.gltf import Material
from kit.mesh import Mesh, join
from kit.shapes import arc, curve, lathe, profile, run, wire
from kit.stencil import Stencil
from kit.texture import Atlas, Swatch, Wrap, colour_map
from scenes.metal import BRASS_COLOUR, GILT

NUMERALS = ("XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI")


def _ring(radius: float, steps: int) -> Array:
    """A level circle, as a path."""
    return np.insert(arc((0, 0), (radius, radius), 0, 360, steps), 1, 0, axis=1)


def _china(atlas: Atlas, outline: Array, band: tuple[float, float]) -> Mesh:
    """Porcelain with a gilt rim, and a cobalt band at these distances from the rim."""
    length = run(outline)
    rim = length[outline[:, 1].argmax()]
    angle, along = np.meshgrid(centres(0, 2 * np.pi, 384), centres(0, length[-1], 192))
    from_rim, texel = np.abs(along - rim), length[-1] / 192
    blue = between(from_rim, *band, texel)
    bead = np.hypot((angle * 24 / np.pi % 2 - 1) * 0.3, from_rim - sum(band) / 2)
    gold = between(from_rim, -1, 0.09, texel) + between(bead, -1, 0.075, texel)
    gold += between(from_rim, band[1], band[1] + 0.05, texel)
    image = mix(mix(colour("#e4e0dc"), colour("#283456"), blue), GILT * 0.8, gold)
    return atlas.add(image, 0.16 + 0.16 * gold, 0.5 * np.clip(gold, 0, 1)).on(lathe(outline, 48))


def tea(atlas: Atlas, brass: Swatch) -> Mesh:
    """A cup on its saucer, with the handle towards +x, and a spoon."""
    saucer = profile(
        [(0, 0.16), (1.2, 0.16)],
        curve([(1.35, 0.23), (2.4, 0.38), (3.25, 0.72)], 4),
        [(3.31, 0.7), (3.3, 0.64), (2.4, 0.26), (1.4, 0)],
    )
    cup = profile(
        [(1.7, 1.95), (1.82, 2.4), (1.97, 2.74), (2.03, 2.77), (2.06, 2.71)],
        curve([(1.91, 2.36), (1.68, 1.45), (1.25, 0.75), (0.85, 0.46)], 5),
        [(0.98, 0.16)],
    )
    handle = curve(
        [(1.85, 2.25, 0), (2.45, 2.55, 0), (2.95, 2.15, 0), (2.5, 1.4, 0), (1.48, 1.0, 0)], 14
    )
    x, z = plane(3.5, 3.5, 20)
    brew = mix(colour("#3a1606"), colour("#a5621f"), smoothstep(1.1, 1.8, np.hypot(x, z)) ** 2)
    surface = lathe([(0, 2.02), (1.55, 2.02), (1.75, 2.05)], 24).mapped_from_above(3.5, 3.5)

    dish = lathe([(0, 0), (0.6, 0.05), (0.95, 0.15), (1, 0.13), (0.6, -0.02), (0, -0.06)], 12)
    stem = curve([(0, 0.13, 0.6), (0, 0.3, 1.4), (0, 0.36, 2.6), (0, 0.48, 3.7)], 8)
    girth = np.array([0.05, 0.04, 0.035, 0.035, 0.04, 0.05, 0.08, 0.09, 0.01])
    spoon = join(dish.scaled(0.42, 1, 0.68), wire(stem, girth).scaled(2, 1, 1))
    return join(
        _china(atlas, saucer, (0.16, 0.72)),
        _china(atlas, cup, (0.14, 0.5)),
        atlas.add(colour("#e4e0dc"), 0.16).on(wire(handle, 0.125, 8)),
        atlas.add(brew, 0.08).on(surface),
        brass.on(spoon.turned(68).moved(-1.3, 0.48, 1.9)),
    )


def _dial(radius: float) -> Array:
    stencil = Stencil(2 * radius, 2 * radius, 90)

    def at(hours: float, reach: float) -> tuple[float, float]:
        angle = hours * np.pi / 6
        return radius * reach * float(np.sin(angle)), -radius * reach * float(np.cos(angle))

    for reach in (0.86, 0.93):
        stencil.line([at(step / 5, reach) for step in range(61)], 0.012)
    for minute in range(60):
        stencil.line([at(minute / 5, 0.86), at(minute / 5, 0.93)], 0.012 if minute % 5 else 0.04)
    for hour, numeral in enumerate(NUMERALS):
        stencil.text(numeral, at(hour, 0.68), 0.25, "SemiBold")
    for hours, reach in ((8.3, 0.52), (1.8, 0.84)):
        stencil.leaf(at(hours, -0.12), (hours - 3) * np.pi / 6, radius * (reach + 0.12), 0.065)
    stencil.disc((0, 0), 0.07)
    return mix(colour("#d9d0ba"), colour("#14141c"), stencil.mask())


def watch(atlas: Atlas, brass: Swatch) -> Mesh:
    """A pocket watch with its bow away from the viewer, and its chain."""
    radius = 1.25
    case = profile(
        [(radius, 0.42), (radius + 0.04, 0.5), (radius + 0.13, 0.5)],
        arc((radius + 0.05, 0.24), (0.24, 0.24), 55, -90, 4),
    )
    face = lathe([(0, 0.45), (radius - 0.15, 0.44), (radius + 0.01, 0.43)], 32)
    crown = lathe([(0, 0.62), (0.17, 0.57), (0.2, 0.42), (0.09, 0.32), (0.13, 0)], 10)
    bow = wire(_ring(0.42, 14), 0.05, 5).moved(0, 0.2, -2.1)
    metal = [lathe(case, 32), crown.turned(-90, "x").moved(0, 0.25, -1.48), bow]

    lie = curve([(0, -2.55), (0.7, -3.3), (2.2, -3.0), (2.5, -1.2), (2.6, 0.6), (3.7, 1.5)], 200)
    distances = np.arange(0, run(lie)[-1], 0.29)
    places = np.column_stack([np.interp(distances, run(lie), lie[:, axis]) for axis in (0, 1)])
    link = wire(_ring(0.11, 8), 0.036, 4).scaled(1, 1, 1.65)
    for index, (place, step) in enumerate(zip(places, np.gradient(places, axis=0), strict=True)):
        laid = link.turned(40 if index % 2 else -40, "z").turned(np.degrees(np.arctan2(*step)))
        metal.append(laid.moved(place[0], 0.11, place[1]))
    dial = atlas.add(_dial(radius), 0.15).on(face.mapped_from_above(2 * radius, 2 * radius))
    return join(dial, brass.on(join(*metal)))


def spectacles(brass: Swatch) -> Mesh:
    """Folded wire spectacles."""
    parts = [wire(curve([(-0.36, 0.3, -0.1), (0, 0.42, -0.35), (0.36, 0.3, -0.1)], 5), 0.045, 5)]
    for side in (-1, 1):
        rim = wire(_ring(0.85, 20), 0.05, 5).scaled(1.08, 1, 0.92)
        arm = curve(
            [
                (2.15, 0.3, -0.1),
                (2.3, 0.12, -0.2),
                (1.2, 0.07, -0.45),
                (-1.4, 0.06, -1.15),
                (-2.3, 0.06, -0.7),
            ],
            12,
        )
        parts += [
            rim.turned(14, "x").moved(side * 1.26, 0.28, 0),
            wire(arm * [side, 1, 1], 0.04, 4),
        ]
    return brass.on(join(*parts))


def lamp_stand(brass: Swatch) -> Mesh:
    """The lamp's brass stand, short enough never to come between the camera and the board."""
    outline = profile(
        [(0, 11.3), (0.22, 11.05), (0.1, 10.7), (0.1, 7.2), (0.5, 7.1), (0.5, 6.2), (0.8, 6.0)],
        curve([(0.34, 5.7), (0.45, 4.6), (1.0, 3.0), (0.85, 2.2), (0.4, 1.75)], 8),
        [(0.75, 1.55), (0.5, 1.3)],
        curve([(0.5, 1.3), (1.1, 0.8), (2.1, 0.55)], 3),
        arc((2.25, 0.22), (0.3, 0.24), 90, -60, 3),
    )
    return brass.on(lathe(outline, 36))


def lamp_shade() -> tuple[Mesh, Material]:
    """Pleated silk that glows from within; the lining is the top half of its texture."""
    outline = [(3.66, 6.6), (1.86, 10.6), (1.9, 10.6), (3.7, 6.6)]
    angle, along = np.meshgrid(centres(0, 2 * np.pi, 512), centres(-1, 1, 64))
    drop = np.abs(along)
    glow = np.exp(-(((drop - 0.55) / 0.42) ** 2)) * (0.82 + 0.18 * np.abs(np.sin(angle * 24)))
    silk = mix(colour("#8c5c38"), colour("#fff2dc"), glow)
    silk = mix(silk, colour("#ffffff"), (along < 0) * 0.85)
    silk = mix(silk, colour("#3c1e0c"), smoothstep(0.42, 0.44, np.abs(drop - 0.5)))
    material = Material(
        "shade", colour_map(silk, 88, Wrap.REPEAT), 0.9, glow=np.array([1, 0.7, 0.36])
    )
    return lathe(outline, 40).tinted(np.full(3, 0.15)), material


def brass_swatch(atlas: Atlas) -> Swatch:
    """The atlas's polished brass."""
    return atlas.add(BRASS_COLOUR, 0.26, 0.9)
