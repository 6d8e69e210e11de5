"""Timber: a plane cut through growth rings, with their pores and figure."""

from dataclasses import dataclass, replace

import numpy as np

from kit.field import Array, colour, shade, smoothstep
from kit.noise import Noise


@dataclass(frozen=True)
class Species:
    """How a wood looks under its finish. Strengths are shares of pale-to-dark."""

    pale: str
    dark: str
    rings_per_unit: float = 9
    rings: float = 0.5
    streaks: float = 0.18
    pores: float = 0.2
    curl: float = 0.02
    wander: float = 1


MAPLE = Species("#e3caa0", "#bb9968", 11, 0.4, 0.1, 0.1, 0.06, 0.7)
PEAR = Species("#c49b6e", "#8a5f3a", 12, 0.38, 0.15, 0.26, 0.025, 0.7)
SATINWOOD = Species("#e0c595", "#b38d56", 10, 0.3, 0.16, 0.12, 0.06, 0.7)
CHERRY = Species("#b98c66", "#7c5034", 9, 0.42, 0.15, 0.22, 0.025, 0.8)
ASH = Species("#e0c9a6", "#ad8a62", 7, 0.42, 0.11, 0.3, 0.025, 0.8)
OAK = Species("#b89570", "#78563a", 8, 0.38, 0.15, 0.42, 0.02, 0.7)
WALNUT = Species("#774a30", "#331d14", 8, 0.45, 0.2, 0.28, 0.09, 1.5)
MAHOGANY = Species("#7a402c", "#3c1c15", 8, 0.3, 0.22, 0.3, 0.11)
ROSEWOOD = Species("#653a2a", "#261513", 8, 0.48, 0.28, 0.22, 0.04, 1.4)
BOXWOOD = Species("#e2c998", "#bf9d66", 14, 0.2, 0.15, 0.05, 0.02)
TULIPWOOD = Species("#b07d54", "#6c3c26", 14, 0.4, 0.16, 0.1, 0.02)
EBONY = Species("#241a14", "#110c0a", 10, 0.3, 0.3, 0.1, 0.0)


def quiet(species: Species) -> Species:
    """Plain stock of a wood, for mouldings, whose shape a bold figure would hide."""
    return replace(species, rings=0.3, streaks=0.09, curl=0.05, wander=0.5)


def cut(species: Species, along: Array, across: Array, noise: Noise) -> Array:
    """The colours of a new piece of wood, whose grain runs with `along`."""
    along, across = along - float(along.mean()), across - float(across.mean())
    width = float(np.ptp(across))
    sway = 0.05 * noise.fractal(along * 0.22, across * 0.5, 3, 0.35)
    across = across + species.wander * sway + along * noise.uniform(-0.012, 0.012)

    # A cut near the pith shows arches; one far to its side shows straight lines.
    aside = across + noise.uniform(-1.7, 1.7) * width
    taper = noise.uniform(0.04, 0.1) * along + 0.09 * noise(along * 0.2, across * 0.4)
    below = noise.uniform(0.8, 1.6) * max(width, 1) + taper
    radius = np.hypot(aside, below) + 0.004 * noise(along * 2.5, across * 22)
    years = radius * species.rings_per_unit * noise.uniform(0.9, 1.4)
    years = years + 0.45 * noise(years * 0.35)
    season = years % 1
    late = season**2.2 * smoothstep(1.0, 0.82, season) * (1.3 + 0.4 * noise(years))

    pores = smoothstep(0.7, 2.0, noise(along * 5, across * 52)) * (1.3 - season)
    darkness = (
        0.2
        + species.rings * late
        + species.streaks * noise.fractal(years * 0.22, along * 0.12, 3, 0.6)
        + species.pores * pores
        + 0.065 * noise.fractal(along * 0.9, across * 17, 2, 0.9)
    )
    pale, dark = colour(species.pale), colour(species.dark)
    # Pigment absorbs, so tones are spaced by ratio and dark grain deepens in hue.
    tones = pale * (dark / pale) ** np.clip(darkness, -0.25, 1.4)[..., None]

    ripple = along * 3.6 + across * noise.uniform(-1, 1) + 0.5 * noise(along, across * 2)
    curl = noise(ripple, across * 0.7) * (0.8 + 0.4 * noise(along * 0.3, across * 0.5))
    return shade(tones, np.exp(species.curl * 1.4 * curl)).astype(np.float32)
