"""The game's tone curve and vignette: `develop` in assets/shaders/scenery.wgsl."""

import numpy as np

from kit.field import Array, centres, shade

VIGNETTE = 0.3


def develop(light: Array) -> Array:
    """The linear colours on screen for an image of light."""
    x, y = np.meshgrid(*(centres(-0.5, 0.5, count) for count in light.shape[1::-1]))
    colours = shade(np.maximum(light, 0), 1 - 2 * VIGNETTE * (x * x + y * y))
    least = colours.min(axis=-1, keepdims=True)
    colours -= 0.012 * least / (least + 0.02)
    peak = np.maximum(colours.max(axis=-1, keepdims=True), 0.6)
    shoulder = 1 - 0.16 / (peak - 0.2)
    kept = 1 / (1 + 0.2 * (peak - shoulder))
    return np.asarray(shoulder * (1 - kept) + colours * shoulder / peak * kept)
