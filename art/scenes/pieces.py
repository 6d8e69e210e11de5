"""The pawn and the marble, for a pitch of 1."""

import numpy as np
from scipy.spatial import ConvexHull

from kit.field import Array, centres, shade, smoothstep, unit
from kit.gltf import Material, Scene
from kit.mesh import facing_out
from kit.noise import Noise
from kit.shapes import arc, curve, lathe, profile, run, thinned
from kit.texture import Wrap, colour_map
from scenes.star import MARBLE_RADIUS, MARBLE_REST

MARBLE_VERTICES = 122

# The game cuts a pawn's shadow from 16 slices, so the collar lies on the tenth.
PAWN = profile(
    arc((0, 0.828), (0.176, 0.172), 90, -62, 12),
    arc((0.088, 0.654), (0.02, 0.018), 70, -60, 2),
    [(0.1, 0.63)],
    arc((0.152, 0.596), (0.026, 0.023), 70, -80, 4),
    [(0.112, 0.562)],
    curve([(0.094, 0.545), (0.102, 0.44), (0.148, 0.32), (0.218, 0.238)], 6),
    arc((0.226, 0.214), (0.022, 0.021), 60, -70, 3),
    curve([(0.228, 0.186), (0.242, 0.16), (0.278, 0.146)], 2),
    arc((0.278, 0.088), (0.052, 0.05), 80, -65, 5),
    [(0.298, 0.034), (0.322, 0.028), (0.322, 0.006), (0.31, 0.0), (0.0, 0.0)],
)


def _lacquer() -> Array:
    """Near white, with the grain just showing through and shadow in the coves."""
    length, noise = run(PAWN), Noise(3)
    angle, along = np.meshgrid(centres(0, 2 * np.pi, 256), centres(0, length[-1], 256))
    radius, height = (np.interp(along, length, PAWN[:, axis]) for axis in (0, 1))
    x, z = radius * np.sin(angle), radius * np.cos(angle)
    # The pawn is turned from a billet that stood upright, off the tree's centre.
    years = np.hypot(x + 0.9 + 0.12 * height, z + 0.3) * 24 + 0.3 * noise(z * 5, height * 2.5)
    late = (years % 1) ** 2 * smoothstep(1, 0.8, years % 1)
    fibres = noise.fractal(x * 70 + height * 3, z * 70, 2, 0.6)
    coves = sum(
        strength * np.exp(-np.hypot(radius - r, height - y) / reach)
        for r, y, reach, strength in (
            (0.085, 0.674, 0.025, 0.8),
            (0.1, 0.635, 0.012, 0.6),
            (0.096, 0.55, 0.05, 0.7),
            (0.22, 0.236, 0.008, 0.5),
            (0.229, 0.19, 0.014, 0.8),
            (0.298, 0.038, 0.012, 1.0),
        )
    )
    light = np.exp(0.045 * fibres - 0.42 * late - coves) * (0.5 + 0.5 * smoothstep(0, 0.02, height))
    return shade(np.full(3, 0.92), light)


def pawn() -> bytes:
    """The scene of one turned pawn, and a coarser one for when it is small on screen."""
    scene = Scene("pawn")
    texture = colour_map(_lacquer(), 80, Wrap.CLAMP)
    lacquer = Material("lacquer", texture, 0.45, clearcoat_roughness=0.14)
    scene.add("pawn", lathe(PAWN, 32), lacquer)
    scene.add("coarse", lathe(thinned(PAWN, 0.009), 14), lacquer)
    return scene.to_glb()


def marble() -> bytes:
    """The scene of one marble, at rest. The game takes only its size and height from it."""
    index = np.arange(MARBLE_VERTICES)
    y = 1 - (2 * index + 1) / MARBLE_VERTICES
    angle, ring = index * np.pi * (3 - np.sqrt(5)), np.sqrt(1 - y * y)
    normals = unit(np.column_stack([ring * np.cos(angle), y, ring * np.sin(angle)]))
    triangles = np.sort(ConvexHull(normals).simplices, axis=1)
    uv = normals[:, ::2] / 2 + 0.5
    sphere = facing_out(normals * MARBLE_RADIUS, normals, uv, np.unique(triangles, axis=0))
    scene = Scene("marble")
    scene.add("marble", sphere, Material("glass", np.full(3, 0.9), 0.06), MARBLE_REST)
    return scene.to_glb()
