"""Small repeating textures that keep a surface sharp from close by."""

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from kit.field import Array, smoothstep
from kit.texture import Texture, detail_map

TEXELS = 256
THREADS = 32


def _speckle(seed: int, across: float, along: float) -> Array:
    """Repeating noise with a deviation of 1, blurred by `across` rows and `along` columns."""
    white = np.random.default_rng(seed).standard_normal((TEXELS, TEXELS))
    smooth = ndimage.gaussian_filter(white, (across, along), mode="wrap")
    return np.asarray(smooth / smooth.std())


def pores() -> Texture:
    """Wood's pores and fibres, which run with u."""
    vessels = smoothstep(1.3, 2.6, _speckle(1, 0.55, 5))
    return detail_map(1 + 0.03 * _speckle(2, 0.6, 14) - 0.26 * vessels)


def crystals() -> Texture:
    """The sugary grain of marble."""
    random = np.random.default_rng(3)
    grains = KDTree(random.uniform(0, TEXELS, (4000, 2)), boxsize=TEXELS)
    nearest = grains.query(np.moveaxis(np.indices((TEXELS, TEXELS)), 0, -1))[1]
    return detail_map(1 + 0.022 * random.standard_normal(4000)[nearest])


def weave() -> Texture:
    """A plain weave of uneven threads."""
    rows, columns = (np.indices((TEXELS, TEXELS)) + 0.5) * THREADS / TEXELS
    rows, columns = rows + 0.07 * _speckle(4, 6, 10), columns + 0.07 * _speckle(5, 10, 6)

    def threads(across: Array, along: Array, slubs: Array) -> Array:
        """Round threads that rise over every other one that they cross."""
        over = np.sin(np.pi * along) * np.where(np.floor(across) % 2, 1, -1)
        girth = np.abs(np.sin(np.pi * across)) ** 0.7
        return np.asarray(girth * (0.68 + 0.32 * over) * (1 + 0.11 * slubs))

    weft = threads(rows, columns, _speckle(6, 2, 26))
    warp = threads(columns, rows + 1, _speckle(7, 26, 2))
    return detail_map((0.2 + np.maximum(weft, warp)) * (1 + 0.07 * _speckle(8, 0.7, 0.7)))
