"""Cuts the game's fonts down to the characters it needs.

Run `python3 art/fonts.py`. It needs npm and Debian's fonts-inter, fonts-vollkorn and
fonts-noto-cjk, and prints the code point of each icon. After a change to a translation,
`--languages` is enough: it makes only the fonts that depend on the messages.
"""

import argparse
import re
import subprocess
import tarfile
import tempfile
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ASSETS = Path(__file__).resolve().parent.parent / "assets"
FONTS = ASSETS / "fonts"
LOCALES = ASSETS / "locales"
INTER = Path("/usr/share/fonts/opentype/inter")
VOLLKORN = Path("/usr/share/fonts/truetype/vollkorn")
NOTO = Path("/usr/share/fonts/opentype/noto")
PHOSPHOR = "@phosphor-icons/web@2.1.2"

# No private-use characters: they would hide the icons, which come last in the fallback order.
TEXT = [
    *range(0x20, 0x7F),  # Basic Latin
    *range(0xA0, 0x180),  # Latin-1 and Latin Extended-A
    *range(0x218, 0x21C),  # Romanian
    *range(0x384, 0x3CF),  # Greek
    *range(0x400, 0x460),  # Cyrillic
    *map(ord, "Ґґ‐‑–—‘’‚“”„•…‹›€№←↑→↓↔−∞≤≥○□△\u2009\u202f\ufffd"),  # noqa: RUF001
]

# Each of the game's fonts, and the collection that matches it in Chinese, Japanese and Korean.
CJK_FONTS = {
    "body.ttf": "NotoSansCJK-Regular.ttc",
    "body-bold.ttf": "NotoSansCJK-Bold.ttc",
    "display.ttf": "NotoSerifCJK-Bold.ttc",
}
# Each language's face in a collection. The languages draw the same characters differently.
CJK_FACES = {"ja": 0, "ko": 1, "zh-Hans": 2, "zh-Hant": 3}
# Letters for players' names, beyond those in the messages.
NAME_LETTERS = {"ja": [*range(0x3041, 0x3097), *range(0x30A1, 0x30FD)]}

# The phone page, notices and most of the loading page use the system's fonts.
IN_SYSTEM_FONTS = ["pad.ftl", "page.ftl", "push.ftl"]

LINE_METRICS = {
    "hhea": ["ascent", "descent", "lineGap"],
    "OS/2": ["sTypoAscender", "sTypoDescender", "sTypoLineGap"],
}

ICONS = """
    arrow-counter-clockwise arrow-u-up-left arrow-u-up-right arrows-clockwise book-open
    caret-down caret-left caret-line-left caret-line-right caret-right caret-up chart-bar check
    clock-counter-clockwise corners-out crown download-simple eye eye-slash fast-forward
    flag floppy-disk folder-open gear house lightbulb link list minus pause pencil-simple play plus
    robot shuffle sign-out speaker-high square swap timer trash trophy upload-simple user users
    warning x globe hand-grabbing magnifying-glass flame scales user-plus eraser qr-code wifi-high
    wifi-slash copy device-mobile chat-circle smiley user-minus lock backspace broadcast
    translate palette
"""


def load(path: Path, face: int = -1) -> TTFont:
    """Opens a font so that saving it twice gives the same bytes."""
    return TTFont(path, fontNumber=face, recalcTimestamp=False)


def save_subset(font: TTFont, characters: Iterable[int], path: Path) -> None:
    """Writes the given characters and their kerning, without hints or alternate glyphs."""
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True)
    options.name_IDs += [13, 14]  # the licence
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.save(path)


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
        save_subset(load(bold / "Phosphor-Bold.ttf"), chosen.values(), FONTS / "icons.ttf")
    for name, code_point in chosen.items():
        print(f"{name} U+{code_point:04X}")


def uncommon_letters(text: str) -> set[int]:
    """The letters of Fluent text, without its comments, that the game's own fonts lack."""
    messages = re.sub(r"^#.*", "", text, flags=re.MULTILINE)
    return {ord(letter) for letter in messages if letter != "\n"} - set(TEXT)


def on_the_baseline_of(model: TTFont, font: TTFont) -> TTFont:
    """Copies a font's heights. egui centres a fallback font's line, which would shift its text."""
    scale = font["head"].unitsPerEm / model["head"].unitsPerEm
    for table, fields in LINE_METRICS.items():
        for field in fields:
            setattr(font[table], field, round(getattr(model[table], field) * scale))
    return font


def make_language_fonts() -> None:
    """Gives each Chinese, Japanese or Korean folder its fonts, and the picker their names."""
    names: set[int] = set()
    for tag, face in CJK_FACES.items():
        folder = LOCALES / tag
        files = [path for path in folder.glob("*.ftl") if path.name not in IN_SYSTEM_FONTS]
        text = "\n".join(path.read_text("utf-8") for path in files)
        if not text:
            continue
        names |= uncommon_letters("".join(re.findall(r"^language-name =.*", text, re.MULTILINE)))
        letters = uncommon_letters(text) | set(NAME_LETTERS.get(tag, []))
        for name, collection in CJK_FONTS.items():
            font = on_the_baseline_of(load(FONTS / name), load(NOTO / collection, face))
            save_subset(font, letters, folder / name)
    body = load(NOTO / CJK_FONTS["body.ttf"], CJK_FACES["zh-Hans"])
    body = on_the_baseline_of(load(FONTS / "body.ttf"), body)
    save_subset(body, names, FONTS / "language-names.ttf")


def make_title_font() -> None:
    """Gives the loading page the letters of its title, in every language."""
    pages = "\n".join(path.read_text("utf-8") for path in LOCALES.glob("*/page.ftl"))
    titles = "".join(re.findall(r"^page-(?:sub)?title =(.*)", pages, re.MULTILINE))
    save_subset(load(FONTS / "display.ttf"), map(ord, titles), ASSETS.parent / "web/title.ttf")


def make_all() -> None:
    """Writes the game's own fonts, and those of its languages."""
    save_subset(load(INTER / "Inter-Regular.otf"), TEXT, FONTS / "body.ttf")
    save_subset(load(INTER / "Inter-SemiBold.otf"), TEXT, FONTS / "body-bold.ttf")
    display = with_lining_figures(load(VOLLKORN / "Vollkorn-SemiBold.ttf"))
    save_subset(display, TEXT, FONTS / "display.ttf")
    make_icon_font()
    make_language_fonts()
    make_title_font()


def main() -> None:
    """Writes the fonts that the command line asks for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--languages", action="store_true", help="make only the languages' fonts")
    if parser.parse_args().languages:
        make_language_fonts()
        make_title_font()
    else:
        make_all()


if __name__ == "__main__":
    main()
