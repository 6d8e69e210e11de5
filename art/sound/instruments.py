"""The instruments: each plays a named note with a force from 0 to 1, for some seconds."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from .acoustics import Signal, at_peak, fade_out, noise_burst, ring, strike

Instrument = Callable[[str, float, float, Generator], Signal]

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "Bb": 10}


def pitch(note: str) -> float:
    """The frequency of a note of F major, the key of every sound, written as in `Bb4`."""
    key = SEMITONES[note[:-1]] + 12 * (int(note[-1]) + 1)
    return float(440 * 2 ** ((key - 69) / 12))


def piano(note: str, force: float, seconds: float, rng: Generator) -> Signal:
    """A piano note through a strip of felt, damped at its end. Force runs from 0 to 1."""
    fundamental = pitch(note)
    n = np.arange(1, min(int(4500 / fundamental), 16) + 1)
    # Stiff strings stretch their overtones, the short ones most.
    hertz = fundamental * n * np.sqrt(1 + 0.0003 * (fundamental / 262) * n**2)
    hammer_position = np.abs(np.sin(np.pi * n / 8.3)) / n**1.3
    felt = 1 / (1 + (hertz / (520 + 1100 * force)) ** 2.6)
    soundboard = rng.uniform(0.75, 1.1, len(n)) * hertz / np.hypot(hertz, 130)
    gains = hammer_position * felt * soundboard
    decays = 3.2 * (262 / fundamental) ** 0.5 / (1 + (hertz / 1300) ** 1.5 + 0.1 * n)
    # A note's strings first sound together and fade fast, then linger slightly out of tune.
    strings = (
        ring(hertz, decays / 5, gains, seconds)
        + ring(hertz * 1.0005, decays, 0.4 * gains, seconds)
        + ring(hertz * 0.9996, decays * 0.8, 0.22 * gains, seconds)
    )
    thump = 0.09 * noise_burst(rng, 90, 520, 0.022, seconds)
    return force * fade_out(at_peak(strings) + thump, min(0.5, seconds / 2))


def celesta(note: str, force: float, seconds: float, rng: Generator) -> Signal:
    """A steel bar over a wooden resonator, struck with a soft hammer."""
    fundamental = pitch(note)
    ratios = np.array([1, 1.0016, 2, 2.76, 4.02, 5.4])
    decays = np.array([0.42, 0.6, 0.22, 0.09, 0.07, 0.025]) * (700 / fundamental) ** 0.5
    bar = ring(fundamental * ratios, decays, [1, 0.3, 0.12, 0.3, 0.16, 0.14], seconds)
    knock = 0.12 * noise_burst(rng, 250, 1600, 0.007, seconds)
    return force * fade_out(at_peak(strike(bar, 0.3 / fundamental)) + knock, seconds / 3)


def _plucked(note: str, point: float, sustain: float, seconds: float, rng: Generator) -> Signal:
    """A gut string, plucked this share of the way along it."""
    fundamental = pitch(note)
    n = np.arange(1, min(int(6000 / fundamental), 22) + 1)
    hertz = fundamental * n * np.sqrt(1 + 0.00004 * n**2)
    gains = np.sin(np.pi * n * point) / n**1.5 * rng.uniform(0.8, 1.15, len(n))
    decays = sustain * (196 / fundamental) ** 0.45 / (1 + (hertz / 900) ** 1.4)
    string = ring(hertz, decays, gains, seconds)
    string += ring(hertz * 1.0007, decays * 1.6, gains * 0.25, seconds)
    box = ring([102, 204, 390], [0.05, 0.035, 0.02], [1, 0.8, 0.4], seconds)
    finger = noise_burst(rng, 700, 3000, 0.004, seconds)
    sound = at_peak(strike(string, 0.0003)) + 0.07 * at_peak(box) + 0.04 * finger
    return fade_out(sound, min(0.35, seconds / 2))


def guitar(note: str, force: float, seconds: float, rng: Generator) -> Signal:
    """A gut-strung guitar, played with the fingertips."""
    return force * _plucked(note, rng.uniform(0.19, 0.23), 1.3, seconds, rng)


def harp(note: str, force: float, seconds: float, rng: Generator) -> Signal:
    """A harp, plucked near the middle of the string."""
    return force * _plucked(note, rng.uniform(0.38, 0.43), 2.0, seconds, rng)


def xylophone(note: str, force: float, seconds: float, rng: Generator) -> Signal:
    """A wooden bar, undercut so that its first overtone is a twelfth above."""
    fundamental = pitch(note)
    ratios = np.array([1, 3, 6.1])
    decays = np.array([0.17, 0.05, 0.018]) * (700 / fundamental) ** 0.6
    bar = ring(fundamental * ratios, decays, [1, 0.5, 0.2], seconds)
    knock = 0.2 * noise_burst(rng, 600, 3500, 0.003, seconds)
    return force * fade_out(at_peak(strike(bar, 0.22 / fundamental)) + knock, seconds / 4)


def marimba(note: str, force: float, seconds: float, rng: Generator) -> Signal:
    """A broad wooden bar over a tube, struck with a ball of yarn."""
    fundamental = pitch(note)
    ratios = np.array([1, 4, 9.9])
    decays = np.array([0.36, 0.09, 0.025]) * (262 / fundamental) ** 0.6
    bar = ring(fundamental * ratios, decays, [1, 0.55, 0.2], seconds)
    knock = 0.07 * noise_burst(rng, 150, 900, 0.008, seconds)
    return force * fade_out(at_peak(strike(bar, 0.2 / fundamental)) + knock, seconds / 4)
