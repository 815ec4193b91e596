"""Which system and processor an executable is for, by its header."""

import struct

ELF_MACHINES = {0x3E: "x86_64", 0xB7: "aarch64"}
MACH_O_MACHINES = {0x01000007: "x86_64", 0x0100000C: "aarch64"}
PE_MACHINES = {0x8664: "x86_64", 0xAA64: "aarch64"}
# The segment of an ELF file that names its dynamic loader.
INTERPRETER_SEGMENT = 3


def number(binary: bytes, offset: int, layout: str) -> int:
    """A little-endian field, in the notation of `struct`."""
    return int(struct.unpack_from("<" + layout, binary, offset)[0])


def is_dynamic(elf: bytes) -> bool:
    table, entry_size, entries = number(elf, 32, "Q"), number(elf, 54, "H"), number(elf, 56, "H")
    return any(number(elf, table + index * entry_size, "I") == INTERPRETER_SEGMENT for index in range(entries))


def triple_of(binary: bytes) -> str | None:
    """Rust's name for its target. A static Linux binary counts as musl, since it runs wherever that does."""
    try:
        if binary.startswith(b"\x7fELF"):
            return f"{ELF_MACHINES[number(binary, 18, 'H')]}-unknown-linux-{'gnu' if is_dynamic(binary) else 'musl'}"
        if binary.startswith(b"\xcf\xfa\xed\xfe"):
            return f"{MACH_O_MACHINES[number(binary, 4, 'I')]}-apple-darwin"
        if binary.startswith(b"MZ"):
            pe_header = number(binary, 60, "I")
            return f"{PE_MACHINES[number(binary, pe_header + 4, 'H')]}-pc-windows-msvc"
    except (KeyError, struct.error):
        pass
    return None
