"""Renders each sound and encodes it into the set's folder."""

import subprocess
import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.random import Generator

from . import cues, impacts, music
from .acoustics import RATE, Signal, at_peak

AUDIO = Path(__file__).resolve().parents[2] / "assets" / "sets" / "study" / "sounds"

# Each sound with its peak in dBFS. The loudest leave room for several to overlap.
SOUNDS: dict[str, tuple[Callable[[Generator], Signal], float]] = {
    **{f"wood-{take}": (impacts.pawn_landing, -10) for take in range(1, 5)},
    **{f"glass-{take}": (impacts.marble_landing, -10.5) for take in range(1, 5)},
    "lift-wood": (impacts.pawn_lift, -19),
    "lift-glass": (impacts.marble_lift, -20),
    "refuse": (impacts.refusal, -15),
    "tick": (impacts.clock_tick, -16),
    "click": (impacts.menu_click, -19),
    "turn": (cues.your_turn, -18),
    "timeout": (cues.timeout, -15),
    "chain": (cues.great_chain, -15),
    "victory": (cues.victory, -10),
    "music": (music.waltz, -18.5),
}


def encode(signal: Signal, path: Path) -> None:
    """Writes Vorbis. The music, alone in stereo, has no treble and so needs only half the rate."""
    music_format = ["--raw-chan=2", f"--resample={RATE // 2}", "--quality=2"]
    effect_format = ["--raw-chan=1", "--quality=5"]
    command = ["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}"]
    command += music_format if signal.ndim == 2 else effect_format
    # A fixed serial number makes the output repeatable.
    command += ["--serial=1", f"--output={path}", "-"]
    subprocess.run(command, input=np.round(signal * 32767).astype("<i2").tobytes(), check=True)


def main() -> None:
    """Seeds each sound from its name, so that changing one leaves the others alone."""
    for name, (render, peak) in SOUNDS.items():
        rng = np.random.default_rng(zlib.crc32(name.encode()))
        encode(at_peak(render(rng), peak), AUDIO / f"{name}.ogg")
