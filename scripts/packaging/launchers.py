"""Writes what a desktop shows of the game, in every language of assets/locales/.

usage: launchers.py linux SHARE    the launcher and the software centre's entry
       launchers.py macos RESOURCES

The templates are in English. Each of their lines that is an English message gets its translations.
"""

import re
import sys
from pathlib import Path

TEMPLATES = Path(__file__).parent
MESSAGE = re.compile(r"^(page-title|launcher-[a-z-]+) = (.*)$", re.MULTILINE)


def read(folder: Path) -> dict[str, str]:
    return dict(MESSAGE.findall("\n".join(file.read_text(encoding="utf-8") for file in folder.glob("*.ftl"))))


LANGUAGES = {folder.name: read(folder) for folder in sorted(Path("assets/locales").glob("[a-z]*"))}
IDS = {text: name for name, text in LANGUAGES["en"].items()}


def posix(tag: str) -> str:
    """Such a locale has a region, but no script: pt_BR, and zh for zh-Hans."""
    return "_".join(part for part in tag.split("-") if len(part) != 4)


def translate(template: Path, folder: Path, pattern: str, form: str) -> None:
    """The pattern finds a line's key and its text, and the form is that line in another language."""
    lines = []
    for line in template.read_text(encoding="utf-8").splitlines():
        lines.append(line)
        found = re.fullmatch(pattern, line)
        if found and (name := IDS.get(found["text"])):
            translated = [
                (tag, messages[name]) for tag, messages in LANGUAGES.items() if tag != "en" and name in messages
            ]
            lines += [
                form.format_map(found.groupdict() | {"locale": posix(tag), "text": text}) for tag, text in translated
            ]
    write(folder / template.name, lines)


def write(path: Path, lines: list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def linux(share: Path) -> None:
    entry = r"(?P<key>\w+)=(?P<text>.*)"
    translate(TEMPLATES / "tic-tac-toe.desktop", share / "applications", entry, "{key}[{locale}]={text}")
    element = r"(?P<indent> *)<(?P<key>\w+)>(?P<text>.*)</\w+>"
    for template in TEMPLATES.glob("*.metainfo.xml"):
        translate(template, share / "metainfo", element, '{indent}<{key} xml:lang="{locale}">{text}</{key}>')


def macos(resources: Path) -> None:
    keys = {"CFBundleName": "page-title", "CFBundleDisplayName": "page-title"}
    keys["NSLocalNetworkUsageDescription"] = "launcher-network"
    for tag, messages in LANGUAGES.items():
        lines = [f'{key} = "{messages[name]}";' for key, name in keys.items() if name in messages]
        write(resources / f"{tag}.lproj" / "InfoPlist.strings", lines)


{"linux": linux, "macos": macos}[sys.argv[1]](Path(sys.argv[2]))
