"""The board and the table top, with what the game's shader adds to their scenes."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from scipy.spatial import KDTree

from kit.field import colour
from kit.mesh import Mesh, join
from kit.shapes import UP, arc, flat, lathe, profile
from reference.blender import Nodes, load, mesh_of, place
from scenes import star
from scenes.star_inlay import FACE, PITCH, SLAB

INLAY_COLOUR = colour("#f2cc80")
INLAY_ROUGHNESS = 0.42
HOLLOW_ROUGHNESS = 0.6


def _finish(material: Any) -> None:
    """Multiplies in the detail map, and makes metal of the inlay."""
    nodes = Nodes(material)
    surface = nodes.find("BsdfPrincipled")
    textures = {node.label: node for node in nodes.tree.nodes if node.type == "TEX_IMAGE"}
    if detail := textures.get("OCCLUSION"):
        colours = surface.inputs["Base Color"].links[0].from_socket
        doubled = nodes.times(detail.outputs[0], (2, 2, 2))
        nodes.feed(surface, {"Base Color": nodes.times(colours, doubled)})
    if mask := textures.get("METALLIC ROUGHNESS"):
        factors = [node for node in nodes.tree.nodes if node.label == "Roughness Factor"]
        nodes.feed(surface, {"Metallic": 0, "Roughness": factors[0].inputs[1].default_value})
        metal = nodes.add(
            "BsdfPrincipled",
            {"Base Color": INLAY_COLOUR, "Metallic": 0.8, "Roughness": INLAY_ROUGHNESS},
        )
        both = nodes.add("MixShader", {0: mask.outputs[0], 1: surface.outputs[0], 2: metal})
        nodes.feed(nodes.find("OutputMaterial"), {"Surface": both})


def _drilled_slab() -> tuple[Mesh, Mesh]:
    """The star's face with holes in it, and the hollows that fill them."""
    radius, rest, rim = star.MARBLE_RADIUS, star.MARBLE_REST, star.HOLLOW_RADIUS + 0.011
    wall = np.degrees(np.arcsin(rest / radius)) + 2
    bowl = arc((0, rest), (radius + 0.002, radius + 0.002), -90, -wall, 14)
    hollow = lathe(profile(bowl, [(rim - 0.008, -0.002), (rim, 0)]) * PITCH, 48)
    hollow.normals[-49:] = UP
    places = np.array(list(star.holes().values()))
    rims = (places[:, None] + hollow.positions[-49:-1, ::2]).reshape(-1, 2)
    points = np.concatenate([rims, arc((0, 0), (FACE, FACE), 0, 357.5, 143)])
    face = flat(points, lambda centre: KDTree(places).query(centre)[0] > rim * PITCH * 0.998)
    slab = star.slab()
    is_edge = (slab.positions[slab.triangles, 1] < star.SURFACE - 1e-6).any(axis=1)
    face = join(face.moved(0, star.SURFACE, 0), replace(slab, triangles=slab.triangles[is_edge]))
    hollows = join(*(hollow.moved(x, star.SURFACE, z) for x, z in places))
    mapped = [
        mesh.mapped_from_above(2 * SLAB, 2 * SLAB).detailed(star.CRYSTAL_TILES)
        for mesh in (face, hollows)
    ]
    return mapped[0], mapped[1]


def build(scenes: Path, board: str) -> None:
    """Loads the board and the table top. The rest of the room is only its light map."""
    for name, thing in load(scenes / "room.glb").items():
        if name in ("cloth", "table"):
            _finish(thing.active_material)
        else:
            bpy.data.objects.remove(thing)
    parts = load(scenes / f"{board}.glb")
    for thing in parts.values():
        if thing.type == "MESH":
            _finish(thing.active_material)
    if board == "star":
        polished = parts["field"].active_material
        honed = Nodes(polished.copy())
        honed.feed(honed.find("BsdfPrincipled"), {"Roughness": HOLLOW_ROUGHNESS})
        honed.feed(honed.find("MixShader"), {0: 0})
        bpy.data.objects.remove(parts["field"])
        for mesh, material in zip(_drilled_slab(), (polished, honed.owner), strict=True):
            place(mesh_of(mesh, material), np.eye(4))
