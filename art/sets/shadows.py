"""The shadows that props cast on what they stand on, and on each other."""

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage
from scipy.spatial import KDTree

from kit.field import LAMP, Array, blur, smoothstep, unit
from kit.mesh import Mesh
from kit.occlusion import VOXEL, Occluder

GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


def _in_disc(count: int) -> Array:
    """Even points in a level disc of radius 1."""
    index = np.arange(count)
    radius, angle = np.sqrt((index + 0.5) / count), index * GOLDEN_ANGLE
    return np.column_stack([radius * np.cos(angle), 0 * radius, radius * np.sin(angle)])


def _lit_share(props: Mesh, rays: Array, size: tuple[float, float], density: float) -> Array:
    """For each texel of the ground, the share of the rays that no prop stops."""
    columns, rows = (round(side * density) for side in size)
    corners = props.positions[props.triangles]
    faces = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    total = np.zeros((rows, columns), np.float32)
    for ray in rays:
        facing = corners[faces @ ray > 0]
        cast = facing[..., ::2] - facing[..., 1:2].clip(0) * ray[::2] / ray[1]
        image = Image.new("L", (columns, rows), 1)
        draw = ImageDraw.Draw(image)
        for triangle in ((cast + np.divide(size, 2)) * density).reshape(-1, 6).tolist():
            draw.polygon(triangle, 0)
        total += np.asarray(image)
    return total / len(rays)


def on_ground(
    props: Mesh, size: tuple[float, float], density: float, lamp_size: float
) -> tuple[Array, Array]:
    """The shares of the lamp and of the room that each texel of the ground sees."""
    lamp = blur(_lit_share(props, unit(LAMP + lamp_size * _in_disc(14)), size, density), 1.3)
    sky = 0.96 * _in_disc(40)
    sky[:, 1] = np.sqrt(1 - np.sum(sky**2, axis=1))
    coarse = blur(_lit_share(props, sky, size, density / 4), 1.4)
    return lamp, ndimage.zoom(coarse, np.divide(lamp.shape, coarse.shape), order=1)


def light(lamp: Array, room: Array, room_colour: Array) -> Array:
    """The colour that baked shadows multiply by. `room_colour` is the light without the lamp."""
    return np.asarray(lamp[..., None] * (1 - room_colour) + room[..., None] * room_colour)


def on_props(props: Mesh, room_colour: Array) -> Mesh:
    """The props, tinted with their shadows on each other."""
    occluder = Occluder(props)
    starts = props.positions + props.normals * 2.2 * VOXEL
    room = 0.3 + 0.7 * occluder.ambient(starts, props.normals)
    # The game's own shading already darkens whatever faces away from the lamp.
    facing = smoothstep(0, 0.4, props.normals @ LAMP)
    tint = light(facing * occluder.lamp(starts) + (1 - facing) * room, room, room_colour)
    # Averaging among neighbours hides the voxels.
    places = np.hstack([props.positions, props.normals * 0.6])
    distance, nearest = KDTree(places).query(places, k=16)
    weights = np.exp(-((distance / 0.4) ** 2))[..., None]
    return props.tinted((tint[nearest] * weights).sum(axis=1) / weights.sum(axis=1))
