"""Things that touch: pawns and marbles on their boards, and small knocks."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from .acoustics import Signal, at_peak, band, fade_out, in_room, mix, noise_burst, ring, strike
from .instruments import xylophone

SECONDS = 0.32


@dataclass(frozen=True)
class Plate:
    """A board that lies on a table."""

    lowest_hertz: float
    stiffness_ratio: float
    """How much faster it bends one way than the other: along the grain, in wood."""
    loss: float
    """The share of its energy lost in each radian of vibration."""
    brightest_hertz: float
    """Where it radiates best. Slower waves mostly push the air from side to side."""

    def response(self, rng: Generator) -> Signal:
        """Its ring when tapped at a random spot, which decides the share of each mode."""
        m, n = (index.ravel() for index in np.mgrid[1:13, 1:13])
        hertz = self.lowest_hertz * (self.stiffness_ratio * m**2 + n**2)
        hertz = hertz / (self.stiffness_ratio + 1) * rng.uniform(0.97, 1.03, len(m))
        x, y = rng.uniform(0.15, 0.85, 2)
        shape = np.sin(np.pi * m * x) * np.sin(np.pi * n * y)
        radiation = 1 / (self.brightest_hertz / hertz + hertz / self.brightest_hertz)
        decays = 1 / (np.pi * self.loss * hertz + 35)
        heard = hertz < 13_000
        return at_peak(ring(hertz[heard], decays[heard], (shape * radiation)[heard], SECONDS))


WALNUT = Plate(lowest_hertz=175, stiffness_ratio=2.3, loss=0.035, brightest_hertz=750)
STONE = Plate(lowest_hertz=430, stiffness_ratio=1.15, loss=0.014, brightest_hertz=2800)
MAPLE = Plate(lowest_hertz=260, stiffness_ratio=2.6, loss=0.028, brightest_hertz=1300)
PLYWOOD = Plate(lowest_hertz=140, stiffness_ratio=1.3, loss=0.05, brightest_hertz=520)


def _pawn(rng: Generator) -> Signal:
    hertz = np.array([1480, 2650, 4300]) * rng.uniform(0.93, 1.07)
    return at_peak(ring(hertz, [0.007, 0.005, 0.003], [1, 0.8, 0.5], SECONDS))


def _hollow(rng: Generator) -> Signal:
    """The pocket of air under a marble, and the brief chink of glass on stone above it."""
    hertz = np.array([2350, 3900, 5600, 7900]) * rng.uniform(0.94, 1.06, 4)
    return at_peak(ring(hertz, [0.005, 0.016, 0.011, 0.006], [1, 0.55, 0.4, 0.25], SECONDS))


def _table_thud(rng: Generator) -> Signal:
    hertz = np.array([128, 205, 310]) * rng.uniform(0.95, 1.05, 3)
    return at_peak(ring(hertz, [0.022, 0.018, 0.012], [0.7, 1, 0.8], SECONDS))


def _finish(dry: Signal, rng: Generator) -> Signal:
    return fade_out(in_room(band(dry, 70, 11_000), rng, -17, 0.38), 0.1)


def pawn_landing(plate: Plate, rng: Generator) -> Signal:
    """A pawn set down: its rim touches first, and the base follows a moment later."""
    body = plate.response(rng) + 0.4 * _pawn(rng) + 0.14 * _table_thud(rng)
    lacquer = noise_burst(rng, 2000, 7000, 0.0012, SECONDS)
    contacts = [
        (0.0, at_peak(strike(body, rng.uniform(0.00038, 0.0005))) + 0.16 * lacquer),
        (rng.uniform(0.011, 0.019), 0.3 * at_peak(strike(body, 0.0007))),
    ]
    return _finish(mix(contacts, SECONDS), rng)


def marble_landing(plate: Plate, rng: Generator) -> Signal:
    """A marble dropping in: each bounce is lower and sooner, until it sits."""
    body = plate.response(rng) + 0.8 * _hollow(rng) + 0.07 * _table_thud(rng)
    contacts = [(0.0, strike(body, 0.00013))]
    start, flight, speed = 0.0, rng.uniform(0.034, 0.046), 0.3
    while flight > 0.005:
        start += flight
        # Hertz's law: a slower blow stays in contact a little longer.
        contacts.append((start, speed * strike(body, 0.00013 * speed**-0.2)))
        restitution = rng.uniform(0.6, 0.72)
        flight *= restitution
        speed *= restitution
    return _finish(mix(contacts, SECONDS), rng)


def pawn_lift(plate: Plate, rng: Generator) -> Signal:
    """A fingertip tips the pawn, and its base brushes the board."""
    board = plate.response(rng)
    parts = [
        (0.0, at_peak(strike(_pawn(rng) + 0.5 * board, 0.0007))),
        (0.006, 0.22 * noise_burst(rng, 900, 3200, 0.022, SECONDS)),
    ]
    return _finish(mix(parts, SECONDS), rng)


def marble_lift(plate: Plate, rng: Generator) -> Signal:
    """The marble rolls up the side of its hollow and grazes the rim."""
    body = _hollow(rng) + 0.4 * plate.response(rng)
    parts = [
        (0.0, at_peak(strike(body, 0.0003))),
        (0.004, 0.1 * noise_burst(rng, 2200, 5200, 0.018, SECONDS)),
        (0.028, 0.35 * at_peak(strike(body, 0.00022))),
    ]
    return _finish(mix(parts, SECONDS), rng)


def toy_landing(note: str, bounces: int, rng: Generator) -> Signal:
    """A wooden toy set down on a hollow board, which rings one note of a xylophone."""
    body = PLYWOOD.response(rng) + 0.3 * _pawn(rng) + 0.3 * _table_thud(rng)
    knock = at_peak(strike(body, rng.uniform(0.0005, 0.0007)))
    contacts = [(0.0, knock), (0.0, xylophone(note, 0.75, SECONDS, rng))]
    start = 0.0
    for bounce in range(1, bounces + 1):
        start += rng.uniform(0.05, 0.06) * 0.6**bounce
        contacts.append((start, 0.35**bounce * knock))
    return _finish(mix(contacts, SECONDS), rng)


def _wood_block(hertz: float, decay: float, contact_seconds: float) -> Signal:
    """A small bar, with the overtones of one that is free at both ends."""
    ratios = np.array([1, 2.76, 5.4])
    body = ring(hertz * ratios, decay / ratios, [1, 0.6, 0.3], SECONDS)
    return at_peak(strike(body, contact_seconds))


def refusal(plate: Plate, rng: Generator) -> Signal:
    """Two muffled knocks, the second lower. They are gentler than a buzzer."""
    board = at_peak(strike(plate.response(rng), 0.0022))
    knocks = [
        (0.0, _wood_block(262, 0.026, 0.0016) + 0.5 * board),
        (0.105, 0.8 * _wood_block(220, 0.034, 0.0018) + 0.4 * board),
    ]
    return _finish(mix(knocks, 0.42), rng)


def clock_tick(rng: Generator) -> Signal:
    """A brass escapement in a wooden case: the pallet lets go, and the wheel is caught."""
    brass = at_peak(ring([3150, 4420, 6100], [0.006, 0.004, 0.003], [1, 0.7, 0.4], SECONDS))
    parts = [
        (0.0, _wood_block(930, 0.011, 0.0003) + 0.6 * brass),
        (0.0, 0.3 * noise_burst(rng, 1500, 6000, 0.002, SECONDS)),
        (0.017, 0.25 * brass),
    ]
    return _finish(mix(parts, 0.2), rng)


def menu_click(rng: Generator) -> Signal:
    """A small wooden button."""
    button = _wood_block(1050, 0.005, 0.0005) + 0.5 * _wood_block(480, 0.008, 0.001)
    return _finish(
        mix([(0.0, button + 0.25 * noise_burst(rng, 1200, 5000, 0.0015, SECONDS))], 0.16), rng
    )
