"""Rounded and grown shapes, which a lathe or a moulding plane cannot make."""

from dataclasses import replace

import numpy as np

from kit.field import Array, unit
from kit.mesh import Mesh, facing_out, join, sheet
from kit.shapes import UP, arc, extrusion, lathe
from kit.stencil import Points


def reshaped(mesh: Mesh, positions: Array) -> Mesh:
    """A mesh with its vertices moved, and smooth normals to suit."""
    a, b, c = (positions[mesh.triangles[:, corner]] for corner in range(3))
    place = np.unique(np.round(positions, 4) + 0.0, axis=0, return_inverse=True)[1].ravel()
    sums = np.zeros((place.max() + 1, 3))
    for corner in range(3):
        np.add.at(sums, place[mesh.triangles[:, corner]], np.cross(b - a, c - a))
    return replace(mesh, positions=positions, normals=unit(sums[place]))


def ball(radius: float, segments: int = 24) -> Mesh:
    """A sphere about the origin."""
    return lathe(arc((0, 0), (radius, radius), 90, -90, segments // 2), segments)


def drum(radius: float, height: float, rounding: float, segments: int = 20) -> Mesh:
    """A cylinder with rounded edges that stands on y = 0."""
    corner = (rounding, rounding)
    top = arc((radius - rounding, height - rounding), corner, 90, 0, 3)
    foot = arc((radius - rounding, rounding), corner, 0, -90, 3)
    return lathe(np.vstack([(0, height), top, foot, (0, 0)]), segments)


def block(width: float, height: float, depth: float, rounding: float) -> Mesh:
    """A box with rounded edges that stands on y = 0. Each face shows the whole of a texture."""
    half, faces = np.array([width, height, depth]) / 2, []
    for facing, right, down in (
        ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
        ((0, 0, 1), (1, 0, 0), (0, -1, 0)),
        ((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
        ((1, 0, 0), (0, 0, -1), (0, -1, 0)),
        ((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    ):
        shares = [1 - rounding * np.array([0, 0.55, 1]) / (half @ np.abs(a)) for a in (right, down)]
        s, t = np.meshgrid(*(np.concatenate([-share, share[::-1]]) for share in shares))
        points = half * (facing + s[..., None] * np.array(right) + t[..., None] * np.array(down))
        core = np.clip(points, rounding - half, half - rounding)
        normals = unit(points - core)
        faces.append(sheet(core + rounding * normals, normals, np.stack([s, t], axis=-1) / 2 + 0.5))
    return join(*faces).moved(0, half[1], 0)


def rounded_frame(points: Points, half_width: float, half_depth: float, radius: float) -> Mesh:
    """A profile run round a rectangle with round corners; u runs round it."""
    centres = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)]) * np.subtract(
        (half_width, half_depth), radius
    )
    outward = [arc((0, 0), (1, 1), 90 * side, 90 * side + 90, 8) for side in range(4)]
    out = np.vstack([*outward, outward[0][:1]])
    path = np.vstack([np.repeat(centres, 9, axis=0), centres[:1]]) + radius * out
    length = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1))])
    path, out = np.insert(path, 1, 0, axis=1), np.insert(out, 1, 0, axis=1)

    straight = extrusion(points, 1, len(path) - 1)
    step = np.round(straight.uv[:, 1] * (len(path) - 1)).astype(int)

    def bent(flat: Array) -> Array:
        return np.asarray(flat[:, :1] * out[step] + flat[:, 1:2] * UP)

    uv = np.column_stack([length[step] / length[-1], straight.uv[:, 0]])
    positions = path[step] + bent(straight.positions)
    return facing_out(positions, bent(straight.normals), uv, straight.triangles)


def blade(length: float, width: float, arch: float, bluntness: float = 0.85) -> Mesh:
    """A leaf or petal that grows along +z, folded at its rib; v runs from stalk to tip."""
    across, along = np.meshgrid(np.linspace(-1, 1, 3 if width < 0.6 else 5), np.linspace(0, 1, 8))
    x = across * width / 2 * (0.03 + np.sin(np.pi * along**bluntness).clip(0) ** 0.75)
    y = arch * np.sin(np.pi * along * 0.85) + 0.3 * np.abs(x)
    positions = np.stack([x, y, along * length], axis=-1)
    flat = sheet(positions, UP, np.stack([across / 2 + 0.5, along], axis=-1))
    return reshaped(flat, flat.positions)
