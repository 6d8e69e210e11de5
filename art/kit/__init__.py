"""Noise, drawing, mesh and glTF tools that the scenes are built with."""
