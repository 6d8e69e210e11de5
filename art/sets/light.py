"""Parts of a room as radiance by direction. A bearing of 0 is beyond the board, and 90 is right."""

import numpy as np

from kit.field import Array, smoothstep, unit


def angles(directions: Array) -> tuple[Array, Array]:
    """The bearing and the elevation of each direction, in degrees."""
    x, y, z = np.moveaxis(unit(directions), -1, 0)
    return np.degrees(np.arctan2(x, -z)), np.degrees(np.arcsin(np.clip(y, -1, 1)))


def panes(across: Array, up: Array, columns: int, rows: int) -> Array:
    """The glass of a window that runs from 0 to 1 each way."""
    glass = np.ones_like(across)
    for along, count in ((across, columns), (up, rows)):
        from_bar = 0.5 - np.abs(along * count % 1 - 0.5)
        glass = glass * smoothstep(0.02, 0.08, from_bar) * (np.abs(along - 0.5) < 0.5)
    return glass
