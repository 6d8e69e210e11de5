"""An evening room as seen from the board: radiance by direction."""

import numpy as np

from kit.field import LAMP, Array, mix, shade, smoothstep, turn, unit


def _span(x: Array, start: float, end: float, soft: float) -> Array:
    rise = smoothstep(start - soft, start + soft, x)
    return np.asarray(rise * smoothstep(end + soft, end - soft, x))


def _ceiling(directions: Array) -> Array:
    """Coffers, lit by what the lamp's shade lets upwards. The game draws the lamp itself."""
    x, y, z = np.moveaxis(directions, -1, 0)
    along, across = turn(x / np.maximum(y, 0.05), z / np.maximum(y, 0.05), 0.3)
    panels = _span(along / 0.5 % 1, 0.13, 0.87, 0.04) * _span(across / 0.5 % 1, 0.13, 0.87, 0.04)
    off_lamp = np.degrees(np.arccos(np.clip(directions @ LAMP, -1, 1)))
    glow = 0.36 + 1.1 * np.exp(-((off_lamp / 34) ** 2))
    return shade(np.array([1.0, 0.85, 0.66]), glow * (0.45 + 0.55 * panels))


def _window(bearing: Array, elevation: Array) -> Array:
    """Dusk through two panes by three, on the right and a little behind the viewer."""
    across, up = (bearing - 96) / 30, (elevation - 12) / 32
    panes = _span(across, 0, 1, 0.02) * _span(up, 0, 1, 0.02)
    panes *= _span(across * 2 % 1, 0.07, 0.93, 0.03) * _span(up * 3 % 1, 0.08, 0.92, 0.04)
    return shade(np.array([0.8, 0.9, 1.1]), panes * (6 + 7 * np.clip(up, 0, 1)))


def radiance(directions: Array) -> Array:
    """The light that arrives from each direction, on no particular scale."""
    directions = unit(directions)
    x, y, z = np.moveaxis(directions, -1, 0)
    elevation = np.degrees(np.arcsin(np.clip(y, -1, 1)))
    bearing = np.degrees(np.arctan2(x, -z))

    walls = shade(np.array([0.3, 0.23, 0.16]), 0.55 + 0.45 * smoothstep(-0.8, 0.6, z))
    light = mix(walls, _ceiling(directions), smoothstep(30, 40, elevation))

    # A lit doorway and a sconce give glass and brass something small to mirror.
    door = _span(bearing, -158, -142, 1.5) * _span(elevation, -5, 27, 1.5)
    sconce = np.exp(-(((bearing + 62) / 5) ** 2 + ((elevation - 14) / 4) ** 2))
    light += shade(np.array([1.0, 0.72, 0.42]), 4 * door + 8 * sconce)
    light += _window(bearing, elevation)

    table = mix(
        np.array([0.07, 0.06, 0.035]), np.array([0.36, 0.28, 0.18]), smoothstep(-5, -35, elevation)
    )
    return mix(light, table, smoothstep(1, -4, elevation))
