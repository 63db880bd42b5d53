"""Makes assets/fonts/ from a folder of Noto's fonts. scripts/make-fonts runs it.

NotoSans-*.ttf          Latin, Greek and Cyrillic, which every player gets
languages/TAG/*         what else one language needs
language-names/TAG.*    just the name of such a language, for the list in Settings
names/FIRST-LAST.*      players' names in a range of code points, which the web page fetches if it meets one
"""

import io
import shutil
import sys
from pathlib import Path

from fontTools import subset, unicodedata
from fontTools.ttLib import TTFont

NOTO = Path(sys.argv[1])
FONTS = Path("assets/fonts")
LOCALES = Path("assets/locales")

# Bevy blends in linear light, which makes dark text look a weight thinner. So Medium is for Regular.
WEIGHTS = ["Medium", "Bold"]
# Latin with its accents, Greek and Cyrillic, for names; then dashes, quotes, the ellipsis and a looped l.
CORE = (
    "20-7e,a0-ac,ae-17f,18f,1a0-1a1,1af-1b0,1cd-1dc,218-21b,259,2bb-2bc,1e00-1ef9,"
    "384-3ce,400-45f,490-4ff,2013-2014,2018-2019,201c-201d,2026,2039-203a,2113"
)
# What a script's shaping needs besides its letters: a space, the joiners and the dotted circle.
SHAPING = {0x20, 0x200C, 0x200D, 0x25CC}
KANA = set(range(0x3041, 0x3100))

# Chinese, Japanese and Korean are too large for two weights. One file has each region's forms of them.
CJK = NOTO / "NotoSansCJK-Medium.ttc"
CJK_SCRIPTS = {"Hani", "Hira", "Kana", "Hang", "Bopo"}
CJK_REGIONS = {"ja": 0, "ko": 1, "zh-Hans": 2, "zh-Hant": 3}

SCRIPTS = {
    "Armenian": range(0x530, 0x590),
    "Hebrew": range(0x590, 0x600),
    "Arabic": range(0x600, 0x700),
    "Thaana": range(0x780, 0x7C0),
    "Devanagari": range(0x900, 0x980),
    "Bengali": range(0x980, 0xA00),
    "Gurmukhi": range(0xA00, 0xA80),
    "Gujarati": range(0xA80, 0xB00),
    "Oriya": range(0xB00, 0xB80),
    "Tamil": range(0xB80, 0xC00),
    "Telugu": range(0xC00, 0xC80),
    "Kannada": range(0xC80, 0xD00),
    "Malayalam": range(0xD00, 0xD80),
    "Sinhala": range(0xD80, 0xE00),
    "Thai": range(0xE00, 0xE80),
    "Lao": range(0xE80, 0xF00),
    "Myanmar": range(0x1000, 0x10A0),
    "Georgian": range(0x10A0, 0x1100),
    "Ethiopic": range(0x1200, 0x1380),
    "Khmer": range(0x1780, 0x1800),
}


def source(script: str, weight: str) -> Path:
    path = NOTO / f"NotoSans{script}-{weight}.ttf"
    return path if path.exists() else NOTO / f"NotoSans{script}-Bold.ttf"


def cut(font_file: Path | bytes, characters: set[int], region: int = 0) -> bytes:
    file = io.BytesIO(font_file) if isinstance(font_file, bytes) else font_file
    font = TTFont(file, fontNumber=region, recalcTimestamp=False, recalcBBoxes=False, lazy=True)
    # Glyph 0 is the box that stands for a character which no font has. The names are the copyright and licence.
    options = subset.Options(hinting=False, notdef_outline=True, name_IDs=[0, 1, 2, 13, 14])
    if "CFF " in font:
        # No vertical text, and none of the other regions' forms.
        options.layout_features = []
        options.drop_tables += ["vhea", "vmtx", "VORG", "BASE", "GSUB", "GPOS"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    # Noto Sans's own, so that a line sits at the same height in every script.
    font["hhea"].ascent = font["OS/2"].sTypoAscender = 1069
    font["hhea"].descent = font["OS/2"].sTypoDescender = -293
    result = io.BytesIO()
    font.save(result)
    return result.getvalue()


def write(name: str, font: bytes) -> None:
    path = FONTS / f"{name}.{'otf' if font.startswith(b'OTTO') else 'ttf'}"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(font)


def messages(folder: Path) -> list[str]:
    """The lines that the game draws. The browser and the desktop draw those of the other two files."""
    files = [file for file in folder.glob("*.ftl") if file.stem not in ("page", "launcher")]
    return [
        line for file in files for line in file.read_text(encoding="utf-8").splitlines() if not line.startswith("#")
    ]


def drawn(text: str) -> set[int]:
    return {ord(character) for character in text if unicodedata.category(character) not in ("Cc", "Cf")}


def is_core(character: int) -> bool:
    return character < 0x530 or 0x1D00 <= character < 0x2190


def script_of(character: int) -> str | None:
    return next((script for script, block in SCRIPTS.items() if character in block), None)


def make_language(folder: Path) -> set[int]:
    """Returns the characters that it leaves to Noto Sans itself."""
    tag, lines = folder.name, messages(folder)
    used = drawn("".join(lines))
    core = set(filter(is_core, used))
    region = CJK_REGIONS.get(tag, CJK_REGIONS["zh-Hans"])

    # All of a script, since letters from two fonts would not join in a player's name.
    for script in filter(None, {script_of(character) for character in used}):
        for weight in WEIGHTS:
            write(f"languages/{tag}/{script}-{weight}", cut(source(script, weight), {*SCRIPTS[script], *SHAPING}))
    rest = {character for character in used - core if not script_of(character)}
    if any(unicodedata.script(chr(character)) in CJK_SCRIPTS for character in rest):
        write(f"languages/{tag}/CJK-Medium", cut(CJK, rest | KANA if rest & KANA else rest, region))
    elif rest:
        sys.exit(f"{tag}: no font is known for {' '.join(map(chr, sorted(rest)))}. Add its script to {__file__}.")

    name = drawn(next(line for line in lines if line.startswith("language-name =")).partition("=")[2].strip())
    if foreign := sorted(name - core):
        own = script_of(foreign[0])
        write(f"language-names/{tag}", cut(source(own, "Bold"), name) if own else cut(CJK, name, region))
    return core


def encoded(encoding: str, rows: range) -> set[int]:
    """The characters in some rows of a national standard, which has those that are in everyday use."""
    pairs = (bytes([row, cell]).decode(encoding, errors="replace") for row in rows for cell in range(0x40, 0xFF))
    return {ord(text) for text in pairs if len(text) == 1}


def make_name_fonts() -> None:
    def write_range(block: range, font: bytes) -> None:
        write(f"names/{block[0]:04x}-{block[-1]:04x}", font)

    # An accent has to come from the same font as the letter under it.
    rare_latin = range(0x180, 0x370)
    write_range(rare_latin, cut(source("", "Bold"), {*rare_latin, *subset.parse_unicodes("20-7e,c0-17f,1ea0-1ef9")}))
    for script, block in SCRIPTS.items():
        write_range(block, cut(source(script, "Medium"), {*block, *SHAPING}))
    write_range(range(0x3000, 0x3190), cut(CJK, set(range(0x3000, 0x3190))))

    han = (
        encoded("gb2312", range(0xB0, 0xF8)) | encoded("euc_jp", range(0xB0, 0xF5)) | encoded("big5", range(0xA4, 0xC7))
    )
    hangul = encoded("euc_kr", range(0xB0, 0xC9))
    for characters, language, starts in [
        (han, "zh-Hans", range(0x4E00, 0xA000, 0x200)),
        (hangul, "ko", range(0xAC00, 0xD800, 0x400)),
    ]:
        # Cutting the whole font for each slice would take several times as long.
        common = cut(CJK, characters, CJK_REGIONS[language])
        for start in starts:
            block = range(start, start + starts.step)
            write_range(block, cut(common, characters.intersection(block)))


def main() -> None:
    for folder in ["languages", "language-names"]:
        shutil.rmtree(FONTS / folder, ignore_errors=True)
    core = set(subset.parse_unicodes(CORE)).union(*map(make_language, sorted(LOCALES.iterdir())))
    for weight in WEIGHTS:
        write(f"NotoSans-{weight}", cut(source("", weight), core))
    if not (FONTS / "names").exists():
        make_name_fonts()


main()
