"""Cuts the game's fonts down to the characters it needs.

Run `python3 art/fonts.py`. It needs npm and Debian's fonts-inter and fonts-vollkorn, and prints
the code point of each icon.
"""

import re
import subprocess
import tarfile
import tempfile
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parent.parent / "assets" / "fonts"
INTER = Path("/usr/share/fonts/opentype/inter")
VOLLKORN = Path("/usr/share/fonts/truetype/vollkorn")
PHOSPHOR = "@phosphor-icons/web@2.1.2"

# No private-use characters: they would hide the icons, which come last in the fallback order.
TEXT = [
    *range(0x20, 0x7F),  # Basic Latin
    *range(0xA0, 0x180),  # Latin-1 and Latin Extended-A
    *range(0x218, 0x21C),  # Romanian
    *range(0x384, 0x3CF),  # Greek
    *range(0x400, 0x460),  # Cyrillic
    *map(ord, "Ґґ‐‑–—‘’‚“”„•…‹›€№←↑→↓↔−∞≤≥\u2009\u202f\ufffd"),  # noqa: RUF001
]

ICONS = """
    arrow-counter-clockwise arrow-u-up-left arrow-u-up-right arrows-clockwise book-open
    caret-down caret-left caret-line-left caret-line-right caret-right caret-up chart-bar check
    clock-counter-clockwise corners-out crown cube download-simple eye eye-slash fast-forward
    flag floppy-disk folder-open gear house lightbulb link list minus pause pencil-simple play plus
    robot shuffle sign-out speaker-high square swap timer trash trophy upload-simple user users
    warning x
"""


def load(path: Path) -> TTFont:
    """Opens a font so that saving it twice gives the same bytes."""
    return TTFont(path, recalcTimestamp=False)


def save_subset(font: TTFont, characters: Iterable[int], name: str) -> None:
    """Writes the given characters and their kerning, without hints or alternate glyphs."""
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True)
    options.name_IDs += [13, 14]  # the licence
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.save(FONTS / name)


def with_lining_figures(font: TTFont) -> TTFont:
    """Replaces Vollkorn's old-style digits, which bob up and down in a clock or a score."""
    for table in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            if digit in table.cmap:
                table.cmap = {**table.cmap, digit: table.cmap[digit].split(".")[0] + ".lf"}
    return font


def make_icon_font() -> None:
    """Takes the icons from Phosphor's bold weight, which matches Inter at button size."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", PHOSPHOR], cwd=folder, check=True, capture_output=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            archive.extractall(folder, filter="data")
        bold = Path(folder, "package", "src", "bold")
        rules = re.findall(
            r'\.ph-([\w-]+):before \{\s*content: "\\(\w+)"', (bold / "style.css").read_text()
        )
        code_points = {name: int(digits, 16) for name, digits in rules}
        chosen = {name: code_points[name] for name in ICONS.split()}
        save_subset(load(bold / "Phosphor-Bold.ttf"), chosen.values(), "icons.ttf")
    for name, code_point in chosen.items():
        print(f"{name} U+{code_point:04X}")


def main() -> None:
    """Writes all four fonts."""
    save_subset(load(INTER / "Inter-Regular.otf"), TEXT, "body.ttf")
    save_subset(load(INTER / "Inter-SemiBold.otf"), TEXT, "body-bold.ttf")
    save_subset(with_lining_figures(load(VOLLKORN / "Vollkorn-SemiBold.ttf")), TEXT, "display.ttf")
    make_icon_font()


if __name__ == "__main__":
    main()
