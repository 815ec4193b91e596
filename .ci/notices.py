"""The licence notices of the crates that a binary links, gathered from the crates' own sources."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

LICENCE_FILE = re.compile(r"licen[sc]e|unlicense|copying|copyright|notice", re.IGNORECASE)
RULE = "=" * 100
INTRODUCTION = """\
This program includes the crates below. Each text is copied from the crates that are named above it.
It also includes Rust's standard library, which is under the MIT licence or the Apache licence 2.0.
The static Linux builds include the musl C library, which is under the MIT licence.
"""


def cargo(root: Path, *arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked", "--quiet"], cwd=root, encoding="utf-8")


def linked_crates(root: Path, triple: str) -> set[str]:
    """As `name v1.2.3`. Macros and build scripts run in the compiler, so none of their code is linked."""
    tree = cargo(root, "tree", "--target", triple, "--edges", "normal,no-proc-macro", "--prefix", "none")
    _this_crate, *dependencies = tree.splitlines()
    return {" ".join(line.split()[:2]) for line in dependencies}


def licence_texts(folder: Path) -> list[str]:
    """Some crates carry C libraries, whose licences lie deeper down."""
    files = [path for path in sorted(folder.rglob("*")) if LICENCE_FILE.match(path.name) and path.is_file()]
    return [path.read_text(encoding="utf-8", errors="replace").strip() for path in files]


def notices(root: Path, triple: str) -> str:
    metadata = json.loads(cargo(root, "metadata", "--format-version", "1", "--filter-platform", triple))
    packages = {f"{package['name']} v{package['version']}": package for package in metadata["packages"]}
    crates_by_text: dict[str, list[str]] = defaultdict(list)
    for crate in sorted(linked_crates(root, triple)):
        package = packages[crate]
        texts = licence_texts(Path(package["manifest_path"]).parent)
        if not texts:
            raise SystemExit(f"{crate} has no licence file, so its notice cannot go into the packages.")
        for text in dict.fromkeys(texts):
            crates_by_text[text].append(f"{crate} ({package['license']})")
    sections = [INTRODUCTION]
    for text, crates in crates_by_text.items():
        sections.append("\n".join([RULE, *crates, RULE, "", text, ""]))
    return "\n".join(sections)
