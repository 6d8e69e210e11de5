"""Short ways to make Blender's objects and nodes. Blender has +Z up, and the game +Y."""

from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from kit.field import Array
from kit.mesh import Mesh

FROM_GAME: Array = np.array([[1, 0, 0, 0], [0, 0, -1, 0], [0, 1, 0, 0], [0, 0, 0, 1]], float)


def place(data: Any, pose: Array) -> Any:
    """A new object. Its data and its pose are in the game's axes."""
    thing = bpy.data.objects.new("thing", data)
    thing.matrix_world = Matrix((FROM_GAME @ pose).tolist())
    bpy.context.collection.objects.link(thing)
    return thing


def mesh_of(mesh: Mesh, material: Any) -> Any:
    """Blender's copy of a mesh."""
    data = bpy.data.meshes.new("mesh")
    data.from_pydata(mesh.positions.tolist(), [], mesh.triangles.tolist(), shade_flat=False)
    data.normals_split_custom_set_from_vertices(mesh.normals.tolist())
    for name, uv in (("UVMap", mesh.uv), ("UVMap.001", mesh.detail_uv)):
        if uv is not None:
            corners = uv[mesh.triangles.ravel()] * [1, -1] + [0, 1]
            data.uv_layers.new(name=name).data.foreach_set("uv", corners.ravel())
    if mesh.tint is not None:
        tints = data.color_attributes.new("tint", "FLOAT_COLOR", "POINT")
        tints.data.foreach_set("color", np.insert(mesh.tint, 3, 1, axis=1).ravel())
    data.materials.append(material)
    return data


def load(file: Path) -> dict[str, Any]:
    """The objects of a glTF scene, by name."""
    bpy.ops.import_scene.gltf(filepath=str(file))
    return {thing.name: thing for thing in bpy.context.selected_objects}


def image_of(colours: Array) -> Any:
    """An image of linear colours, whose first row is its lowest."""
    image = bpy.data.images.new("image", *colours.shape[1::-1], float_buffer=True)
    image.pixels.foreach_set(np.insert(colours, 3, 1, axis=-1).astype(np.float32).ravel())
    return image


class Nodes:
    """The nodes of a material or a world."""

    def __init__(self, owner: Any) -> None:
        owner.use_nodes = True
        self.owner, self.tree = owner, owner.node_tree

    def find(self, kind: str) -> Any:
        """The first node of a kind."""
        return next(node for node in self.tree.nodes if node.bl_idname == f"ShaderNode{kind}")

    def feed(self, node: Any, inputs: dict[str | int, Any]) -> None:
        """Gives each input a value, or links it to an output."""
        for name, value in inputs.items():
            if isinstance(value, bpy.types.NodeSocket):
                self.tree.links.new(value, node.inputs[name])
                continue
            for link in node.inputs[name].links:
                self.tree.links.remove(link)
            is_colour = node.inputs[name].type == "RGBA"
            node.inputs[name].default_value = (*value, 1) if is_colour else value

    def add(self, kind: str, inputs: dict[str | int, Any], **properties: Any) -> Any:
        """The first output of a new node."""
        node = self.tree.nodes.new(f"ShaderNode{kind}")
        for name, value in properties.items():
            setattr(node, name, value)
        self.feed(node, inputs)
        return node.outputs[0]

    def times(self, first: Any, second: Any) -> Any:
        """The product of two colours."""
        return self.add("MixRGB", {0: 1, 1: first, 2: second}, blend_type="MULTIPLY")


def new_material(inputs: dict[str | int, Any]) -> Nodes:
    """A principled material."""
    nodes = Nodes(bpy.data.materials.new("material"))
    nodes.feed(nodes.find("BsdfPrincipled"), inputs)
    return nodes
