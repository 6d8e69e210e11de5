"""Seeded smooth noise, read from one table because that is fast in NumPy."""

from functools import cache

import numpy as np
from scipy import ndimage

from kit.field import Array, Value, sample

TABLE_SIZE = 2048
TEXELS_PER_FEATURE = 8


@cache
def _table() -> Array:
    white = np.random.default_rng(1883).standard_normal((TABLE_SIZE, TABLE_SIZE))
    smooth = ndimage.gaussian_filter(white, TEXELS_PER_FEATURE * 0.4, mode="wrap")
    return np.asarray(smooth / smooth.std(), np.float32)


class Noise:
    """A source of noise fields; each call gives one unrelated to the last."""

    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)

    def __call__(self, x: Array, y: Value = 0.0) -> Array:
        """Noise with a deviation of 1 and about one feature to the unit."""
        column, row = self.random.uniform(0, TABLE_SIZE, 2).tolist()
        return sample(
            _table(),
            x * TEXELS_PER_FEATURE + column,
            np.asarray(y) * TEXELS_PER_FEATURE + row,
            "grid-wrap",
        )

    def fractal(self, x: Array, y: Value, octaves: int, gain: float = 0.5) -> Array:
        """Octaves of noise, each finer than the last; deviation 1 in all."""
        weights = [gain**octave for octave in range(octaves)]
        total = sum(w * self(x * 2.1**i, y * 2.1**i) for i, w in enumerate(weights))
        return np.asarray(total / sum(w * w for w in weights) ** 0.5)

    def uniform(self, low: float, high: float) -> float:
        """One random number."""
        return float(self.random.uniform(low, high))
