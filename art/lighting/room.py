"""An evening room as seen from the board: radiance by direction."""

import numpy as np

from kit.field import LAMP, Array, mix, shade, smoothstep, unit


def _span(x: Array, start: float, end: float, soft: float) -> Array:
    rise = smoothstep(start - soft, start + soft, x)
    return np.asarray(rise * smoothstep(end + soft, end - soft, x))


def _lamp(directions: Array) -> Array:
    """A pendant shade from below: a bulb, a bright lining and a glow on the ceiling."""
    off_axis = np.degrees(np.arccos(np.clip(directions @ LAMP, -1, 1)))
    lining = smoothstep(13.5, 12, off_axis) * (6 + 3 * smoothstep(12, 4, off_axis))
    bulb = 16 * smoothstep(4.5, 3, off_axis)
    glow = 0.55 * np.exp(-((off_axis / 30) ** 2))
    return shade(np.array([1.0, 0.84, 0.62]), lining + bulb + glow)


def _window(bearing: Array, elevation: Array) -> Array:
    """Dusk through three panes by three, on the right."""
    across, up = (bearing - 78) / 40, (elevation - 12) / 36
    panes = _span(across, 0, 1, 0.02) * _span(up, 0, 1, 0.02)
    panes *= _span(across * 3 % 1, 0.07, 0.93, 0.04) * _span(up * 3 % 1, 0.06, 0.94, 0.04)
    return shade(np.array([0.6, 0.78, 1.1]), panes * (1.5 + 1.3 * np.clip(up, 0, 1)))


def radiance(directions: Array) -> Array:
    """The light that arrives from each direction, on no particular scale."""
    directions = unit(directions)
    x, y, z = np.moveaxis(directions, -1, 0)
    elevation = np.degrees(np.arcsin(np.clip(y, -1, 1)))
    bearing = np.degrees(np.arctan2(x, -z))

    # The board mirrors the far side of the room, so that side is the dim one.
    walls = shade(np.array([0.24, 0.18, 0.125]), 0.55 + 0.45 * smoothstep(-0.8, 0.6, z))
    ceiling = smoothstep(0.35, 0.95, directions @ unit(np.array([-0.1, 0.85, 0.5])))
    light = mix(walls, np.array([0.62, 0.55, 0.45]), ceiling)

    # A lit doorway and a sconce give glass and brass something small to mirror.
    door = _span(bearing, 152, 168, 1.5) * _span(elevation, -5, 27, 1.5)
    sconce = np.exp(-(((bearing + 62) / 5) ** 2 + ((elevation - 14) / 4) ** 2))
    light += shade(np.array([1.0, 0.72, 0.42]), 1.1 * door + 3 * sconce)
    light += _lamp(directions) + _window(bearing, elevation)

    table = mix(
        np.array([0.07, 0.06, 0.035]), np.array([0.36, 0.28, 0.18]), smoothstep(-5, -35, elevation)
    )
    return mix(light, table, smoothstep(1, -4, elevation))
