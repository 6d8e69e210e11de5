"""The toymaker's paints, and how they lie on wood."""

import numpy as np

from kit.field import Array, blur, lamplight, shade
from kit.noise import Noise
from scenes import wood

CREAM, WHITE, INK = "#f7efdc", "#fffdf6", "#3a3350"
SKY, SEA, NIGHT = "#7db4ea", "#3d78c8", "#4b5aa8"
SUN, ORANGE, CORAL, RED = "#fbcb3c", "#f59a3a", "#f07f68", "#e04a44"
GRASS, LEAF, PINK, LILAC = "#8cc860", "#4fa055", "#f7a9bb", "#a98ad8"
BEECH = wood.Species("#e9cfa4", "#c39d6c", 7, 0.35, 0.1, 0.3, 0.02, 0.8)


def on_wood(paint: Array, along: Array, across: Array, noise: Noise) -> Array:
    """Paint that is thin enough for the grain to show."""
    # The grain changes slowly along its length, so every fourth column is enough.
    grain = wood.cut(BEECH, along[:, ::4], across[:, ::4], noise)[..., 1]
    return shade(paint, np.repeat((grain / grain.mean()) ** 0.3, 4, axis=1))


def raised(image: Array, cover: Array) -> Array:
    """Shades an image so that the area under `cover` looks raised by a coat of paint."""
    return shade(image, np.clip(lamplight(blur(cover, 1.2) * 0.9), 0.8, 1.1))
