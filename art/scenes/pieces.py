"""The pawn and the marble, for a pitch of 1."""

import numpy as np
from scipy.spatial import ConvexHull

from kit.field import Array, centres, shade, smoothstep, unit
from kit.gltf import Material, Scene
from kit.mesh import facing_out
from kit.noise import Noise
from kit.shapes import arc, curve, lathe, profile, run
from kit.texture import Wrap, colour_map
from scenes.star import HOLLOW_RADIUS

MARBLE_RADIUS = 0.37
MARBLE_VERTICES = 502

PAWN = profile(
    arc((0, 0.825), (0.18, 0.175), 90, -58, 8),
    [(0.1, 0.655)],
    arc((0.148, 0.618), (0.028, 0.026), 75, -80, 3),
    curve([(0.098, 0.572), (0.105, 0.45), (0.155, 0.31), (0.245, 0.208)], 5),
    arc((0.25, 0.18), (0.024, 0.024), 40, -50, 1),
    [(0.25, 0.15)],
    arc((0.262, 0.08), (0.068, 0.066), 70, -35, 4),
    [(0.3, 0.0), (0.0, 0.0)],
)


def _lacquer() -> Array:
    """Near white, with the grain just showing through and shadow in the coves."""
    length, noise = run(PAWN), Noise(3)
    angle, along = np.meshgrid(centres(0, 2 * np.pi, 128), centres(0, length[-1], 256))
    radius, height = (np.interp(along, length, PAWN[:, axis]) for axis in (0, 1))
    x, z = radius * np.sin(angle), radius * np.cos(angle)
    grain = noise.fractal(x * 34 + height * 2, z * 7 + height, 2, 0.6)
    coves = sum(
        strength * np.exp(-np.hypot(radius - r, height - y) / reach)
        for r, y, reach, strength in (
            (0.095, 0.665, 0.035, 0.9),
            (0.098, 0.572, 0.06, 0.8),
            (0.25, 0.15, 0.018, 0.9),
        )
    )
    light = np.exp(0.03 * grain - coves) * (0.5 + 0.5 * smoothstep(0, 0.05, height))
    return shade(np.full(3, 0.92), light)


def pawn() -> bytes:
    """The scene of one turned pawn."""
    scene = Scene("pawn")
    texture = colour_map(_lacquer(), 90, Wrap.CLAMP)
    lacquer = Material("lacquer", texture, 0.45, clearcoat_roughness=0.14)
    scene.add("pawn", lathe(PAWN, 28), lacquer)
    return scene.to_glb()


def marble() -> bytes:
    """The scene of one marble, resting on the rim of a hollow."""
    # A Fibonacci sphere has no poles, so its outline stays round as it rolls.
    index = np.arange(MARBLE_VERTICES)
    y = 1 - (2 * index + 1) / MARBLE_VERTICES
    angle, ring = index * np.pi * (3 - np.sqrt(5)), np.sqrt(1 - y * y)
    normals = unit(np.column_stack([ring * np.cos(angle), y, ring * np.sin(angle)]))
    triangles = np.sort(ConvexHull(normals).simplices, axis=1)
    uv = normals[:, ::2] / 2 + 0.5
    sphere = facing_out(normals * MARBLE_RADIUS, normals, uv, np.unique(triangles, axis=0))
    scene = Scene("marble")
    rest = float(np.sqrt(MARBLE_RADIUS**2 - HOLLOW_RADIUS**2))
    scene.add("marble", sphere, Material("glass", np.full(3, 0.9), 0.06), rest)
    return scene.to_glb()
