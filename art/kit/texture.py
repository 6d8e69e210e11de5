"""Encoding images for glTF, and packing small ones into an atlas."""

import io
from dataclasses import dataclass, replace
from enum import IntEnum

import ajpegli
import numpy as np
from PIL import Image

from kit.field import Array, Value, to_srgb
from kit.mesh import Mesh


class Wrap(IntEnum):
    """What a texture does past its edge, by glTF's numbers."""

    CLAMP = 33071
    MIRROR = 33648
    REPEAT = 10497


@dataclass(frozen=True)
class Texture:
    """A JPEG or a PNG, and how it is laid on a mesh."""

    file: bytes
    wrap: Wrap


def _jpeg(values: Array, quality: int, full_chroma: bool) -> bytes:
    """jpegli's files are a quarter smaller than libjpeg's. Progressive ones decode slowly."""
    texels = np.round(np.clip(values, 0, 1) * 255).astype(np.uint8)
    subsampling = "444" if full_chroma or texels.ndim == 2 else "420"
    return bytes(ajpegli.encode(texels, quality=quality, subsampling=subsampling, progressive=0))


def colour_map(linear: Array, quality: int = 82, wrap: Wrap = Wrap.CLAMP) -> Texture:
    """A base colour or emission texture."""
    return Texture(_jpeg(to_srgb(linear), quality, full_chroma=False), wrap)


def finish_map(roughness: Array, metal: Array, wrap: Wrap = Wrap.CLAMP) -> Texture:
    """A roughness and metal texture."""
    channels = np.stack([np.ones_like(metal), roughness, metal], axis=-1)
    return Texture(_jpeg(channels, 80, full_chroma=True), wrap)


def inlay_map(cover: Array) -> Texture:
    """Where a colour texture of the same size is inlaid with metal, in eight shades."""
    image = Image.fromarray(np.round(np.clip(cover, 0, 1) * 7).astype(np.uint8))
    image.putpalette([round(level * 255 / 7) for level in range(8) for _ in "rgb"])
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True, bits=4)
    return Texture(file.getvalue(), Wrap.CLAMP)


def detail_map(factor: Array) -> Texture:
    """A repeating grey texture that multiplies a colour. Mid grey leaves it as it is."""
    return Texture(_jpeg(factor / factor.mean() / 2, 70, full_chroma=False), Wrap.REPEAT)


@dataclass(frozen=True)
class Swatch:
    """A rectangle of an atlas."""

    corner: Array
    size: Array

    def on(self, mesh: Mesh) -> Mesh:
        """The mesh, with its texture coordinates moved into this rectangle."""
        return replace(mesh, uv=self.corner + np.clip(mesh.uv, 0, 1) * self.size)


class Atlas:
    """Many surfaces in one material, so that the props cost one draw call."""

    MARGIN = 8

    def __init__(self, width: int, height: int) -> None:
        self._texels = np.zeros((height, width, 5), np.float32)
        self._skyline = np.zeros(width, int)

    def add(self, image: Array, roughness: Value, metal: Value = 0.0) -> Swatch:
        """Finds room for an image, or for a plain colour."""
        if image.ndim == 1:
            image = np.tile(image, (8, 8, 1))
        finish = [np.broadcast_to(v, image.shape[:2]) for v in (roughness, metal)]
        margin = (self.MARGIN, self.MARGIN)
        padded = np.pad(np.dstack([image, *finish]), (margin, margin, (0, 0)), "edge")
        rows, columns = padded.shape[:2]
        tops = np.lib.stride_tricks.sliding_window_view(self._skyline, columns).max(1)
        left, top = int(tops.argmin()), int(tops.min())
        if top + rows > len(self._texels):
            raise ValueError(f"the atlas has no room for {columns} by {rows} texels")
        self._texels[top : top + rows, left : left + columns] = padded
        self._skyline[left : left + columns] = top + rows
        whole = np.array(self._texels.shape[1::-1])
        corner = np.array([left, top]) + self.MARGIN
        return Swatch(corner / whole, np.array(image.shape[1::-1]) / whole)

    def colour(self) -> Texture:
        """The base colours of all that was added."""
        return colour_map(self._texels[..., :3], 82)

    def finish(self) -> Texture:
        """The roughness and metal of all that was added, at half the size."""
        rows, columns = self._texels.shape[:2]
        halved = self._texels.reshape(rows // 2, 2, columns // 2, 2, 5).mean((1, 3))
        return finish_map(halved[..., 3], halved[..., 4])
