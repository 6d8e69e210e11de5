"""Renders each sound and encodes it into the set's folder."""

import subprocess
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.random import Generator

from . import company, cues, impacts, instruments, music
from .acoustics import RATE, Signal, at_peak

Render = Callable[[Generator], Signal]


@dataclass(frozen=True)
class Voice:
    """What gives one set its sound."""

    pawn_landing: Render
    marble_landing: Render
    halma_board: impacts.Plate
    star_board: impacts.Plate
    duo: cues.Duo
    music: Render


def _garden_music(rng: Generator) -> Signal:
    return company.with_birds(music.perform(music.BARCAROLE, rng), rng)


VOICES = {
    "study": Voice(
        partial(impacts.pawn_landing, impacts.WALNUT),
        partial(impacts.marble_landing, impacts.STONE),
        impacts.WALNUT,
        impacts.STONE,
        cues.Duo(instruments.celesta, instruments.piano),
        partial(music.perform, music.WALTZ),
    ),
    "daylight": Voice(
        partial(impacts.pawn_landing, impacts.STONE),
        partial(impacts.marble_landing, impacts.MAPLE),
        impacts.STONE,
        impacts.MAPLE,
        cues.Duo(instruments.harp, instruments.guitar),
        _garden_music,
    ),
    # The game raises each hop of a chain by a step, so a chain plays the scale from F.
    "playroom": Voice(
        partial(impacts.toy_landing, "F4", 1),
        partial(impacts.toy_landing, "F5", 3),
        impacts.PLYWOOD,
        impacts.PLYWOOD,
        cues.Duo(instruments.xylophone, instruments.marimba),
        partial(music.perform, music.MARCH),
    ),
}


def _sounds(voice: Voice) -> dict[str, tuple[Render, float]]:
    """Each sound with its peak in dBFS. The loudest leave room for several to overlap."""
    return {
        **{f"wood-{take}": (voice.pawn_landing, -10) for take in range(1, 5)},
        **{f"glass-{take}": (voice.marble_landing, -10.5) for take in range(1, 5)},
        "lift-wood": (partial(impacts.pawn_lift, voice.halma_board), -19),
        "lift-glass": (partial(impacts.marble_lift, voice.star_board), -20),
        "refuse": (partial(impacts.refusal, voice.halma_board), -15),
        "tick": (impacts.clock_tick, -16),
        "click": (impacts.menu_click, -19),
        "turn": (partial(cues.your_turn, voice.duo), -18),
        "timeout": (partial(cues.timeout, voice.duo), -15),
        "chain": (partial(cues.great_chain, voice.duo), -15),
        "victory": (partial(cues.victory, voice.duo), -10),
        "applause": (company.applause, -14),
        "pop": (company.popper, -17),
        "music": (voice.music, -18.5),
    }


def encode(signal: Signal, path: Path) -> None:
    """Writes Vorbis. Only the music is stereo; it has no treble, so it gets half the rate."""
    music_format = ["--raw-chan=2", f"--resample={RATE // 2}", "--quality=2"]
    effect_format = ["--raw-chan=1", "--quality=5"]
    command = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}"]
    command += music_format if signal.ndim == 2 else effect_format
    # A fixed serial number makes the output repeatable.
    command += ["--serial=1", f"--output={path}", "-"]
    subprocess.run(command, input=np.round(signal * 32767).astype("<i2").tobytes(), check=True)


def write(folder: Path) -> None:
    """Writes the sounds of the set in `folder`.

    Each is seeded from its name, so that changing one leaves the others alone.
    """
    (folder / "sounds").mkdir(parents=True, exist_ok=True)
    for name, (render, peak) in _sounds(VOICES[folder.name]).items():
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        encode(at_peak(render(rng), peak), folder / "sounds" / f"{name}.ogg")
