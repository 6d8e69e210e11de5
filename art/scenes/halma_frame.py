"""A Halma board's frame: feather banding, brass coordinates and a moulded edge.

Each of the four rails has a strip of the texture: first the level border, then the
moulding, unrolled.
"""

from dataclasses import replace
from string import ascii_lowercase

import numpy as np

from kit.field import Array, between, blur, centres, mix, sample, shade, smoothstep, turn
from kit.mesh import Mesh, join
from kit.noise import Noise
from kit.shapes import arc, frame, lathe, profile, rail, run
from kit.stencil import Stencil
from scenes import wood

FIELD = 17.8
SURFACE = 1.0
BORDER = 1.3
WIDTH = 2.0
HALF = FIELD / 2 + WIDTH
# Distances out from the field.
FEATHER = (0.09, 0.31)
LETTERS = 0.83

COLUMNS, BORDER_ROWS, MOULDING_ROWS = 2048, 128, 128
TEXEL = 2 * HALF / COLUMNS

MOULDING = profile(
    [(BORDER, SURFACE)],
    arc((1.56, SURFACE - 0.02), (0.16, 0.11), 170, 0, 8),
    [(1.72, 0.93)],
    arc((1.92, 0.93), (0.17, 0.17), 180, 270, 4),
    arc((1.93, 0.71), (0.04, 0.05), 90, 0, 3),
    [(1.97, 0.68), (1.94, 0.66), (1.94, 0.26)],
    arc((1.92, 0.17), (0.08, 0.085), 70, -90, 6),
    [(1.8, 0.085), (1.8, 0.0)],
)


def rails() -> Mesh:
    """The wooden part of the frame: near, right, far and left."""
    border = rail([(0, SURFACE), (BORDER, SURFACE)], FIELD / 2, FIELD / 2)
    moulding = rail(MOULDING, FIELD / 2, FIELD / 2)
    rows = BORDER_ROWS + MOULDING_ROWS
    parts = []
    for side in range(4):
        for part, first, count in (
            (border, 0, BORDER_ROWS),
            (moulding, BORDER_ROWS, MOULDING_ROWS),
        ):
            u = part.positions[:, 0] / (2 * HALF) + 0.5
            v = (side * rows + first + part.uv[:, 1] * count) / (4 * rows)
            parts.append(replace(part, uv=np.column_stack([u, v])).turned(90 * side))
    return join(*parts)


def _corner_mount() -> Mesh:
    """Half of a brass mount: a tongue pinned over the moulding's bead, up to the mitre."""
    saddle = arc((1.56, SURFACE - 0.03), (0.185, 0.145), 175, -15, 10)
    tongue = rail(saddle, FIELD / 2, FIELD / 2)
    positions = tongue.positions.copy()
    is_tip = positions[:, 0] < 0
    from_crown = np.abs(positions[is_tip, 2] - FIELD / 2 - 1.56)
    positions[is_tip, 0] = FIELD / 2 - 0.1 + 2.2 * from_crown
    pin = lathe(arc((0, 0), (0.065, 0.05), 90, -20, 3), 10)
    pins = [pin.moved(FIELD / 2 + x, SURFACE + 0.11, FIELD / 2 + 1.56) for x in (0.35, 1.15)]
    return join(replace(tongue, positions=positions).tinted(np.full(3, 0.8)), *pins)


def brasswork() -> Mesh:
    """A half-round between the border and the moulding, and a mount on each corner."""
    bead = arc((BORDER + 0.05, SURFACE), (0.055, 0.055), 180, 0, 6)
    half = _corner_mount()
    mounts = [part.turned(90 * side) for part in (half, half.mirrored()) for side in range(4)]
    return join(frame(bead, FIELD / 2, FIELD / 2), *mounts)


def _coordinates(size: int) -> Array:
    """The lettering over the whole board, all upright from the near side."""
    stencil = Stencil(2 * HALF, 2 * HALF, 1 / TEXEL)
    height = 0.66 if size > 10 else 0.74
    for index in range(size):
        along = (index + 0.5 - size / 2) * FIELD / size
        letter = ascii_lowercase[index]
        for edge in (-FIELD / 2 - LETTERS, FIELD / 2 + LETTERS):
            stencil.text(letter, (along, edge - 0.08 * height), height, "SemiBold")
            stencil.text(str(index + 1), (edge, -along), height * 0.88, "SemiBold")
    return stencil.mask()


def _feather(along: Array, out: Array, noise: Noise) -> Array:
    """Two strips of short slanting blocks that meet in a herringbone."""
    spine = sum(FEATHER) / 2
    slant = (np.abs(along) + np.abs(out - spine)) / 0.2
    dark = wood.cut(wood.TULIPWOOD, out, slant * 0.2, noise)
    light = wood.cut(wood.BOXWOOD, out, slant * 0.2, noise)
    blocks = mix(dark * 0.5, light * 0.62, between(slant % 1, 0.3, 0.7, TEXEL / 0.16))
    return shade(blocks, 1 + 0.07 * noise(np.floor(slant) * 3, np.sign(out - spine) * 9))


def _compass(image: Array, x: Array, z: Array, noise: Noise) -> Array:
    """An eight-pointed star about the origin, each ray half boxwood, half tulipwood."""
    radius, angle = np.hypot(x, z), np.arctan2(z, x)
    light, dark = (wood.cut(s, x, z, noise) for s in (wood.BOXWOOD, wood.TULIPWOOD))
    image = mix(image, light * 0.8, between(radius, -1, 0.42, TEXEL))
    image = mix(image, wood.cut(wood.EBONY, x, z, noise), between(radius, -1, 0.395, TEXEL))
    for offset, length in ((np.pi / 4, 0.29), (0.0, 0.39)):
        off_ray = (angle + offset + np.pi / 4) % (np.pi / 2) - np.pi / 4
        ahead, aside = radius * np.cos(off_ray), radius * np.sin(off_ray)
        ray = mix(dark * 0.7, light, between(aside, 0, 1, TEXEL))
        image = mix(image, ray, between(np.abs(aside), -1, (length - ahead) * 0.27, TEXEL))
    return image


def _border(species: wood.Species, noise: Noise) -> Array:
    along, out = np.meshgrid(centres(-HALF, HALF, COLUMNS), centres(0, BORDER, BORDER_ROWS))
    image = wood.cut(species, along, out, noise) * 0.72
    ebony = wood.cut(wood.EBONY, along, out, noise)
    boxwood = wood.cut(wood.BOXWOOD, along, out, noise) * 0.85
    for layer, start, end in (
        (ebony, -1, FEATHER[1] + 0.085),
        (boxwood, FEATHER[0] - 0.045, FEATHER[1] + 0.045),
        (ebony, FEATHER[0] - 0.018, FEATHER[1] + 0.018),
        (_feather(along, out, noise), *FEATHER),
        (ebony, BORDER - 0.03, WIDTH),
    ):
        image = mix(image, layer, between(out, start, end, TEXEL))
    from_mitre = np.abs(along) - FIELD / 2 - out
    image = shade(image, 1 - 0.7 * between(from_mitre, -0.012, 1, TEXEL))
    return _compass(image, np.abs(along) - FIELD / 2 - LETTERS, out - LETTERS, noise)


def _lettering(letters: Array, side: int) -> Array:
    """The part of the lettering that lies on one rail's border."""
    along, out = np.meshgrid(centres(-HALF, HALF, COLUMNS), centres(0, BORDER, BORDER_ROWS))
    x, z = turn(along, out + FIELD / 2, side * np.pi / 2)
    return sample(letters, (x + HALF) / TEXEL - 0.5, (z + HALF) / TEXEL - 0.5)


def _moulding(species: wood.Species, noise: Noise) -> Array:
    length = run(MOULDING)
    along, round_it = np.meshgrid(
        centres(-HALF, HALF, COLUMNS), centres(0, length[-1], MOULDING_ROWS)
    )
    out, height = (np.interp(round_it, length, MOULDING[:, axis]) for axis in (0, 1))
    image = wood.cut(wood.quiet(species), along, round_it, noise) * 0.85

    # Two keys of boxwood lock each mitre, and show on the sides.
    from_mitre = FIELD / 2 + out - np.abs(along)
    keys = sum(between(height, y, y + 0.07, 0.02) for y in (0.34, 0.51))
    boxwood = wood.cut(wood.BOXWOOD, along, round_it, noise) * 0.7
    image = mix(image, boxwood, keys * between(from_mitre, -1, 0.9, TEXEL))
    image = shade(image, 1 - 0.7 * between(from_mitre, -1, 0.012, TEXEL))

    # Wax darkens the grooves, and hands have rubbed the bead pale.
    quirks = sum(
        np.exp(-np.hypot(out - x, height - y) / 0.045)
        for x, y in ((1.39, SURFACE), (1.73, 0.92), (1.94, 0.66), (1.94, 0.26))
    )
    rubbed = smoothstep(SURFACE, SURFACE + 0.09, height) * (0.18 + 0.08 * noise(along * 0.6))
    return shade(image, np.exp(rubbed - 1.3 * quirks) * smoothstep(-0.03, 0.2, height))


def paint(size: int, species: wood.Species, noise: Noise) -> tuple[Array, Array]:
    """The wood of `rails` for a board of `size` squares to a side, and its brass lettering."""
    letters = _coordinates(size)
    strips, inlays = [], []
    for side in range(4):
        strips += [_border(species, noise), _moulding(species, noise)]
        inlays += [_lettering(letters, side), np.zeros((MOULDING_ROWS, COLUMNS))]
    brass = np.vstack(inlays)
    return shade(np.vstack(strips), 1 - 0.6 * np.clip(2 * blur(brass, 1), 0, 1)), brass
