"""The brass and gilding that the boards and the room share."""

from kit.field import colour
from kit.gltf import Material

# Flat metal mirrors the dark of the room and goes black, so flat gilding is painted
# in this colour, and only rounded brass, which always finds the lamp, is true metal.
GILT = colour("#dfbf7e")
BRASS_COLOUR = colour("#f2d2a0")
BRASS = Material("brass", BRASS_COLOUR, roughness=0.34, metal=0.8)
