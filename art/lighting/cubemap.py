"""Filtering the room's light into the cube maps that Bevy samples."""

from collections.abc import Callable
from functools import cache

import numpy as np

from kit.field import Array, centres, unit
from lighting import ktx2

Radiance = Callable[[Array], Array]
"""The light that arrives from each direction."""

SPECULAR_SIZE = 128
LUMINANCE = np.array([0.2126, 0.7152, 0.0722])


def _rays(size: int) -> Array:
    """World vectors to every texel of a cube, in the order +X, -X, +Y, -Y, +Z, -Z."""
    s, t = np.meshgrid(centres(-1, 1, size), centres(-1, 1, size))
    one = np.ones_like(s)
    faces = [(one, -t, -s), (-one, -t, s), (s, one, t), (s, -one, -t), (s, -t, one), (-s, -t, -one)]
    # Cube maps are left-handed, so Bevy negates z before it samples one.
    return np.stack([np.stack([x, y, -z], axis=-1) for x, y, z in faces])


@cache
def _cube(radiance: Radiance, size: int) -> Array:
    """The unfiltered room, averaged over each texel."""
    fine = radiance(_rays(size * 3)).astype(np.float32)
    return np.asarray(fine.reshape(6, size, 3, size, 3, 3).mean(axis=(2, 4)))


def _convolve(radiance: Radiance, normals: Array, roughness: float, source_size: int) -> Array:
    """The room under a GGX lobe about each normal, seen head on.

    At a roughness of 1 the lobe is the cosine, which gives the diffuse light.
    """
    rays = _rays(source_size).reshape(-1, 3)
    solid_angle = np.linalg.norm(rays, axis=1) ** -3
    light, rays = _cube(radiance, source_size).reshape(-1, 3), unit(rays)
    flat = unit(normals).reshape(-1, 3).astype(np.float32)
    rows = []
    for batch in np.array_split(flat, len(flat) // 32 + 1):
        cosine = batch @ rays.T
        lobe = ((1 + cosine) * ((roughness**4 - 1) / 2) + 1) ** 2
        weights = np.maximum(cosine, 0) * solid_angle / lobe
        rows.append(weights @ light / weights.sum(axis=1, keepdims=True))
    return np.concatenate(rows).reshape(normals.shape)


def _exposure(radiance: Radiance) -> float:
    """The factor that makes the diffuse light from straight above 1."""
    return float(1 / (_convolve(radiance, np.array([0.0, 1.0, 0.0]), 1, 32) @ LUMINANCE))


def specular(radiance: Radiance) -> bytes:
    """The specular map, with perceptual roughness rising evenly down its mips."""
    last = SPECULAR_SIZE.bit_length() - 1
    levels = [_cube(radiance, SPECULAR_SIZE)]
    for level in range(1, last + 1):
        source_size = 64 if level < 3 else 32
        levels.append(_convolve(radiance, _rays(SPECULAR_SIZE >> level), level / last, source_size))
    exposure = _exposure(radiance)
    return ktx2.encode([level * exposure for level in levels])
