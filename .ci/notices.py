"""The licence notices of all that a binary links: crates, Rust's standard library, and any musl."""

import html
import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

LICENCE_FILE = re.compile(r"licen[sc]e|unlicense|copying|copyright|notice", re.IGNORECASE)
RULE = "=" * 100
INTRODUCTION = "This program includes the software below. Each text is copied from what is named above it.\n"
# The licences that the standard library's own notice names but does not quote.
RUST_LICENCES = ("MIT", "Apache-2.0", "Unicode-3.0", "BSD-2-Clause")
# Rust links musl into the static builds, but ships no notice for it. This is the COPYRIGHT file of musl 1.2.3.
MUSL_NOTICE = Path(__file__).parent / "licences" / "musl.txt"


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


def standard_library_notice(root: Path) -> str:
    """From the toolchain that builds the binary, which has it as a web page."""
    sysroot = subprocess.check_output(["rustc", "--print", "sysroot"], cwd=root, encoding="utf-8").strip()
    folder = Path(sysroot, "share", "doc", "rust")
    page = folder / "COPYRIGHT-library.html"
    if not page.is_file():
        raise SystemExit(f"{page} is missing, so the packages would lack its notice. Build with a rustup toolchain.")
    words = html.unescape(re.sub("<[^>]*>", "", page.read_text(encoding="utf-8")))
    texts = [re.sub(r"\n\s*\n", "\n\n", words).strip()]
    for name in RUST_LICENCES:
        texts.append((folder / "licenses" / f"{name}.txt").read_text(encoding="utf-8").strip())
    return "\n\n".join(texts)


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
    crates_by_text[standard_library_notice(root)].append("Rust's standard library")
    if "musl" in triple:
        crates_by_text[MUSL_NOTICE.read_text(encoding="utf-8").strip()].append("The musl C library")
    sections = [INTRODUCTION]
    for text, crates in crates_by_text.items():
        sections.append("\n".join([RULE, *crates, RULE, "", text, ""]))
    return "\n".join(sections)
