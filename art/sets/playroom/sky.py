"""The playroom as seen from the floor: warm walls, a white ceiling and two windows."""

import numpy as np

from kit.field import Array, mix, smoothstep
from sets.light import angles, panes


def radiance(directions: Array) -> Array:
    """The light that arrives from each direction, without the main light."""
    bearing, elevation = angles(directions)
    walls, ceiling = np.array([0.62, 0.56, 0.46]), np.array([0.72, 0.7, 0.68])
    light = mix(walls, ceiling, smoothstep(42, 50, elevation))
    for first, width, glow in ((-135, 44, 1.0), (95, 36, 0.6)):
        glass = panes((bearing - first) / width, (elevation - 18) / 34, 2, 2)
        light = mix(light, np.array([6.0, 6.4, 7.2]) * glow, glass)
    return mix(light, np.array([0.8, 0.66, 0.56]), smoothstep(1, -5, elevation))
