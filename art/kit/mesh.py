"""Triangle meshes, and moving and joining them."""

from dataclasses import dataclass, replace

import numpy as np

from kit.field import Array, unit


@dataclass(frozen=True)
class Mesh:
    """Indexed triangles. `tint` is glTF's COLOR_0 and `detail_uv` its TEXCOORD_1."""

    positions: Array
    normals: Array
    uv: Array
    triangles: Array
    tint: Array | None = None
    detail_uv: Array | None = None
    tangents: Array | None = None

    def moved(self, x: float, y: float, z: float) -> "Mesh":
        """The mesh, shifted."""
        return replace(self, positions=self.positions + np.array([x, y, z]))

    def turned(self, degrees: float, axis: str = "y") -> "Mesh":
        """The mesh, turned anticlockwise as seen from the positive end of an axis."""
        a, b = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
        cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        matrix = np.eye(3)
        matrix[[a, a, b, b], [a, b, a, b]] = cos, sin, -sin, cos
        return replace(self, positions=self.positions @ matrix, normals=self.normals @ matrix)

    def scaled(self, x: float, y: float, z: float) -> "Mesh":
        """The mesh, stretched by positive factors."""
        factors = np.array([x, y, z])
        return replace(
            self,
            positions=self.positions * factors,
            normals=unit(self.normals / factors),
        )

    def mirrored(self) -> "Mesh":
        """The mesh with left and right exchanged."""
        flip = np.array([-1, 1, 1])
        return replace(
            self,
            positions=self.positions * flip,
            normals=self.normals * flip,
            triangles=self.triangles[:, ::-1],
        )

    def mapped_from_above(self, width: float, depth: float) -> "Mesh":
        """The mesh under a texture that covers a rectangle about the origin."""
        return replace(self, uv=self.positions[:, ::2] / np.array([width, depth]) + 0.5)

    def detailed(self, scale: Array | float) -> "Mesh":
        """The mesh with a detail texture that repeats `scale` times over its colour texture."""
        return replace(self, detail_uv=self.uv * scale)

    def tinted(self, tint: Array) -> "Mesh":
        """The mesh with its tint multiplied by one colour, or one for each vertex."""
        before = np.ones_like(self.positions) if self.tint is None else self.tint
        return replace(self, tint=before * tint)


def facing_out(positions: Array, normals: Array, uv: Array, triangles: Array) -> Mesh:
    """A mesh wound to agree with its normals, less any triangles without area."""
    a, b, c = (positions[triangles[:, corner]] for corner in range(3))
    facing = np.sum(np.cross(b - a, c - a) * normals[triangles].sum(axis=1), axis=1)
    wound = np.where(facing[:, None] < 0, triangles[:, ::-1], triangles)
    return Mesh(positions, unit(normals), uv, wound[np.abs(facing) > 1e-9])


def sheet(positions: Array, normals: Array, uv: Array) -> Mesh:
    """A mesh from rows and columns of vertices."""
    rows, columns = positions.shape[:2]
    index = np.arange(rows * columns).reshape(rows, columns)
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    return facing_out(
        positions.reshape(-1, 3),
        np.broadcast_to(normals, positions.shape).reshape(-1, 3),
        uv.reshape(-1, 2),
        np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3),
    )


def join(*meshes: Mesh) -> Mesh:
    """Several meshes as one. Detail coordinates and tangents are added afterwards."""
    starts = np.cumsum([0] + [len(mesh.positions) for mesh in meshes])
    tints = [np.ones_like(m.positions) if m.tint is None else m.tint for m in meshes]
    return Mesh(
        np.concatenate([mesh.positions for mesh in meshes]),
        np.concatenate([mesh.normals for mesh in meshes]),
        np.concatenate([mesh.uv for mesh in meshes]),
        np.concatenate([mesh.triangles + starts[i] for i, mesh in enumerate(meshes)]),
        np.concatenate(tints) if any(m.tint is not None for m in meshes) else None,
    )
