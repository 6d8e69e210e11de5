"""The brass and gilding that the boards and the room share."""

from kit.field import colour
from kit.gltf import Material

# Gilding on cloth, leather and china is painted in this colour.
GILT = colour("#dfbf7e")
BRASS_COLOUR = colour("#f2cf88")
BRASS = Material("brass", BRASS_COLOUR, roughness=0.3, metal=0.92)
