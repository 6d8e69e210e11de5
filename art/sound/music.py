"""Each set's music loop, kept sparse so that it does not distract."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from .acoustics import Signal, band, fade_out, in_room, mix
from .instruments import Instrument, guitar, harp, marimba, piano, pitch, xylophone


@dataclass(frozen=True)
class Tune:
    """Bars for two hands. Each hand's notes share a bar evenly, and a dot is a rest."""

    bars: list[tuple[str, str]]
    left: Instrument
    right: Instrument
    bar_seconds: float
    last_chord_seconds: float
    reverberation: float

    @property
    def seconds(self) -> float:
        """The length of the whole."""
        return (len(self.bars) - 1) * self.bar_seconds + self.last_chord_seconds


_WALTZ = [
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
_BARCAROLE = [
    ("F2 C3 G3 A3 C4 A3", ". . . . . ."),
    ("F2 D3 F3 Bb3 D4 Bb3", ". . . F5 G5 ."),
    ("F2 C3 G3 A3 C4 A3", "A5 . . . . G5"),
    ("E2 C3 G3 C4 E4 C4", "E5 . C5 . . ."),
    ("D3 A3 D4 F4 D4 A3", "D5 . E5 F5 . A5"),
    ("Bb2 F3 Bb3 D4 C4 F3", "G5 . . F5 . ."),
    ("G2 D3 A3 Bb3 D4 Bb3", "D5 . . F5 . D5"),
    ("C3 G3 C4 E4 . .", "C5 . . . . ."),
    ("Bb2 F3 A3 D4 F4 D4", ". . F5 A5 . C6"),
    ("A2 F3 A3 C4 F4 C4", "A5 . . F5 . ."),
    ("G2 D3 G3 Bb3 D4 Bb3", "G5 . A5 Bb5 . G5"),
    ("D3 A3 D4 F4 E4 A3", "F5 . . D5 . ."),
    ("Bb2 F3 Bb3 D4 F4 D4", ". . D5 F5 . G5"),
    ("C3 G3 Bb3 E4 C4 G3", "A5 . . G5 . E5"),
    ("F2 C3 A3 C4 F4 .", "F5 . . . . ."),
]
_MARCH = [
    ("F3 C4 C3 C4", "C5 . F5 . A5 . F5 ."),
    ("F3 A3 C3 A3", "G5 F5 D5 . C5 . . ."),
    ("Bb2 D4 F3 D4", "D5 . F5 . Bb5 . A5 G5"),
    ("C3 E4 G3 .", "G5 . . . . . . ."),
    ("F3 C4 C3 C4", "C5 . F5 . A5 . C6 ."),
    ("D3 A3 F3 A3", "A5 G5 F5 . D5 . . ."),
    ("G3 Bb3 C3 Bb3", "G5 . A5 G5 E5 . C5 ."),
    ("F3 C4 F3 .", "F5 . . . . . . ."),
    ("Bb2 F3 D4 F3", ". . . . D5 . F5 ."),
    ("A2 F3 C4 F3", "C5 . . . . . . ."),
    ("G2 D3 Bb3 D3", ". . . . Bb4 . D5 ."),
    ("C3 G3 E4 G3", "G5 . . . . . . ."),
    ("Bb2 F3 D4 F3", ". . . . F5 G5 A5 ."),
    ("D3 A3 F4 A3", "F5 . D5 . . . . ."),
    ("G3 Bb3 C3 E3", "D5 . G5 . E5 . C5 ."),
    ("F3 C3 F2 .", "F5 . . . F5 . . ."),
]

WALTZ = Tune(_WALTZ, piano, piano, 3 * 1.1, 7.0, 2.4)
BARCAROLE = Tune(_BARCAROLE, guitar, harp, 3.0, 6.5, 1.5)
MARCH = Tune(_MARCH, marimba, xylophone, 2.7, 4.5, 1.1)


def _notes(tune: Tune, rng: Generator) -> Iterator[tuple[float, Signal, str]]:
    """The start, sound and name of each note, with a player's unevenness."""
    whole = tune.bar_seconds
    for bar, (left, right) in enumerate(tune.bars):
        held = tune.last_chord_seconds if bar == len(tune.bars) - 1 else whole + 0.45
        swell = 0.88 + 0.16 * np.sin(np.pi * (bar % 8) / 7)
        for hand, play, force, lag in ((left, tune.left, 0.3, 0), (right, tune.right, 0.5, 0.025)):
            names = hand.split()
            for index, name in enumerate(names):
                if name != ".":
                    offset = whole * index / len(names) + lag + rng.uniform(0, 0.03)
                    touch = force * swell * rng.uniform(0.88, 1.08) * (0.85 if index else 1)
                    yield bar * whole + offset, play(name, touch, held - offset, rng), name


def perform(tune: Tune, rng: Generator) -> Signal:
    """The piece in stereo, as rows of samples.

    The last chord dies away before the first returns. A loop that is joined in silence has no
    seam even where a decoder pads the end of the file.
    """
    played = [
        (start, sound, np.log2(pitch(name) / pitch("C4")))
        for start, sound, name in _notes(tune, rng)
    ]
    channels = []
    for side in (-1, 1):
        # The bass is panned left, as a pianist hears it.
        dry = mix(((at, note * (1 + 0.14 * side * up)) for at, note, up in played), tune.seconds)
        channels.append(fade_out(in_room(band(dry, 45, 5000), rng, -8, tune.reverberation), 1.5))
    return np.column_stack(channels)
