"""Short musical signals, in the key of the music so that they never clash with it."""

from collections.abc import Callable

from numpy.random import Generator

from .acoustics import Signal, fade_out, in_room, mix
from .instruments import celesta, piano

Instrument = Callable[[str, float, float, Generator], Signal]
Note = tuple[float, Instrument, str, float]
"""When it starts, what plays it, its name and its force."""


def _perform(notes: list[Note], seconds: float, rng: Generator) -> Signal:
    played = [
        (start, play(name, force, seconds - start, rng)) for start, play, name, force in notes
    ]
    return fade_out(in_room(mix(played, seconds), rng, -11, 1.1), seconds / 3)


def _roll(play: Instrument, names: str, start: float, gap: float, force: float) -> list[Note]:
    return [(start + gap * index, play, name, force) for index, name in enumerate(names.split())]


def your_turn(rng: Generator) -> Signal:
    """A rising fourth."""
    return _perform([(0, celesta, "C5", 0.7), (0.15, celesta, "F5", 0.85)], 1.1, rng)


def timeout(rng: Generator) -> Signal:
    """Three notes falling to the minor."""
    notes = _roll(celesta, "A4 F4 D4", 0, 0.16, 0.7)
    return _perform([*notes, (0.32, piano, "D3", 0.6)], 1.4, rng)


def great_chain(rng: Generator) -> Signal:
    """A quick run up the pentatonic scale."""
    run = _roll(celesta, "F5 G5 A5 C6 D6", 0, 0.058, 0.5)
    return _perform([*run, (0.31, celesta, "F6", 0.75), (0.31, piano, "A4", 0.35)], 1.4, rng)


def victory(rng: Generator) -> Signal:
    """A cadence on the piano, with the celesta climbing over it."""
    notes = [
        *_roll(piano, "Bb2 F3 D4", 0, 0.018, 0.4),
        *_roll(celesta, "D5 F5", 0, 0.17, 0.55),
        *_roll(piano, "C3 G3 E4", 0.36, 0.018, 0.45),
        *_roll(celesta, "E5 G5", 0.36, 0.17, 0.6),
    ]
    home = [
        *_roll(piano, "F2 C3 A3 F4 A4 C5", 0, 0.024, 0.6),
        *_roll(celesta, "F5 A5", 0, 0.02, 0.7),
        *_roll(celesta, "C6 F6 G6 A6 C7", 0.26, 0.11, 0.3),
    ]
    # The first chords are damped as the last one sounds, or they would blur it.
    return mix([(0, _perform(notes, 1.0, rng) * 0.9), (0.76, _perform(home, 2.5, rng))], 3.26)
