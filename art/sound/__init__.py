"""Synthesises every sound in the game. Run `python3 -m art.sound`; it needs oggenc."""
