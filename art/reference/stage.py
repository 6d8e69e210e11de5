"""The camera, the lamp and the room's light. The figures are those of `Look::default`."""

import bpy
import numpy as np

from kit.field import LAMP, Array, centres, colour
from lighting.cubemap import LUMINANCE
from lighting.room import radiance
from reference.blender import Nodes, image_of, place

LAMP_DISTANCE = 60
LAMP_SIZE = 0.12
LAMP_COLOUR = colour("#fff7eb")
LAMP_BRIGHTNESS = 1.2
ROOM_BRIGHTNESS = 0.3


def _room(turn: Array) -> Array:
    """The room as a panorama, whose light from above comes to 1."""
    bearing, elevation = np.meshgrid(centres(np.pi, -np.pi, 1024), centres(-1, 1, 512) * np.pi / 2)
    level, up = np.cos(elevation), np.sin(elevation)
    light = radiance(np.stack([level * np.cos(bearing), up, -level * np.sin(bearing)], -1) @ turn)
    return np.asarray(light / np.average(light @ LUMINANCE, weights=np.maximum(up, 0) * level))


def build(camera: Array, projection: Array, height_to_width: float) -> None:
    """Adds the camera and the lights. The lights turn with the camera, as in the game."""
    lens = bpy.data.cameras.new("camera")
    lens.sensor_fit, lens.lens = "HORIZONTAL", projection[0, 0] * lens.sensor_width / 2
    lens.shift_x, lens.shift_y = projection[0, 2] / 2, projection[1, 2] / 2 * height_to_width
    bpy.context.scene.camera = place(lens, camera)

    right = camera[:3, 0]
    turn = np.column_stack([right, (0, 1, 0), (-right[2], 0, right[0])])
    lamp = bpy.data.lights.new("lamp", "POINT")
    lamp.color, lamp.shadow_soft_size = LAMP_COLOUR, LAMP_SIZE * LAMP_DISTANCE
    lamp.energy = LAMP_BRIGHTNESS * (2 * np.pi * LAMP_DISTANCE) ** 2
    pose = np.eye(4)
    pose[:3, 3] = turn @ LAMP * LAMP_DISTANCE
    place(lamp, pose)

    world = Nodes(bpy.data.worlds.new("room"))
    panorama = world.add("TexEnvironment", {}, image=image_of(_room(turn)))
    world.feed(world.find("Background"), {"Color": panorama, "Strength": ROOM_BRIGHTNESS})
    bpy.context.scene.world = world.owner
