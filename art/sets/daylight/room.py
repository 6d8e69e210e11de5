"""The garden room: a round table under linen, in sun that comes through a vine."""

from dataclasses import replace

import numpy as np

from kit.detail import weave
from kit.field import Array, between, blur, colour, lamplight, mix, plane, shade, smoothstep, turn
from kit.gltf import Material, Scene
from kit.mesh import Mesh, join
from kit.noise import Noise
from kit.shapes import arc, frame, lathe, panel, profile
from kit.texture import Atlas, Wrap, colour_map
from sets import shadows
from sets.brush import Brush, ray
from sets.daylight import props
from sets.forms import reshaped

RADIUS = 28.0
HEIGHT = 36.0
DENSITY = 2048 / (2 * RADIUS)
WEAVE_TILE = 3.0
WALL = 110.0
# The light where the sun does not reach, which is the blue of the sky.
SHADE = np.array([0.36, 0.41, 0.5])


def _vine(noise: Noise) -> Array:
    """The share of the sun that passes the leaves overhead. No leaf shades the board."""
    light = np.ones((2048, 2048), np.float32)
    shoots = [(-27 - 3j, 0.2), (-14 - 25j, 1.1), (27 + 9j, 3.0), (20 + 21j, 3.9), (-23 + 16j, -0.3)]
    shoots += [(3 - 27j, 1.2), (22 - 19j, 2.9), (-5 + 27j, -1.2)]
    for softness in (5, 11):
        brush = Brush(2 * RADIUS, 2 * RADIUS, DENSITY)
        for place, start in shoots:
            at, heading = place + ray(noise.uniform(0, 7), 3), start + noise.uniform(-0.5, 0.5)
            for joint in range(13):
                heading += noise.uniform(-0.2, 0.2)
                step = ray(heading, 1.3)
                if max(abs((at + step).real), abs((at + step).imag)) < 14:
                    break
                brush.line([at, at + step], 0.14, "black")
                at += step
                splay = noise.uniform(0.5, 1.2) * (-1) ** joint
                brush.leaf(at, ray(heading + splay, noise.uniform(2, 3.1)), 0.5, "black")
        light *= 1 - 0.72 * blur(brush.picture()[1], softness)
    return light


def _linen(noise: Noise) -> Array:
    """Bleached flax with woven blue stripes, and the creases of its folding."""
    x, z = plane(2 * RADIUS, 2 * RADIUS, DENSITY)
    along, across = turn(x, z, 0.05)
    along, across = (axis + 0.03 * noise(x * 0.3, z * 0.3) for axis in (along, across))
    slubs = noise(along * 0.7, across * 11), noise(along * 11, across * 0.7)
    image = shade(colour("#e6e1d6"), 1 + 0.02 * (slubs[0] + slubs[1]))
    for axis, slub in zip((across, along), slubs, strict=True):
        off = np.abs(np.abs(axis) - 13.6)
        stripes = between(off, -1, 0.42, 1 / DENSITY) + between(off, 0.72, 0.9, 1 / DENSITY)
        stripes += between(np.abs(np.abs(axis) - 22), -1, 0.09, 1 / DENSITY)
        image = image * mix(np.ones(3), colour("#86a5d6"), stripes * (0.88 + 0.07 * slub))
    height = 0.03 * noise.fractal(along * 0.16, across * 0.4, 3, 0.4)
    for axis, place, rise in ((along, -18, 1), (along, 0, -1), (along, 17.5, 1), (across, 4.5, 1)):
        height += 0.07 * rise * np.exp(-np.abs(axis - place) / 0.3)
    return shade(image, lamplight(height * DENSITY))


def _skirt() -> Mesh:
    """The cloth over the table's edge, which hangs in folds."""
    drop = [(RADIUS + 0.6, -y) for y in np.linspace(1.5, 14, 6)]
    hanging = lathe(profile(arc((RADIUS, -0.6), (0.6, 0.6), 90, 0, 3), drop), 160)
    x, y, z = hanging.positions.T
    angle = np.arctan2(z, x)
    folds = 1 + smoothstep(-1, -16, y) * 0.05 * (1 + np.sin(17 * angle + 1.3 * np.sin(5 * angle)))
    return reshaped(hanging, np.column_stack([x * folds, y, z * folds]))


def _floor(noise: Noise) -> tuple[Mesh, Material]:
    """Clay tiles, in the table's shadow beneath it."""
    x, z = plane(4, 4, 128)
    joint = np.minimum(*(np.abs(axis % 1 - 0.5) for axis in (x, z)))
    firing = noise(np.round(x) * 5, np.round(z) * 5)
    clay = mix(colour("#c08c6c"), colour("#d9b496"), 0.5 + 0.2 * firing + 0.1 * noise(x * 4, z * 4))
    image = mix(clay, colour("#d6d0c2"), smoothstep(0.03, 0.015, joint))
    mesh = panel(2 * WALL, 2 * WALL, 30).moved(0, -HEIGHT, 0)
    flat = mesh.positions[:, ::2]
    sun = smoothstep(RADIUS - 4, RADIUS + 6, np.hypot(*(flat - (27, 12)).T))
    room = 0.45 + 0.55 * smoothstep(10, 50, np.hypot(*flat.T))
    mesh = replace(mesh, uv=np.column_stack(turn(flat[:, 0], flat[:, 1], np.pi / 4)) / 44)
    tiles = Material("tiles", colour_map(image, 75, Wrap.MIRROR), 0.75)
    return mesh.tinted(shadows.light(sun, room, SHADE)), tiles


def _walls(noise: Noise) -> tuple[Mesh, Material]:
    """White boards below, and above them glass with the garden out of focus."""
    x, up = plane(2, 4, 128)
    up = 2 - up
    leaves = noise.fractal(x * 3, up * 4, 3)
    garden = mix(colour("#5f8a45"), colour("#d3e29a"), 0.5 + 0.25 * leaves)
    garden = mix(garden, colour("#dcebf7"), up - 2.2 + 0.2 * leaves)
    bars = (np.abs(x % 1 - 0.5) < 0.04) | (np.abs((up - 0.9) % 1.1 - 0.05) < 0.05)
    boards = shade(colour("#eceae2"), 1 - 0.2 * (np.abs(x * 5 % 1 - 0.5) < 0.04) * (up < 0.8))
    image = mix(garden, boards, bars | (up < 0.9))
    mesh = frame([(0, 0), (0, 130)], WALL, WALL).moved(0, -HEIGHT, 0)
    mesh = replace(mesh, uv=np.column_stack([mesh.uv[:, 0] * 4, 1 - mesh.uv[:, 1]]))
    texture = colour_map(image, 75, Wrap.MIRROR)
    return mesh, Material("walls", texture, 0.9, glow=np.full(3, 0.25))


def build() -> bytes:
    """The scene of the room."""
    noise, atlas, scene = Noise(1911), Atlas(1024, 768), Scene("room")
    things = join(
        props.lemons(atlas, noise).moved(19.4, 0, -6.6),
        props.mug(atlas).turned(-35).moved(19.6, 0, 7.4),
        props.daisies(atlas, noise).turned(14).moved(-15.2, 0, 8.6),
        props.basil(atlas, noise).moved(-20.5, 0, -12.5),
    )
    sun, room = shadows.on_ground(things, (2 * RADIUS, 2 * RADIUS), DENSITY, 0.035)
    linen = _linen(noise) * shadows.light(sun * _vine(noise), room, SHADE)
    cloth = lathe([(0, 0), (RADIUS, 0)], 160).mapped_from_above(2 * RADIUS, 2 * RADIUS)
    cloth = replace(cloth, detail_uv=cloth.positions[:, ::2] / WEAVE_TILE)

    finishes = Material("props", atlas.colour(), 1, 1, atlas.finish())
    scene.add("props", shadows.on_props(things, SHADE), finishes)
    scene.add("cloth", cloth, Material("linen", colour_map(linen, 72), 0.9, detail=weave()))
    scene.add("skirt", _skirt(), Material("skirt", colour("#e6e1d6"), 0.9))
    scene.add("floor", *_floor(noise))
    scene.add("walls", *_walls(noise))
    return scene.to_glb()
