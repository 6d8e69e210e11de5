"""Nursery pictures. Each is upright about the origin, and reaches about 1.3 from it."""

import numpy as np

from sets.brush import Brush, bow, ray
from sets.playroom.paints import (
    CORAL,
    CREAM,
    GRASS,
    INK,
    LILAC,
    ORANGE,
    PINK,
    RED,
    SEA,
    SUN,
    WHITE,
)


def _face(brush: Brush) -> None:
    for side in (-1, 1):
        brush.disc(side * 0.27 - 0.1j, 0.07, INK)
        brush.disc(side * 0.46 + 0.16j, 0.12, CORAL)
    brush.line(bow(0.05j, 0.27, 35, 145), 0.06, INK)


def cloud(brush: Brush) -> None:
    """A small cloud, 1.3 across."""
    brush.line([-0.45 + 0.1j, 0.45 + 0.1j], 0.42, WHITE)
    brush.disc(-0.17 - 0.1j, 0.31, WHITE)
    brush.disc(0.22 - 0.04j, 0.24, WHITE)


def sun(brush: Brush) -> None:
    """A smiling sun."""
    for index in range(12):
        brush.petal(ray(index * np.pi / 6, 1.3), ray(index * np.pi / 6, -0.62), 0.55, ORANGE)
    brush.disc(0, 0.8, SUN)
    _face(brush)


def rainbow(brush: Brush) -> None:
    """A rainbow between two clouds."""
    for index, paint in enumerate((RED, ORANGE, SUN, GRASS, LILAC)):
        brush.line(bow(0.5j, 1.28 - 0.165 * index, 180, 360), 0.18, paint)
    for side in (-1, 1):
        with brush.at(side * 0.95 + 0.55j):
            cloud(brush)


def boat(brush: Brush) -> None:
    """A sailing boat on the waves."""
    brush.line([0.5j, -1.2j], 0.07, INK)
    brush.fill([0.08 - 1.0j, 0.95 + 0.3j, 0.08 + 0.3j], WHITE)
    brush.fill([-0.08 - 0.75j, -0.8 + 0.3j, -0.08 + 0.3j], SUN)
    brush.fill([-1.25j, 0.45 - 1.15j, -1.0j], RED)
    brush.fill([-1.05 + 0.42j, 1.1 + 0.42j, 0.75 + 0.95j, -0.72 + 0.95j], RED)
    for along in (-0.45, 0, 0.45):
        brush.disc(along + 0.63j, 0.08, WHITE)
    waves = np.linspace(-1.3, 1.3, 60)
    brush.line(waves + 1j * (0.98 + 0.07 * np.sin(waves * 9)), 0.17, SEA)


def balloon(brush: Brush) -> None:
    """A striped hot-air balloon."""
    for side in (-1, 1):
        brush.line([side * 0.27 + 0.6j, side * 0.18 + 1.0j], 0.04, INK)
    turn = np.linspace(0, 2 * np.pi, 60)
    taper = 1 - 0.45 * np.clip(-np.cos(turn), 0, 1) ** 2
    for width, paint in ((0.92, CORAL), (0.62, CREAM), (0.24, CORAL)):
        brush.fill(width * np.sin(turn) * taper - 1j * (0.3 + np.cos(turn)), paint)
    brush.line([-0.25 + 0.62j, 0.25 + 0.62j], 0.16, SUN)
    brush.fill([-0.27 + 0.95j, 0.27 + 0.95j, 0.21 + 1.3j, -0.21 + 1.3j], "#b8803f")


def kite(brush: Brush) -> None:
    """A kite with bows on its tail."""
    along = np.linspace(0, 1, 30)
    tail = -0.3 + 0.6j - 1.1 * along + 1j * (0.35 * along + 0.16 * np.sin(along * 7))
    brush.line(tail, 0.045, WHITE)
    for index, paint in ((10, RED), (19, SUN), (28, PINK)):
        for way in (-1, 1):
            brush.petal(tail[index], way * (0.1 + 0.22j), 0.9, paint)
    with brush.at(0.35 - 0.45j, 0.55):
        corners = [-0.75j, 0.78, 1.25j, -0.78]
        for index, paint in enumerate((RED, SUN, GRASS, WHITE)):
            brush.fill([0, corners[index], corners[index - 1]], paint)


def bee(brush: Brush) -> None:
    """A bumblebee."""
    for reach in (-0.4 - 0.95j, 0.3 - 0.9j):
        brush.petal(-0.15j, reach, 0.6, WHITE)
    brush.fill([-0.85 + 0.08j, -1.25 + 0.22j, -0.85 + 0.36j], INK)
    for start, end, paint in ((-1, 1, SUN), (-0.65, -0.38, INK), (-0.12, 0.15, INK)):
        along = np.linspace(start, end, 40)
        half = 0.66j * np.sqrt(1 - along**2)
        brush.fill(0.22j + np.concatenate([along + half, (along - half)[::-1]]), paint)
    brush.disc(0.6 + 0.05j, 0.075, INK)
    brush.disc(0.44 + 0.32j, 0.12, CORAL)
    brush.line(bow(0.76 + 0.22j, 0.19, 40, 120), 0.05, INK)
    brush.line([0.6 - 0.3j, 0.7 - 0.55j, 0.88 - 0.66j], 0.05, INK)
    brush.disc(0.9 - 0.67j, 0.07, INK)


def flower(brush: Brush) -> None:
    """A flower with a face."""
    for index in range(7):
        brush.disc(ray(index * 2 * np.pi / 7, 0.85), 0.42, PINK)
    brush.disc(0, 0.72, SUN)
    _face(brush)
