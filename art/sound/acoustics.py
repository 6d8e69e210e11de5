"""The physics that the sounds share: ringing modes, contacts, filters and the room."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

Signal = NDArray[np.float64]

RATE = 44_100


def times(seconds: float) -> Signal:
    """The time of each sample of a sound of this length."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    """A level as a factor."""
    return float(10 ** (decibels / 20))


def at_peak(signal: Signal, decibels: float = 0) -> Signal:
    """The signal scaled so that its largest sample has this level."""
    return signal * (gain(decibels) / float(np.abs(signal).max()))


def ring(hertz: ArrayLike, decays: ArrayLike, gains: ArrayLike, seconds: float) -> Signal:
    """A struck body: damped sines, each falling to 1/e in its decay time."""
    t = times(seconds)
    signal = np.zeros_like(t)
    for frequency, decay, level in np.broadcast(hertz, decays, gains):
        audible = t[: round(12 * decay * RATE)]
        wave = np.sin(2 * np.pi * frequency * audible) * np.exp(-audible / decay)
        signal[: len(audible)] += level * wave
    return signal


def convolve(signal: Signal, response: Signal) -> Signal:
    """The signal passed through a response, at its own length."""
    size = 1 << (len(signal) + len(response)).bit_length()
    spectrum = np.fft.rfft(signal, size) * np.fft.rfft(response, size)
    return np.fft.irfft(spectrum, size)[: len(signal)]


def strike(body: Signal, contact_seconds: float) -> Signal:
    """A body's response to an elastic blow. The longer the contact, the duller the sound."""
    samples = max(round(contact_seconds * RATE), 2)
    force = np.sin(np.pi * (np.arange(samples) + 0.5) / samples) ** 1.5
    return convolve(body, force / force.sum())


def band(signal: Signal, low: float, high: float) -> Signal:
    """The signal between two frequencies, falling off by 12 dB an octave outside them."""
    size = 1 << (len(signal) + RATE // 10).bit_length()
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    # Butterworth sections are causal, so nothing is heard before an impact.
    high_pass = s**2 / (s**2 + np.sqrt(2) * low * s + low**2)
    low_pass = high**2 / (s**2 + np.sqrt(2) * high * s + high**2)
    return np.fft.irfft(np.fft.rfft(signal, size) * high_pass * low_pass, size)[: len(signal)]


def noise_burst(rng: Generator, low: float, high: float, decay: float, seconds: float) -> Signal:
    """The rough part of a contact, at full level."""
    t = times(seconds)
    return at_peak(band(rng.standard_normal(len(t)) * np.exp(-t / decay), low, high))


def mix(parts: Iterable[tuple[float, Signal]], seconds: float) -> Signal:
    """The sum of sounds, each starting at its own time."""
    total = np.zeros_like(times(seconds))
    for start, part in parts:
        rest = total[round(start * RATE) :]
        rest[: len(part)] += part[: len(rest)]
    return total


def fade_out(signal: Signal, seconds: float) -> Signal:
    """The signal brought smoothly to silence over its last seconds."""
    remaining = np.arange(len(signal))[::-1] / (seconds * RATE)
    return np.asarray(signal * np.sin(np.pi / 2 * np.minimum(remaining, 1)) ** 2)


def in_room(signal: Signal, rng: Generator, wet_decibels: float, reverberation: float) -> Signal:
    """The signal in a furnished room, whose cloth and books swallow the treble first."""
    t = times(reverberation)
    tail = np.zeros_like(t)
    for low, high, share in ((90, 600, 1.0), (600, 2200, 0.75), (2200, 6000, 0.4)):
        decay = np.exp(-np.log(1000) * t / (reverberation * share))
        tail += share * band(rng.standard_normal(len(t)), low, high) * decay
    tail *= np.clip((t - 0.007) / 0.015, 0, 1)
    wet = convolve(signal, tail)
    return signal + wet * float(gain(wet_decibels) * signal.std() / wet.std())
