"""Soft shadows and occlusion, by marching rays through a grid of voxels."""

import numpy as np

from kit.field import LAMP, Array, unit
from kit.mesh import Mesh

VOXEL = 0.11


def _directions(count: int, least_height: float) -> Array:
    """Even directions over the part of a sphere above a height."""
    index = np.arange(count)
    y = 1 - (1 - least_height) * (index + 0.5) / count
    angle, ring = index * np.pi * (3 - np.sqrt(5)), np.sqrt(1 - y * y)
    return np.column_stack([ring * np.cos(angle), y, ring * np.sin(angle)])


def _scatter(mesh: Mesh) -> Array:
    """Points over a mesh, dense enough to leave no voxel of it empty."""
    corners = mesh.positions[mesh.triangles]
    sides = corners[:, 1:] - corners[:, :1]
    area = np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1) / 2
    owner = np.repeat(np.arange(len(area)), np.ceil(8 * area / VOXEL**2).astype(int))
    weights = np.random.default_rng(0).dirichlet([1, 1, 1], len(owner))
    return np.asarray(np.einsum("nc,ncx->nx", weights, corners[owner]))


class Occluder:
    """Things that stand on the table, and the table itself below y = 0."""

    def __init__(self, mesh: Mesh) -> None:
        points = _scatter(mesh)
        self._origin = points.min(axis=0) - 2 * VOXEL
        cells = ((points - self._origin) / VOXEL).astype(int)
        self._solid = np.zeros(cells.max(axis=0) + 3, bool)
        self._solid[tuple(cells.T)] = True

    def _open(self, starts: Array, direction: Array, reach: float) -> Array:
        """Whether each ray runs `reach` without meeting anything."""
        steps = np.arange(0, reach, VOXEL * 0.9, dtype=np.float32)
        cells = []
        for axis, size in enumerate(self._solid.shape):
            start = (starts[:, axis, None] - self._origin[axis]).astype(np.float32)
            along = (start + steps * float(direction[axis])) / VOXEL
            cells.append(np.clip(along.astype(np.int32), 0, size - 1))
        above_table = starts[:, 1] + reach * direction[1] > 0
        return np.asarray(above_table & ~self._solid[tuple(cells)].any(axis=1))

    def ambient(self, starts: Array, normals: Array) -> Array:
        """The share of the room that each point sees."""
        seen, whole = np.zeros(len(starts)), np.zeros(len(starts))
        for direction in _directions(96, -1):
            weight = np.maximum(normals @ direction, 0)
            facing = weight > 0
            seen[facing] += weight[facing] * self._open(starts[facing], direction, 3.5)
            whole += weight
        return seen / whole

    def lamp(self, starts: Array) -> Array:
        """The share of the lamp that each point sees."""
        rays = unit(LAMP + 0.24 * _directions(28, -1))
        return np.asarray(np.mean([self._open(starts, ray, 9) for ray in rays], axis=0))
