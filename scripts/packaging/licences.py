"""Prints the licences of the crates that the game is built from, for the targets named."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)


def cargo(*words):
    return subprocess.run(["cargo", *words, "--locked"], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def dependencies(targets):
    flags = [f"--target={target}" for target in targets]
    lines = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *flags).splitlines()
    used = {tuple(line.split()[:2]) for line in lines}
    packages = json.loads(cargo("metadata", "--format-version=1", *(f"--filter-platform={target}" for target in targets)))["packages"]
    return [crate for crate in packages if crate["source"] and (crate["name"], "v" + crate["version"]) in used]


def texts(crate):
    for path in sorted(Path(crate["manifest_path"]).parent.iterdir()):
        if LICENCE_FILE.search(path.name):
            for file in sorted(path.iterdir()) if path.is_dir() else [path]:
                yield file.read_text(encoding="utf-8", errors="replace").strip()


sys.stdout.reconfigure(encoding="utf-8")
print("Tic-Tac-Toe is built from these crates. Their licence texts follow the list, each text once.\n")
users = defaultdict(list)
for crate in dependencies(sys.argv[1:]):
    name = f"{crate['name']} {crate['version']}"
    print(f"{name}: {crate['license']}", *filter(None, [", ".join(crate["authors"]), crate["repository"]]), sep="; ")
    for text in texts(crate):
        users[text].append(name)
for text, names in users.items():
    print(f"\n{'=' * 80}\n{', '.join(names)}\n{'=' * 80}\n\n{text}")
