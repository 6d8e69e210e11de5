"""A peg person, chunky enough for a small hand, with a face in front and behind."""

import numpy as np

from kit.field import centres, mix, shade, smoothstep
from kit.shapes import arc, curve, profile, run
from kit.texture import colour_map
from sets import boards

HEAD, HEAD_RADIUS = 0.76, 0.27
OUTLINE = profile(
    arc((0, HEAD), (HEAD_RADIUS, HEAD_RADIUS), 90, -52, 12),
    curve([(0.18, 0.53), (0.28, 0.455), (0.345, 0.29), (0.37, 0.09)], 7),
    arc((0.29, 0.08), (0.08, 0.08), -10, -90, 4),
    [(0, 0)],
)


def build() -> bytes:
    """The scene of the pawn. It is near white, for the game to paint."""
    length = run(OUTLINE)
    angle, along = np.meshgrid(centres(0, 2 * np.pi, 512), centres(0, length[-1], 512))
    radius, height = (np.interp(along, length, OUTLINE[:, axis]) for axis in (0, 1))
    # The face looks a little upwards, at the players.
    x, up = np.abs(radius * np.sin(angle)), along - HEAD_RADIUS * np.radians(68)
    eyes = smoothstep(0.03, 0.024, np.hypot(x - 0.088, up * 0.85))
    smile = smoothstep(0.014, 0.008, np.abs(np.hypot(x, up - 0.015) - 0.1)) * (up > 0.075)
    neck = np.exp(-np.abs(height - 0.54) / 0.035)
    light = np.exp(-0.6 * neck) * (0.55 + 0.45 * smoothstep(0, 0.05, height))
    image = mix(shade(np.full(3, 0.94), light), np.full(3, 0.03), (eyes + smile) * (height > 0.6))
    return boards.pawn(OUTLINE, colour_map(image, 88))
