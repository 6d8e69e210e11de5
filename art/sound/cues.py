"""Short musical signals, in the key of the music so that they never clash with it."""

from dataclasses import dataclass

from numpy.random import Generator

from .acoustics import Signal, fade_out, in_room, mix
from .instruments import Instrument

Note = tuple[float, Instrument, str, float]
"""A note's start time, instrument, name and force."""


@dataclass(frozen=True)
class Duo:
    """The two instruments that play a set's signals."""

    high: Instrument
    low: Instrument


def _perform(notes: list[Note], seconds: float, rng: Generator) -> Signal:
    played = [
        (start, play(name, force, seconds - start, rng)) for start, play, name, force in notes
    ]
    return fade_out(in_room(mix(played, seconds), rng, -11, 1.1), seconds / 3)


def _roll(play: Instrument, names: str, start: float, gap: float, force: float) -> list[Note]:
    return [(start + gap * index, play, name, force) for index, name in enumerate(names.split())]


def your_turn(duo: Duo, rng: Generator) -> Signal:
    """A rising fourth."""
    return _perform([(0, duo.high, "C5", 0.7), (0.15, duo.high, "F5", 0.85)], 1.1, rng)


def timeout(duo: Duo, rng: Generator) -> Signal:
    """Three notes falling to the minor."""
    notes = _roll(duo.high, "A4 F4 D4", 0, 0.16, 0.7)
    return _perform([*notes, (0.32, duo.low, "D3", 0.6)], 1.4, rng)


def great_chain(duo: Duo, rng: Generator) -> Signal:
    """A quick run up the pentatonic scale."""
    run = _roll(duo.high, "F5 G5 A5 C6 D6", 0, 0.058, 0.5)
    return _perform([*run, (0.31, duo.high, "F6", 0.75), (0.31, duo.low, "A4", 0.35)], 1.4, rng)


def victory(duo: Duo, rng: Generator) -> Signal:
    """A cadence, with the high instrument climbing over it."""
    notes = [
        *_roll(duo.low, "Bb2 F3 D4", 0, 0.018, 0.4),
        *_roll(duo.high, "D5 F5", 0, 0.17, 0.55),
        *_roll(duo.low, "C3 G3 E4", 0.36, 0.018, 0.45),
        *_roll(duo.high, "E5 G5", 0.36, 0.17, 0.6),
    ]
    home = [
        *_roll(duo.low, "F2 C3 A3 F4 A4 C5", 0, 0.024, 0.6),
        *_roll(duo.high, "F5 A5", 0, 0.02, 0.7),
        *_roll(duo.high, "C6 F6 G6 A6 C7", 0.26, 0.11, 0.3),
    ]
    # The first chords are damped as the last one sounds, or they would blur it.
    return mix([(0, _perform(notes, 1.0, rng) * 0.9), (0.76, _perform(home, 2.5, rng))], 3.26)
