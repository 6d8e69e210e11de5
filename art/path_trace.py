"""Path-traces a shot of examples/still.rs in Cycles, to compare with the game's own picture.

It needs Python 3.11 and `pip install bpy==4.5.* scipy pillow`, in an environment of its own.
"""

import argparse
import json
import tempfile
from pathlib import Path

import bpy
import numpy as np
from PIL import Image

from kit.field import to_srgb
from reference import board, pieces, stage
from reference.develop import develop

SCENES = Path(__file__).resolve().parent.parent / "assets" / "sets" / "study" / "scenes"


def main() -> None:
    """Renders the shot named on the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shot", type=Path, help="a JSON file that examples/still.rs wrote")
    parser.add_argument("picture", type=Path, help="the PNG to write")
    parser.add_argument("--samples", type=int, default=128)
    parser.add_argument("--crop", type=int, nargs=4, metavar=("LEFT", "TOP", "RIGHT", "BOTTOM"))
    arguments = parser.parse_args()
    shot = json.loads(arguments.shot.read_text())
    width, height = shot["size"]
    left, top, right, bottom = arguments.crop or (0, 0, width, height)

    bpy.ops.wm.read_factory_settings(use_empty=True)
    camera = np.array(shot["camera"])
    stage.build(camera, np.array(shot["projection"]), height / width)
    board.build(SCENES, shot["board"])
    for piece in shot["pieces"]:
        if shot["board"] == "star":
            pieces.marble(piece, camera)
        else:
            pieces.pawn(piece, SCENES)

    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.render.resolution_x, scene.render.resolution_y = width, height
    scene.render.use_border = True
    scene.render.border_min_x, scene.render.border_max_x = left / width, right / width
    scene.render.border_min_y, scene.render.border_max_y = 1 - bottom / height, 1 - top / height
    scene.render.image_settings.file_format = "OPEN_EXR"
    scene.cycles.samples, scene.cycles.use_denoising = arguments.samples, True
    scene.cycles.filter_width = 1.3
    # Blurring or clamping indirect light would take away the caustics.
    scene.cycles.blur_glossy, scene.cycles.sample_clamp_indirect = 0.3, 0
    scene.cycles.max_bounces = 10
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = f"{folder}/light.exr"
        bpy.ops.render.render(write_still=True)
        light = np.array(bpy.data.images.load(scene.render.filepath).pixels)
    picture = to_srgb(develop(light.reshape(height, width, 4)[::-1, :, :3]))[top:bottom, left:right]
    Image.fromarray(np.round(picture * 255).astype(np.uint8)).save(arguments.picture)


if __name__ == "__main__":
    main()
