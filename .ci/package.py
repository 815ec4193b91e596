#!/usr/bin/env python3
"""Turns a built binary into a release's files, and writes the release's notes.

    package.py local                        builds for this machine, and packages that in target/packages
    package.py files TARGET BINARY FOLDER   an archive, an MCPB bundle and a wheel
    package.py notes ADDRESS                how to install them from the repository at ADDRESS

It needs only cargo and Python 3.11 or later, so that it runs on every system that builds a target.
"""

import argparse
import base64
import hashlib
import io
import json
import stat
import subprocess
import tarfile
import time
import tomllib
import zipfile
from dataclasses import dataclass
from pathlib import Path

from executable import triple_of
from notices import notices

ROOT = Path(__file__).resolve().parent.parent
CRATE = tomllib.loads((ROOT / "Cargo.toml").read_text(encoding="utf-8"))["package"]
NAME: str = CRATE["name"]
VERSION: str = CRATE["version"]
WHEEL_STEM = f"{NAME.replace('-', '_')}-{VERSION}"
NOTICES = "THIRD-PARTY-NOTICES.txt"
# The Storm Prediction Center is a part of the National Weather Service, and shares its policy.
PRIVACY_POLICIES = ["https://www.weather.gov/privacy", "https://open-meteo.com/en/terms#privacy"]

# The path of each file in a package, and its content.
Files = dict[str, bytes]


@dataclass(frozen=True)
class Target:
    triple: str
    title: str
    # The system, as an MCPB manifest names it.
    platform: str
    # The released Linux binaries are static, so their wheels suit both C libraries.
    wheel_platforms: str

    @property
    def binary(self) -> str:
        return f"{NAME}.exe" if self.platform == "win32" else NAME

    @property
    def archive(self) -> str:
        ending = "zip" if self.platform == "win32" else "tar.gz"
        return f"{NAME}-{self.triple}.{ending}"

    @property
    def bundle(self) -> str:
        return f"{NAME}-{self.triple}.mcpb"

    @property
    def wheel(self) -> str:
        return f"{WHEEL_STEM}-py3-none-{self.wheel_platforms}.whl"


RELEASED_TARGETS = [
    Target("aarch64-apple-darwin", "Mac with Apple silicon", "darwin", "macosx_11_0_arm64"),
    Target("x86_64-apple-darwin", "Mac with Intel", "darwin", "macosx_11_0_x86_64"),
    Target("x86_64-pc-windows-msvc", "Windows", "win32", "win_amd64"),
    Target("x86_64-unknown-linux-musl", "Linux on x86-64", "linux", "manylinux_2_17_x86_64.musllinux_1_1_x86_64"),
    Target("aarch64-unknown-linux-musl", "Linux on Arm", "linux", "manylinux_2_17_aarch64.musllinux_1_1_aarch64"),
]
# What `cargo build` makes on most Linux machines. It needs the C library that it was built with, so it is not released.
LOCAL_TARGETS = [
    Target("x86_64-unknown-linux-gnu", "This Linux machine", "linux", "linux_x86_64"),
    Target("aarch64-unknown-linux-gnu", "This Linux machine", "linux", "linux_aarch64"),
]
TARGETS = {target.triple: target for target in RELEASED_TARGETS + LOCAL_TARGETS}

# The settings that a host asks for when it installs the bundle: a variable, a title and a description.
SETTINGS = [
    ("WEATHER_DEFAULT_LOCATION", "Default place", "Used when a question names no place, such as Tulsa, OK."),
    ("WEATHER_CONTACT", "Contact", "An e-mail address or site, sent with requests as the weather service advises."),
    ("OPEN_METEO_API_KEY", "Open-Meteo key", "Needed only for commercial use."),
]


def manifest(target: Target) -> bytes:
    path = "${__dirname}/" + target.binary
    command = path
    arguments: list[str] = []
    if target.platform != "win32":
        # Claude Desktop on macOS unpacks files without their run bit, so a shell sets it first.
        command = "/bin/sh"
        arguments = ["-c", '[ -x "$0" ] || chmod +x "$0"; exec "$0"', path]
    environment: dict[str, str] = {}
    user_config: dict[str, object] = {}
    for variable, title, description in SETTINGS:
        environment[variable] = "${user_config." + variable.lower() + "}"
        user_config[variable.lower()] = {
            "type": "string",
            "title": title,
            "description": description,
            "required": False,
            "sensitive": variable.endswith("_KEY"),
        }
    fields = {
        "manifest_version": "0.3",
        "name": NAME,
        "display_name": "Weather alerts",
        "version": VERSION,
        "description": CRATE["description"],
        "author": {"name": f"The {NAME} authors"},
        "license": CRATE["license"],
        "privacy_policies": PRIVACY_POLICIES,
        "compatibility": {"platforms": [target.platform]},
        "server": {
            "type": "binary",
            "entry_point": target.binary,
            "mcp_config": {"command": command, "args": arguments, "env": environment},
        },
        "user_config": user_config,
    }
    return json.dumps(fields, indent=2).encode()


def wheel_files(target: Target, binary: bytes, licences: Files) -> Files:
    """An installer puts whatever lies in `.data/scripts` on the PATH, so the wheel holds no Python."""
    info = f"{WHEEL_STEM}.dist-info"
    metadata = (
        f"Metadata-Version: 2.4\nName: {NAME}\nVersion: {VERSION}\nSummary: {CRATE['description']}\n"
        f"License-Expression: {CRATE['license']}\n"
    )
    for name in licences:
        metadata += f"License-File: {name}\n"
    metadata += "Description-Content-Type: text/markdown\n\n"
    layout = "Wheel-Version: 1.0\nGenerator: package.py\nRoot-Is-Purelib: false\n"
    for platform in target.wheel_platforms.split("."):
        layout += f"Tag: py3-none-{platform}\n"
    files = {
        f"{WHEEL_STEM}.data/scripts/{target.binary}": binary,
        f"{info}/METADATA": metadata.encode() + (ROOT / "README.md").read_bytes(),
        f"{info}/WHEEL": layout.encode(),
    }
    for name, content in licences.items():
        files[f"{info}/licenses/{name}"] = content
    record = ""
    for path, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        record += f"{path},sha256={digest},{len(content)}\n"
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    return files


def mode(path: str) -> int:
    return 0o755 if Path(path).stem == NAME else 0o644


def write_zip(destination: Path, files: Files) -> None:
    with zipfile.ZipFile(destination, "w") as archive:
        for path, content in files.items():
            entry = zipfile.ZipInfo(path, time.gmtime()[:6])
            entry.external_attr = (stat.S_IFREG | mode(path)) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


def write_tar(destination: Path, files: Files) -> None:
    with tarfile.open(destination, "w:gz", compresslevel=6) as archive:
        for path, content in files.items():
            entry = tarfile.TarInfo(path)
            entry.size = len(content)
            entry.mode = mode(path)
            entry.mtime = int(time.time())
            archive.addfile(entry, io.BytesIO(content))


def package(target: Target, binary_path: Path, folder: Path) -> None:
    binary = binary_path.read_bytes()
    built_for = triple_of(binary)
    if built_for != target.triple:
        raise SystemExit(
            f"{binary_path} is not a binary for {target.triple}, but for {built_for or 'no known target'}."
        )
    licences = {"LICENSE": (ROOT / "LICENSE").read_bytes(), NOTICES: notices(ROOT, target.triple).encode()}
    # The README carries the credits that the place tables' licence asks for.
    files = {target.binary: binary, "README.md": (ROOT / "README.md").read_bytes()} | licences
    folder.mkdir(parents=True, exist_ok=True)
    write_archive = write_zip if target.platform == "win32" else write_tar
    write_archive(folder / target.archive, files)
    write_zip(folder / target.bundle, files | {"manifest.json": manifest(target)})
    write_zip(folder / target.wheel, wheel_files(target, binary, licences))


def package_local_build() -> None:
    triple = subprocess.check_output(["rustc", "--print", "host-tuple"], cwd=ROOT, encoding="utf-8").strip()
    if triple not in TARGETS:
        raise SystemExit(f"There are no packages for {triple}. Install with `cargo install --locked --path .`.")
    target, build = TARGETS[triple], ROOT / "target"
    subprocess.run(["cargo", "build", "--locked", "--release", "--target-dir", build], cwd=ROOT, check=True)
    package(target, build / "release" / target.binary, build / "packages")
    for name in (target.bundle, target.wheel, target.archive):
        print(build / "packages" / name)


def notes(address: str) -> str:
    tag = f"v{VERSION}"
    downloads = f"{address}/releases/download/{tag}"
    rows = ""
    for target in RELEASED_TARGETS:
        rows += f"| {target.title} | [bundle]({downloads}/{target.bundle}) "
        rows += f"| [wheel]({downloads}/{target.wheel}) | [archive]({downloads}/{target.archive}) |\n"
    return f"""\
**Claude Desktop:** download your system's bundle from the table, and open it.

**Any other client**, with [uv](https://docs.astral.sh/uv/):

```sh
uv tool install --reinstall --no-index --find-links {address}/releases/expanded_assets/{tag} {NAME}
claude mcp add --transport stdio weather -- {NAME}
```

The second line is for Claude Code. If the first finds no wheel, give `uv tool install` the link to yours.

| System | Claude Desktop | uv | The binary alone |
|---|---|---|---|
{rows}
**From source**, with Rust:

```sh
cargo install --locked --git {address} --tag {tag}
```

The [README]({address}/blob/{tag}/README.md) covers other clients, and the
[changelog]({address}/blob/{tag}/docs/changelog.md) has what changed and the upgrade steps."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("local")
    files = commands.add_parser("files")
    files.add_argument("target", choices=TARGETS)
    files.add_argument("binary", type=Path)
    files.add_argument("folder", type=Path)
    commands.add_parser("notes").add_argument("address")
    asked = parser.parse_args()
    if asked.command == "notes":
        print(notes(asked.address))
    elif asked.command == "local":
        package_local_build()
    else:
        package(TARGETS[asked.target], asked.binary, asked.folder)


if __name__ == "__main__":
    main()
