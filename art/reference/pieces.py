"""Marbles and pawns as solid things, with the shapes that marble.wgsl and pawn.wgsl draw."""

from functools import cache
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from kit.field import Array, centres, colour, mix, smoothstep, unit
from kit.mesh import Mesh, join, sheet
from kit.shapes import arc, lathe
from reference.blender import image_of, load, mesh_of, new_material, place
from scenes.pieces import PAWN
from scenes.star import MARBLE_RADIUS

Piece = dict[str, Any]

VANE_REACH = 0.6
SYMBOL_HEIGHT, SYMBOL_RADIUS = 0.62, 0.33
LACQUER_ROUGHNESS = 0.12
SKIRT = (0.24, 0.5)
RINGS = (0, 2, 3, 2, 0, 1)


def _quirks(piece: Piece) -> Array:
    return np.array([(piece["seed"] >> shift & 255) / 255 for shift in (4, 11, 18, 24)])


def _outside_symbol(x: Array, y: Array, symbol: int) -> Array:
    wide, tall, radius = np.abs(x), np.abs(y), np.hypot(x, y)
    angle = np.abs((np.arctan2(x, y) / (0.4 * np.pi) + 0.5) % 1 - 0.5) * 0.4 * np.pi
    distances = (
        radius - 0.8,
        np.maximum(wide * 0.866 + y * 0.5, -y) - 0.56,
        np.maximum(wide, tall) - 0.72,
        wide * 0.83 + tall * 0.56 - 0.62,
        radius * (np.cos(angle) * 0.37 + np.sin(angle) * 0.93) - 0.43,
        np.maximum(np.minimum(wide, tall) - 0.3, np.maximum(wide, tall) - 0.92),
    )
    return np.asarray(distances[symbol])


def _with_normals(positions: Array) -> Mesh:
    normals = np.cross(np.gradient(positions, axis=0), np.gradient(positions, axis=1))
    return sheet(positions, unit(normals), positions[..., :2])


def _symbol(symbol: int) -> Mesh:
    """A thin cushion of radius about 1 that faces +z."""
    angles, reaches = np.linspace(0, 2 * np.pi, 241), np.linspace(0, 1.3, 600)[:, None]
    inside = _outside_symbol(reaches * np.cos(angles), reaches * np.sin(angles), symbol) < 0
    outline = (reaches * inside).max(axis=0)
    shares, heights = np.array([[0.01, 0.7, 0.88, 0.97, 1], [0, 0, -0.03, -0.09, -0.2]])[..., None]
    x, y = shares * outline * np.cos(angles), shares * outline * np.sin(angles)
    return _with_normals(np.stack([x, y, heights + 0 * x], axis=-1))


def _vanes(quirks: Array, tint: Array) -> Mesh:
    twist = (1.6 + 1.4 * quirks[3]) * np.sign(quirks[0] - 0.499)
    across, y = np.meshgrid(np.linspace(-1, 1, 49), np.linspace(-0.81, 0.81, 41))
    outward = np.abs(across).ravel()
    threads = 1 + 0.13 * np.sin(outward * 26 + 2 * np.sin(outward * 9 + 6 * quirks[1]))
    colours = mix(tint, np.ones(3), 0.02 + 0.15 * smoothstep(0.6, 0.95, outward))
    sheets = []
    for start, width in ((np.pi / 2, 1.0), (0, 0.7)):
        reach, angle = across * width * VANE_REACH * (1 - 1.5 * y * y), start - twist * y
        points = np.stack([reach * np.cos(angle), y, reach * np.sin(angle)], axis=-1)
        sheets.append(_with_normals(points).tinted(np.minimum(colours * threads[:, None], 1)))
    return join(*sheets)


def marble(piece: Piece, camera: Array) -> None:
    """Adds a ball of absorbing glass, with its vanes and its symbol."""
    pose = np.array(piece["pose"]) @ np.diag([MARBLE_RADIUS] * 3 + [1])
    radius, shade = float(np.linalg.norm(pose[:3, 0])), colour(piece["shade"])
    tint = 0.6 * shade + 0.4 * np.sqrt(shade)

    glass = new_material({"Base Color": (1, 1, 1), "Roughness": 0, "Transmission Weight": 1})
    absorption = -np.log(tint) / (2 * radius)
    volume = glass.add("VolumeAbsorption", {"Color": 1 - absorption / 20, "Density": 20})
    glass.feed(glass.find("OutputMaterial"), {"Volume": volume})
    place(mesh_of(lathe(arc((0, 0), (1, 1), 90, -90, 32), 64), glass.owner), pose)

    ribbon = new_material({})
    colours = ribbon.add("VertexColor", {}, layer_name="tint")
    sides = [ribbon.add(kind, {"Color": colours}) for kind in ("BsdfDiffuse", "BsdfTranslucent")]
    thin = ribbon.add("MixShader", {0: 0.35, 1: sides[0], 2: sides[1]})
    ribbon.feed(ribbon.find("OutputMaterial"), {"Surface": thin})
    place(mesh_of(_vanes(_quirks(piece), tint), ribbon.owner), pose)

    facing = unit(unit(camera[:3, 3] - pose[:3, 3]) + np.array([0, 0.3, 0]))
    right = unit(np.cross(camera[:3, 1], facing))
    pose[:3, :3] = (
        np.column_stack([right, np.cross(facing, right), facing]) * radius * SYMBOL_RADIUS
    )
    pose[:3, 3] += facing * radius * SYMBOL_HEIGHT
    enamel = new_material({"Base Color": colour(piece["ink"]), "Specular IOR Level": 0})
    place(mesh_of(_symbol(piece["symbol"]), enamel.owner), pose)


@cache
def _grain(scenes: Path) -> Any:
    """The texture of the pawn's scene."""
    parts = list(load(scenes / "pawn.glb").values())
    nodes = parts[0].active_material.node_tree.nodes
    for part in parts:
        bpy.data.objects.remove(part)
    return next(node.image for node in nodes if node.type == "TEX_IMAGE")


def _inlay(symbol: int, spin: float) -> Array:
    """The symbol and the rings, over a spun pawn's own texture coordinates."""
    outline = lathe(PAWN, 1)
    angle, along = centres(0, 2 * np.pi, 512), centres(1, 0, 1024)
    radius, height = (
        np.interp(along, outline.uv[::2, 1], outline.positions[::2, axis])[:, None]
        for axis in (2, 1)
    )
    x, z = radius * np.sin(angle - spin), radius * np.cos(angle - spin)
    crown = (_outside_symbol(x / 0.1, -z / 0.1, symbol) < 0) & (height > 0.86)
    count, up = RINGS[symbol], (height - SKIRT[0]) / (SKIRT[1] - SKIRT[0])
    from_ring = np.abs(up * count % 1 - 0.5) * (SKIRT[1] - SKIRT[0]) / max(count, 1)
    rings = (from_ring < 0.022 - 0.003 * count) & (up > 0) & (up < 1) & (count > 0)
    return np.asarray(crown | rings, np.float32)


def pawn(piece: Piece, scenes: Path) -> None:
    """Adds a pawn of stained wood under lacquer."""
    quirks = _quirks(piece)
    lacquer = new_material({"Roughness": LACQUER_ROUGHNESS})
    stain = colour(piece["shade"]) * (0.92 + 0.16 * quirks[1])
    inlay = _inlay(piece["symbol"], 2 * np.pi * quirks[0])
    inlaid = image_of(mix(stain, 0.8 * colour(piece["ink"]), inlay))
    textures = [lacquer.add("TexImage", {}, image=image) for image in (inlaid, _grain(scenes))]
    lacquer.feed(lacquer.find("BsdfPrincipled"), {"Base Color": lacquer.times(*textures)})
    spun = lathe(PAWN, 64).turned(-360 * quirks[0])
    place(mesh_of(spun, lacquer.owner), np.array(piece["pose"]))
