"""Meshes made from profiles and paths: lathed shapes, mouldings, wires and flat panels.

A profile is a list of (outward, up) points that runs from the middle of the top,
over the edge and down, with the material on its right-hand side.
"""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.spatial import Delaunay

from kit.field import Array, unit
from kit.mesh import Mesh, facing_out, join, sheet
from kit.stencil import Point, Points

CREASE = np.cos(np.radians(50))
UP: Array = np.array([0.0, 1.0, 0.0])


def arc(centre: Point, radii: Point, start: float, end: float, steps: int) -> Array:
    """Part of an ellipse; the degrees run anticlockwise from outward."""
    angles = np.radians(np.linspace(start, end, steps + 1))
    ring = np.column_stack([np.cos(angles), np.sin(angles)])
    return np.asarray(np.array(centre) + ring * np.array(radii))


def curve(points: Sequence[Sequence[float]], steps: int) -> Array:
    """A smooth curve through the points, in two or three dimensions."""
    knots = np.asarray(points, float)
    spacing = np.sqrt(np.linalg.norm(np.diff(knots, axis=0), axis=1))
    times = np.concatenate([[0], np.cumsum(spacing)])
    return np.asarray(CubicSpline(times, knots)(np.linspace(0, times[-1], steps + 1)))


def profile(*parts: Points) -> Array:
    """Runs of points, joined end to end."""
    points = np.concatenate([np.asarray(part, float) for part in parts])
    return np.asarray(points[np.diff(run(points), prepend=-1) > 1e-6])


def run(points: Array) -> Array:
    """The distance along a line to each of its points."""
    steps = np.linalg.norm(np.diff(points, axis=0), axis=1)
    return np.concatenate([[0], np.cumsum(steps)])


def thinned(points: Array, tolerance: float) -> Array:
    """A profile simplified to within `tolerance` (Douglas and Peucker)."""
    across = unit(points[-1] - points[0])[::-1] * [-1, 1]
    strays = np.abs((points - points[0]) @ across)
    furthest = int(strays.argmax())
    if strays[furthest] <= tolerance:
        return np.asarray(points[[0, -1]])
    halves = points[: furthest + 1], points[furthest:]
    return profile(*(thinned(half, tolerance) for half in halves))


def _creased(points: Array) -> tuple[Array, Array, Array]:
    """A profile's points, normals and shares of its length; corners come twice."""
    steps = np.diff(points, axis=0)
    faces = np.column_stack([-steps[:, 1], steps[:, 0]])
    index, normals = [], []
    for i in range(len(points)):
        before, after = faces[max(i - 1, 0)], faces[min(i, len(faces) - 1)]
        # Normals are weighted by length, so a flat face stays flat beside a small curve.
        sharp = unit(before) @ unit(after) < CREASE
        sides = [before, after] if sharp else [before + after]
        if i in (0, len(points) - 1) and abs(points[i, 0]) < 1e-6:
            sides = [unit(before) * [abs(unit(before)[0]) > 0.5, 1]]
        index += [i] * len(sides)
        normals += sides
    length = run(points)
    return points[index], unit(np.array(normals)), length[index] / length[-1]


def _uv(u: Array, v: Array) -> Array:
    return np.stack(np.meshgrid(u, v), axis=-1)


def lathe(points: Points, segments: int) -> Mesh:
    """A profile turned about the y axis; u runs round it and v along the profile."""
    outline, normals, v = _creased(np.asarray(points, float))
    u = np.linspace(0, 1, segments + 1)
    angles = 2 * np.pi * (u % 1)
    outward = np.column_stack([np.sin(angles), 0 * u, np.cos(angles)])

    def spun(flat: Array) -> Array:
        return np.asarray(flat[:, :1, None] * outward + flat[:, 1:, None] * UP)

    return sheet(spun(outline), spun(normals), _uv(u, v))


def rail(points: Points, half_length: float, half_depth: float, pieces: int = 1) -> Mesh:
    """The near side of a mitred frame, with the profile measured from a rectangle.

    u runs with x, from 0 to 1 over the longest edge, and v along the profile.
    """
    outline, normals, v = _creased(np.asarray(points, float))
    x = (half_length + outline[:, :1]) * np.linspace(-1, 1, pieces + 1)
    y, z = outline[:, 1:] + 0 * x, half_depth + outline[:, :1] + 0 * x
    facing = np.column_stack([0 * v, normals[:, 1], normals[:, 0]])[:, None]
    uv = np.stack([x / (2 * x.max()) + 0.5, v[:, None] + 0 * x], axis=-1)
    return sheet(np.stack([x, y, z], axis=-1), facing, uv)


def frame(points: Points, half_width: float, half_depth: float, pieces: int = 1) -> Mesh:
    """Four mitred rails round a rectangle."""
    near = rail(points, half_width, half_depth, pieces)
    side = rail(points, half_depth, half_width, pieces)
    return join(near, side.turned(90), near.turned(180), side.turned(270))


def extrusion(points: Points, length: float, pieces: int = 1) -> Mesh:
    """An (x, y) profile drawn out along z; u runs along the profile and v with z."""
    outline, normals, u = _creased(np.asarray(points, float))
    v = np.linspace(0, 1, pieces + 1)
    depth = (v[:, None, None] - 0.5) * np.array([0, 0, length])
    pad = ((0, 0), (0, 1))
    return sheet(np.pad(outline, pad) + depth, np.pad(normals, pad), _uv(u, v))


def wire(path: Array, radius: Array | float, sides: int = 6) -> Mesh:
    """A tube along a path of points in space."""
    ahead = unit(np.gradient(path, axis=0))
    across = [unit(np.cross(ahead[0], [0.02, 1, 0.03]))]
    for direction in ahead[1:]:
        across.append(unit(across[-1] - direction * (across[-1] @ direction)))
    u = np.linspace(0, 1, sides + 1)
    cos, sin = np.cos(2 * np.pi * u)[:, None], np.sin(2 * np.pi * u)[:, None]
    normals = np.array(across)[:, None] * cos + np.cross(ahead, across)[:, None] * sin
    positions = path[:, None] + normals * np.reshape(radius, (-1, 1, 1))
    return sheet(positions, normals, _uv(u, np.linspace(0, 1, len(path))))


def panel(width: float, depth: float, pieces: int = 1) -> Mesh:
    """A level rectangle about the origin, under the whole of a texture."""
    uv = _uv(np.linspace(0, 1, pieces + 1), np.linspace(0, 1, pieces + 1))
    positions = np.insert((uv - 0.5) * np.array([width, depth]), 1, 0, axis=-1)
    return sheet(positions, UP, uv)


def flat(points: Array, keep: Callable[[Array], Array] | None = None) -> Mesh:
    """A level surface through (x, z) points; `keep` picks triangles by centre."""
    triangles = Delaunay(points).simplices
    if keep is not None:
        triangles = triangles[keep(points[triangles].mean(axis=1))]
    positions = np.insert(points, 1, 0, axis=1)
    return facing_out(positions, np.tile(UP, (len(points), 1)), points, triangles)
