"""The garden room as seen from the board: white walls, and glass on three sides."""

import numpy as np

from kit.field import Array, mix, smoothstep
from sets.light import angles, panes


def radiance(directions: Array) -> Array:
    """The light that arrives from each direction, without the sun."""
    bearing, elevation = angles(directions)
    light = mix(np.array([0.5, 0.5, 0.48]), np.array([0.6, 0.62, 0.66]), elevation / 60)
    hedge = 13 + 4 * np.sin(bearing / 7) + 2 * np.sin(bearing / 2.3)
    outside = mix(np.array([0.9, 1.5, 0.6]), np.array([4.2, 5.0, 6.4]), (elevation - hedge) / 4)
    # The board mirrors the far side of the room, so the glass there is low.
    for first, width, top in ((-128, 62, 58), (66, 48, 46), (140, 36, 46), (-34, 68, 24)):
        glass = panes((bearing - first) / width, (elevation - 3) / top, width // 16, 3)
        light = mix(light, outside, glass)
    return mix(light, np.array([1.0, 0.98, 0.92]), smoothstep(1, -5, elevation))
