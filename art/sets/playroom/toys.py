"""Wooden toys: letter blocks, stacking rings, a xylophone, a train and crayons."""

from functools import cache

import numpy as np

from kit.field import colour, mix, plane
from kit.mesh import Mesh, join
from kit.noise import Noise
from kit.shapes import arc, lathe
from kit.texture import Atlas, Swatch
from scenes import wood
from sets.brush import Brush
from sets.forms import ball, block, drum
from sets.playroom import paints
from sets.playroom.paints import GRASS, INK, LILAC, ORANGE, RED, SEA, SKY, SUN, WHITE

RAINBOW = (RED, ORANGE, SUN, GRASS, SKY, SEA, LILAC)


class Toymaker:
    """Makes toys whose surfaces share one atlas."""

    def __init__(self, atlas: Atlas, noise: Noise) -> None:
        self._atlas, self._noise = atlas, noise
        self._painted = cache(self._mix_paint)
        self._beech = atlas.add(wood.cut(paints.BEECH, *plane(4, 3, 48), noise), 0.55)

    def _mix_paint(self, paint: str) -> Swatch:
        x, z = plane(3, 2, 32)
        return self._atlas.add(paints.on_wood(colour(paint), x, z, self._noise), 0.34)

    def letter_block(self, letter: str, paint: str) -> Mesh:
        """A cube with a letter in a frame on each face."""
        side, brush = 2.5, Brush(2.5, 2.5, 72)
        brush.line([0.98 * (1 + 1j) * 1j**corner for corner in range(5)], 0.16, paint)
        brush.text(letter, 0, 1.8, "Black", paint)
        painted, cover = brush.picture()
        bare = wood.cut(paints.BEECH, *plane(side, side, 72), self._noise)
        face = paints.raised(mix(bare, painted, cover), 2 * cover)
        return self._atlas.add(face, 0.55 - 0.2 * cover).on(block(side, side, side, 0.16))

    def rings(self) -> Mesh:
        """Rings stacked on a peg, but for one that has come off."""

        def ring(radius: float, paint: str) -> Mesh:
            section = arc((radius - 0.62, 0.45), (0.62, 0.47), 200, -110, 10)
            return self._painted(paint).on(lathe(section, 32))

        stack = [
            ring(3.0 - 0.42 * level, paint).moved(0, 0.5 + 0.86 * level, 0)
            for level, paint in enumerate((RED, ORANGE, SUN, GRASS))
        ]
        peg = self._beech.on(join(drum(3.2, 0.55, 0.2, 32), drum(0.5, 5.4, 0.4)))
        return join(peg, *stack, ring(1.5, SEA).moved(-3.4, 0, -4.2))

    def xylophone(self) -> Mesh:
        """Seven bars in a row along z, and a mallet."""
        parts = []
        for side in (-1, 1):
            rail = block(10.6, 0.9, 0.6, 0.15).turned(90 - side * 4.6)
            parts.append(self._beech.on(rail).moved(side * 1.45, 0, 0))
        for index, paint in enumerate(RAINBOW):
            z, length = 4.2 - 1.4 * index, 5.4 - 0.3 * index
            parts.append(self._painted(paint).on(block(length, 0.36, 1.15, 0.13)).moved(0, 0.9, z))
            for side in (-1, 1):
                pin = ball(0.15, 8).moved(side * (1.45 + 0.08 * z), 1.26, z)
                parts.append(self._painted(WHITE).on(pin))
        stick = self._beech.on(drum(0.14, 7, 0.1, 8))
        mallet = join(stick, self._painted(RED).on(ball(0.55, 16))).turned(93, "x")
        return join(*parts, mallet.turned(12).moved(3.2, 0.55, -2.4))

    def _wagon(self, paint: str, *load: Mesh) -> Mesh:
        parts = [self._painted(paint).on(block(4.4, 0.7, 2, 0.15)).moved(0, 0.55, 0), *load]
        wheel = join(
            self._beech.on(drum(0.72, 0.4, 0.14, 16)),
            self._painted(INK).on(ball(0.18, 8)).moved(0, 0.4, 0),
        )
        for x in (-1.3, 1.3):
            parts += [wheel.turned(90 * z, "x").moved(x, 0.72, z) for z in (-1, 1)]
        return join(*parts, self._painted(INK).on(ball(0.3, 10)).moved(-2.45, 0.85, 0))

    def train(self) -> Mesh:
        """An engine that heads towards +x, and two wagons."""
        engine = self._wagon(
            RED,
            self._painted(SEA).on(drum(0.8, 2.7, 0.2)).turned(-90, "z").moved(-0.6, 2, 0),
            self._painted(GRASS).on(block(1.5, 1.9, 1.9, 0.12)).moved(-1.3, 1.25, 0),
            self._painted(RED).on(block(2, 0.35, 2.3, 0.15)).moved(-1.3, 3.15, 0),
            self._painted(SUN).on(drum(0.36, 1.1, 0.14, 14)).moved(1.3, 2.6, 0),
        )
        logs = [
            self._beech.on(drum(0.45, 3.8, 0.1, 12)).turned(-90, "z").moved(-1.9, y, z)
            for y, z in ((1.7, -0.46), (1.7, 0.46), (2.48, 0))
        ]
        bricks = [
            self._painted(paint).on(block(1.6, 1.4, 1.6, 0.14)).moved(x, 1.25, 0)
            for x, paint in ((-0.9, ORANGE), (0.9, LILAC))
        ]
        return join(
            engine.turned(-10).moved(4.9, 0, 0.45),
            self._wagon(SUN, *logs),
            self._wagon(SEA, *bricks).turned(12).moved(-4.9, 0, 0.5),
        )

    def crayon(self, paint: str) -> Mesh:
        """A crayon, lying along z."""
        wax = lathe(
            [(0, 2.6), (0.1, 2.56), (0.28, 1.75), (0.33, 1.74), (0.33, -2.3), (0, -2.3)], 12
        )
        paper = self._painted(paints.CREAM).on(drum(0.35, 2.9, 0.03, 12)).moved(0, -1.7, 0)
        return join(self._painted(paint).on(wax), paper).turned(-90, "x").moved(0, 0.35, 0)

    def beach_ball(self) -> Mesh:
        """A ball of six panels."""
        panels = np.array([colour(paint) for paint in (RED, WHITE, SUN, WHITE, SEA, WHITE)])
        image = np.tile(np.repeat(panels, 48, axis=0), (96, 1, 1))
        image[:9] = colour(WHITE)
        return self._atlas.add(image, 0.3).on(ball(3, 36)).turned(35, "x").moved(0, 3, 0)
