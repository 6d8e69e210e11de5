"""A slender pawn: a cone with a collar, under an acorn."""

import numpy as np

from kit.field import centres, shade, smoothstep
from kit.noise import Noise
from kit.shapes import arc, curve, profile, run
from kit.texture import colour_map
from sets import boards

OUTLINE = profile(
    arc((0, 0.88), (0.205, 0.15), 90, 0, 6),
    curve([(0.205, 0.88), (0.18, 0.79), (0.125, 0.715), (0.085, 0.68)], 4),
    arc((0.095, 0.65), (0.026, 0.024), 70, -70, 3),
    curve([(0.088, 0.62), (0.15, 0.45), (0.25, 0.23), (0.325, 0.085)], 6),
    arc((0.27, 0.06), (0.06, 0.06), 15, -90, 4),
    [(0, 0)],
)


def build() -> bytes:
    """The scene of the pawn. It is near white, with the grain showing through the stain."""
    length = run(OUTLINE)
    angle, along = np.meshgrid(centres(0, 2 * np.pi, 128), centres(0, length[-1], 256))
    radius, height = (np.interp(along, length, OUTLINE[:, axis]) for axis in (0, 1))
    grain = Noise(5).fractal(radius * np.sin(angle) * 30 + height * 3, height, 2, 0.6)
    neck = np.exp(-np.abs(height - 0.655) / 0.04)
    light = np.exp(0.045 * grain - 0.55 * neck) * (0.55 + 0.45 * smoothstep(0, 0.05, height))
    return boards.pawn(OUTLINE, colour_map(shade(np.full(3, 0.92), light), 90))
