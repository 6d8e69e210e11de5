"""A slow waltz for felt piano, sparse enough to think over."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from .acoustics import Signal, band, fade_out, in_room, mix
from .instruments import piano, pitch

BEAT = 1.1
BAR = 3 * BEAT
LAST_CHORD = 7.0

# Each bar has three beats for the left hand and six half beats for the right. A dot is a rest.
SCORE = [
    ("F2 C3 A3", ". . . . C5 ."),
    ("E3 G3 C4", "G4 . . . . ."),
    ("D3 A3 F4", "A4 . . C5 E5 ."),
    ("Bb2 F3 C4", "D5 . . . . ."),
    ("A2 F3 C4", ". . C5 . A4 ."),
    ("G2 D3 Bb3", "F4 . . G4 A4 ."),
    ("Bb2 F3 D4", "A4 . . . F4 ."),
    ("C3 G3 .", "G4 . . . . ."),
    ("D3 A3 E4", ". . A4 . F5 ."),
    ("A2 E3 C4", "E5 . . . C5 ."),
    ("Bb2 F3 A3", "D5 . . C5 A4 ."),
    ("F2 C3 G3", "A4 . . . . ."),
    ("G2 D3 Bb3", ". . D5 . A4 ."),
    ("Bb2 F3 D4", "G4 . . A4 C5 ."),
    ("C3 G3 Bb3", "F4 . . . G4 ."),
    ("F2 C3 A3", "F4 . . . . ."),
]
SECONDS = (len(SCORE) - 1) * BAR + LAST_CHORD


def _notes(rng: Generator) -> Iterator[tuple[float, str, float, float]]:
    """The start, name, force and length of each note, with a player's unevenness."""
    for bar, (left, right) in enumerate(SCORE):
        pedal = LAST_CHORD if bar == len(SCORE) - 1 else BAR + 0.45
        swell = 0.88 + 0.16 * np.sin(np.pi * (bar % 8) / 7)
        for hand, force, lag in ((left, 0.3, 0.0), (right, 0.5, 0.025)):
            names = hand.split()
            for index, name in enumerate(names):
                if name != ".":
                    offset = BAR * index / len(names) + lag + rng.uniform(0, 0.03)
                    touch = force * swell * rng.uniform(0.88, 1.08) * (0.85 if index else 1)
                    yield bar * BAR + offset, name, touch, pedal - offset


def waltz(rng: Generator) -> Signal:
    """The piece in stereo, as rows of samples.

    The last chord dies away before the first returns. A loop that is joined in silence has no
    seam even where a decoder pads the end of the file.
    """
    played = [
        (start, piano(name, force, seconds, rng), np.log2(pitch(name) / pitch("C4")))
        for start, name, force, seconds in _notes(rng)
    ]
    channels = []
    for side in (-1, 1):
        # As from the piano stool: the bass to the left.
        dry = mix(((at, note * (1 + 0.14 * side * up)) for at, note, up in played), SECONDS)
        channels.append(fade_out(in_room(band(dry, 45, 5000), rng, -8, 2.4), 1.5))
    return np.column_stack(channels)
