"""Writing binary glTF."""

import json
import struct
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np

from kit.field import Array
from kit.mesh import Mesh
from kit.texture import Texture

Json = dict[str, Any]

VERTICES, INDICES = 34962, 34963
LINEAR, TRILINEAR = 9729, 9987
COMPONENTS = {"float32": 5126, "uint16": 5123, "uint32": 5125}


@dataclass(frozen=True)
class Material:
    """An opaque surface.

    `normal` and `detail` use a mesh's `detail_uv`. `glow` is emitted through the colour
    texture. `inlay` takes the place of `finish`.
    """

    name: str
    colour: Texture | Array
    roughness: float = 1
    metal: float = 0
    finish: Texture | None = None
    normal: Texture | None = None
    glow: Array | None = None
    clearcoat_roughness: float | None = None
    inlay: Texture | None = None
    detail: Texture | None = None


def _rounded(values: Array, bits: int) -> Array:
    """Floats with their low bits cleared, which about halves their gzipped size."""
    return np.asarray(np.round(values * 2.0**bits) / 2.0**bits + 0.0, "<f4")


def _in_steps(tint: Array) -> Array:
    """Keeps about as many shades as a screen shows, which compresses far better."""
    return np.asarray((np.round(np.sqrt(np.clip(tint, 0, 1)) * 255) / 255) ** 2)


class Scene:
    """One glTF scene, whose nodes are all children of its root."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._lists: defaultdict[str, list[Json]] = defaultdict(list)
        self._buffer = bytearray()
        self._image_views: dict[Texture, int] = {}

    def marker(self, name: str, x: float, y: float, z: float) -> None:
        """Adds an empty node."""
        place = [round(float(value), 6) for value in (x, y, z)]
        self._append("nodes", {"name": name, "translation": place})

    def add(self, name: str, mesh: Mesh, material: Material, lift: float = 0) -> None:
        """Adds a node with a mesh of one primitive, `lift` above the origin."""
        used, indices = np.unique(mesh.triangles.ravel(), return_inverse=True)
        tint = None if mesh.tint is None else _in_steps(mesh.tint) * 65535
        attributes = {
            "POSITION": _rounded(mesh.positions, 12),
            "NORMAL": _rounded(mesh.normals, 9),
            "TEXCOORD_0": _rounded(mesh.uv, 14),
        }
        if mesh.detail_uv is not None:
            attributes["TEXCOORD_1"] = _rounded(mesh.detail_uv, 14)
        if mesh.tangents is not None:
            attributes["TANGENT"] = _rounded(mesh.tangents, 11)
        if tint is not None:
            opaque = np.insert(tint, 3, 65535, axis=1)
            attributes["COLOR_0"] = np.round(opaque).astype("<u2")
        index_type = "<u2" if len(used) < 65535 else "<u4"
        primitive = {
            "attributes": {k: self._accessor(v[used]) for k, v in attributes.items()},
            "indices": self._accessor(indices.astype(index_type)),
            "material": self._material(material, int(mesh.detail_uv is not None)),
        }
        index = self._append("meshes", {"name": name, "primitives": [primitive]})
        node: Json = {"name": name, "mesh": index}
        if lift:
            node["translation"] = [0, round(lift, 6), 0]
        self._append("nodes", node)

    def to_glb(self) -> bytes:
        """The finished file."""
        nodes = list(range(len(self._lists["nodes"])))
        document: Json = {
            "asset": {"version": "2.0", "generator": "Halma art/make.py"},
            "scene": 0,
            "scenes": [{"name": self._name, "nodes": nodes}],
            "buffers": [{"byteLength": len(self._buffer)}],
            **self._lists,
        }
        used = {e for m in self._lists["materials"] for e in m.get("extensions", ())}
        if used:
            document["extensionsUsed"] = sorted(used)
        text = json.dumps(document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        body = struct.pack("<I4s", len(text), b"JSON") + text
        body += struct.pack("<I4s", len(self._buffer), b"BIN") + self._buffer
        return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body

    def _append(self, kind: str, item: Json) -> int:
        """The index of an item in one of the document's lists, added if it is new."""
        if item not in self._lists[kind]:
            self._lists[kind].append(item)
        return self._lists[kind].index(item)

    def _view(self, data: bytes, **extra: int) -> int:
        view = {"buffer": 0, "byteOffset": len(self._buffer), "byteLength": len(data)}
        self._buffer += data + bytes(-len(data) % 4)
        return self._append("bufferViews", view | extra)

    def _accessor(self, values: Array) -> int:
        is_indices = values.ndim == 1
        target = INDICES if is_indices else VERTICES
        accessor: Json = {
            "bufferView": self._view(values.tobytes(), target=target),
            "componentType": COMPONENTS[values.dtype.name],
            "count": len(values),
            "type": "SCALAR" if is_indices else f"VEC{values.shape[1]}",
        }
        if values.dtype.kind == "f":
            accessor |= {"min": values.min(0).tolist(), "max": values.max(0).tolist()}
        elif not is_indices:
            accessor["normalized"] = True
        return self._append("accessors", accessor)

    def _texture(self, texture: Texture, uv_set: int = 0) -> Json:
        if texture not in self._image_views:
            self._image_views[texture] = self._view(texture.file)
        kind = "png" if texture.file.startswith(b"\x89PNG") else "jpeg"
        image = {"bufferView": self._image_views[texture], "mimeType": f"image/{kind}"}
        sampler = {"magFilter": LINEAR, "minFilter": TRILINEAR}
        sampler |= {"wrapS": int(texture.wrap), "wrapT": int(texture.wrap)}
        entry = {
            "source": self._append("images", image),
            "sampler": self._append("samplers", sampler),
        }
        return {"index": self._append("textures", entry), "texCoord": uv_set}

    def _material(self, material: Material, detail_set: int) -> int:
        pbr: Json = {
            "roughnessFactor": material.roughness,
            "metallicFactor": material.metal,
        }
        entry: Json = {"name": material.name, "pbrMetallicRoughness": pbr}
        if isinstance(material.colour, Texture):
            pbr["baseColorTexture"] = self._texture(material.colour)
        else:
            pbr["baseColorFactor"] = [round(v, 4) for v in material.colour.tolist()] + [1]
        if finish := material.inlay or material.finish:
            pbr["metallicRoughnessTexture"] = self._texture(finish)
        if material.detail:
            entry["occlusionTexture"] = self._texture(material.detail, detail_set)
        if material.normal:
            entry["normalTexture"] = self._texture(material.normal, detail_set)
        if material.glow is not None:
            entry["emissiveFactor"] = material.glow.tolist()
            if "baseColorTexture" in pbr:
                entry["emissiveTexture"] = pbr["baseColorTexture"]
        if material.clearcoat_roughness is not None:
            coat = {
                "clearcoatFactor": 1,
                "clearcoatRoughnessFactor": material.clearcoat_roughness,
            }
            entry["extensions"] = {"KHR_materials_clearcoat": coat}
        return self._append("materials", entry)
