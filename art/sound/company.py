"""Background sounds: applause, a party popper, and birds outside."""

import numpy as np
from numpy.random import Generator

from .acoustics import (
    RATE,
    Signal,
    at_peak,
    band,
    fade_out,
    in_room,
    mix,
    noise_burst,
    ring,
    times,
)

CLAPPERS = 7
APPLAUSE_SECONDS = 4.3


def _clap(hollow_hertz: float, rng: Generator) -> Signal:
    """A slap of skin, and the ring of the air between the palms."""
    hertz = hollow_hertz * rng.uniform(0.92, 1.08)
    pocket = at_peak(ring([hertz, hertz * 1.9], [0.0035, 0.002], [1, 0.4], 0.06))
    return noise_burst(rng, hertz * 0.7, hertz * 2.6, 0.006, 0.06) + 0.6 * pocket


def applause(rng: Generator) -> Signal:
    """A family's applause. Each person starts, claps and tires at their own pace."""
    claps = []
    for _ in range(CLAPPERS):
        hollow, gap, force = rng.uniform(750, 1900), rng.uniform(0.19, 0.28), rng.uniform(0.5, 1)
        at, end = rng.uniform(0.3, 0.8), rng.uniform(2.6, APPLAUSE_SECONDS - 0.5)
        while at < end:
            tiring = min(1, 0.35 + (end - at) / 1.2)
            claps.append((at, force * tiring * rng.uniform(0.7, 1) * _clap(hollow, rng)))
            at += gap * rng.uniform(0.93, 1.07) / tiring**0.2
    dry = band(mix(claps, APPLAUSE_SECONDS), 250, 6000)
    return fade_out(in_room(dry, rng, -4, 0.55), 0.4)


def popper(rng: Generator) -> Signal:
    """A soft pop, and paper fluttering after it."""
    t = times(0.6)
    pop = np.sin(2 * np.pi * (170 * t + 7 * (1 - np.exp(-t / 0.012)))) * np.exp(-t / 0.02)
    flutter = noise_burst(rng, 3000, 8000, 0.16, 0.6) * np.minimum(t / 0.05, 1)
    dry = pop + 0.4 * noise_burst(rng, 500, 3000, 0.005, 0.6) + 0.07 * flutter
    return fade_out(in_room(dry, rng, -14, 0.4), 0.2)


def _phrase(rng: Generator) -> Signal:
    """A few whistles that slide and warble, as a robin's do."""
    whistles, at = [], 0.0
    for _ in range(rng.integers(3, 8)):
        t = times(rng.uniform(0.05, 0.2))
        along = t / t[-1]
        hertz = rng.uniform(2300, 3900) * (1 + rng.uniform(-0.25, 0.25) * along)
        hertz += rng.uniform(0, 260) * np.sin(2 * np.pi * rng.uniform(18, 55) * t)
        swell = np.sin(np.pi * along) ** 2 * rng.uniform(0.4, 1)
        whistles.append((at, np.sin(2 * np.pi * np.cumsum(hertz) / RATE) * swell))
        at += t[-1] + rng.uniform(0.02, 0.09)
    return in_room(mix(whistles, at + 0.8), rng, -6, 0.8)


def with_birds(stereo: Signal, rng: Generator) -> Signal:
    """Music with a bird far off, now to one side and now to the other."""
    seconds, level = len(stereo) / RATE, 0.06 * float(np.abs(stereo).max())
    starts = np.arange(2, seconds - 6, 6.5)
    songs = [(at + rng.uniform(0, 3), _phrase(rng), rng.uniform(0.15, 0.85)) for at in starts]
    left = mix(((at, song * (1 - side)) for at, song, side in songs), seconds)
    right = mix(((at, song * side) for at, song, side in songs), seconds)
    return stereo + level * np.column_stack([left, right])
