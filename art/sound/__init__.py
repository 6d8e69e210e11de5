"""Synthesises every sound in the game. It needs oggenc."""
