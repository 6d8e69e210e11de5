"""The room: the table, what lies on it, and the lamplight baked into their tints."""

from dataclasses import replace

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from kit.field import LAMP, Array, plane, smoothstep
from kit.gltf import Material, Scene
from kit.mesh import Mesh, join
from kit.noise import Noise
from kit.occlusion import VOXEL, Occluder
from kit.texture import Atlas
from scenes import stationery, surroundings, table, tableware

LAMP_AT = (-26.0, 0.0, -17.5)
# The least distance from the board's centre to a prop.
CLEARANCE = 16
SHADOW_SPACING = 0.36


def _props(atlas: Atlas, noise: Noise) -> Mesh:
    lower = stationery.book(atlas, noise, (7.0, 1.2, 9.6), "#2f3a50", ())
    upper = stationery.book(atlas, noise, (6.0, 1.0, 8.4), "#5c2b2c", ("PARLOUR", "GAMES"))
    brass = tableware.brass_swatch(atlas)
    return join(
        lower.turned(-6).moved(-20.5, 0, -6.8),
        upper.turned(11).moved(-20.2, 1.2, -7.0),
        tableware.tea(atlas, brass).turned(-25).moved(19.4, 0, -8.6),
        tableware.watch(atlas, brass).turned(-16).moved(17.8, 0, 2.6),
        tableware.spectacles(brass).turned(-62).moved(-18.6, 0, 3.6),
        tableware.lamp_stand(brass).moved(*LAMP_AT),
    )


def _pool(positions: Array) -> Array:
    """The light over the table: bright round the board, and amber as it fades."""
    x, _, z = positions.T
    main = 0.06 + 0.94 / (1 + (np.hypot((x + 1.5) / 20, (z - 0.5) / 17)) ** 4.2)
    beside_lamp = 0.95 * smoothstep(10.5, 3.5, np.hypot(x - LAMP_AT[0], z - LAMP_AT[2]))
    return np.asarray(
        main[:, None] ** np.array([0.94, 1.0, 1.04]) + np.outer(beside_lamp, [1, 0.8, 0.5])
    )


def _shadow(occluder: Occluder, starts: Array, normals: Array) -> Array:
    # The game's own shading already darkens whatever faces away from the lamp.
    facing = smoothstep(0, 0.4, normals @ LAMP)
    cast = 1 - 0.74 * facing * (1 - occluder.lamp(starts))
    return np.asarray(cast * (0.12 + 0.88 * occluder.ambient(starts, normals)))


def _own_shadows(occluder: Occluder, props: Mesh) -> Array:
    """The props' shadows on each other, averaged among neighbours to hide the voxels."""
    light = _shadow(occluder, props.positions + props.normals * 2.2 * VOXEL, props.normals)
    places = np.hstack([props.positions, props.normals * 0.6])
    distance, nearest = KDTree(places).query(places, k=16)
    weights = np.exp(-((distance / 0.4) ** 2))
    return np.asarray(np.average(light[nearest], axis=1, weights=weights)[:, None])


def _table_shadows(occluder: Occluder) -> tuple[Array, Array]:
    """The props' shadows over the table top, and the points needed to draw them."""
    x, z = plane(2 * table.TOP[0], 2 * table.TOP[1], 1 / SHADOW_SPACING)
    starts = np.column_stack([x.ravel(), np.full(x.size, 0.01), z.ravel()])
    light = _shadow(occluder, starts, np.tile([0, 1, 0], (x.size, 1))).reshape(x.shape)
    light = ndimage.gaussian_filter(light, 0.55)
    bend = np.abs(light - ndimage.gaussian_filter(light, 1.5))
    rows, columns = np.indices(x.shape)
    halo = ndimage.maximum_filter(bend, 5) > 0.02
    needed = (bend > 0.035) | (halo & (rows % 2 == 0) & (columns % 2 == 0))
    return light, np.column_stack([x[needed], z[needed]])


def build() -> bytes:
    """The scene of the room."""
    noise, atlas, scene = Noise(1892), Atlas(1280, 1024), Scene("room")
    props = _props(atlas, noise)
    if np.hypot(*props.positions[:, ::2].T).min() < CLEARANCE:
        raise ValueError("a prop is too near the board")
    occluder = Occluder(props)
    light, shadow_edges = _table_shadows(occluder)

    def lit(mesh: Mesh) -> Mesh:
        share = mesh.positions[:, ::2] / table.TOP / 2 + 0.5
        places = share.T[::-1] * np.array(light.shape)[:, None] - 0.5
        shadow = ndimage.map_coordinates(light, places, order=1, mode="nearest")
        return mesh.tinted(_pool(mesh.positions) * shadow[:, None])

    props = props.tinted(_own_shadows(occluder, props) * _pool(props.positions) ** 0.68)
    top, cloth = table.surfaces(shadow_edges)
    mottle = 0.9 + 0.045 * noise.fractal(cloth.positions[:, 0] / 4, cloth.positions[:, 2] / 4, 2)
    timber = table.timber(noise)
    lamp_shade, silk = tableware.lamp_shade()

    scene.add("props", props, Material("props", atlas.colour(), 1, 1, atlas.finish()))
    scene.add("shade", lamp_shade.moved(*LAMP_AT), silk)
    scene.add("cloth", lit(cloth).tinted(mottle[:, None]), table.cloth(noise))
    scene.add("table", join(lit(top), lit(table.carcass())), timber)
    scene.add("rug", *surroundings.rug(noise))
    panelling = replace(surroundings.MATT, name="walls", colour=timber.colour)
    scene.add("walls", surroundings.woodwork(), panelling)
    return scene.to_glb()
