"""The live picture's scene, rebuilt for Blender's path tracer."""
