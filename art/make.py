"""Makes the game's scenes, lighting, sound, icon and fonts."""

import argparse
import gzip
from collections.abc import Callable
from functools import partial
from pathlib import Path

import fonts
import icon
from lighting import cubemap
from scenes import halma, pieces, room, star
from sound import render as sound

ASSETS = Path(__file__).resolve().parent.parent / "assets" / "sets" / "study"
FILES: dict[str, Callable[[], bytes]] = {
    **{f"scenes/halma-{size}.glb": partial(halma.build, size) for size in halma.DESIGNS},
    "scenes/star.glb": star.build,
    "scenes/pawn.glb": pieces.pawn,
    "scenes/marble.glb": pieces.marble,
    "scenes/room.glb": room.build,
    "lighting/room-diffuse.ktx2": cubemap.diffuse,
    "lighting/room-specular.ktx2": cubemap.specular,
}


def _write(path: str) -> None:
    data, file = FILES[path](), ASSETS / path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
    print(f"{path:30}{len(gzip.compress(data)) / 1000:6.0f} kB gzipped")


def main() -> None:
    """Makes the assets named on the command line, or all of them."""
    jobs: dict[str, Callable[[], None]] = {Path(path).stem: partial(_write, path) for path in FILES}
    jobs |= {"sound": sound.main, "icon": icon.main, "fonts": fonts.main}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(jobs)}; all by default")
    names = parser.parse_args().names or list(jobs)
    if unknown := [name for name in names if name not in jobs]:
        parser.error(f"no asset is called {', '.join(unknown)}")
    for name in names:
        jobs[name]()


if __name__ == "__main__":
    main()
