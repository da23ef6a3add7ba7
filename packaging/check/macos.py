"""Checks Boxshift.app as far as that can be done without a Mac.

Usage: macos.py APP LIBSYSTEM_TBD
"""

import hashlib
import plistlib
import re
import struct
import subprocess
import sys
from pathlib import Path

PROCESSORS = {0x01000007: "x86_64", 0x0100000C: "arm64"}
LC_CODE_SIGNATURE = 0x1D
CODE_DIRECTORY = 0xFADE0C02
AD_HOC = 0x2
HASHES = {1: "sha1", 2: "sha256"}
# The places of these files' hashes, counted back from that of the first page of code.
SEALED_SLOTS = {1: "Info.plist", 3: "_CodeSignature/CodeResources"}


def expect(holds: object, problem: str) -> None:
    if not holds:
        sys.exit(f"error: {problem}")


def llvm(tool: str, *arguments: object) -> str:
    return subprocess.check_output([f"llvm-{tool}-19", *map(str, arguments)], text=True)


def slices(path: Path) -> dict[str, bytes]:
    """The code for each processor in a universal file."""
    data = path.read_bytes()
    magic, count = struct.unpack_from(">II", data)
    expect(magic == 0xCAFEBABE, f"{path.name} is not universal")
    headers = [struct.unpack_from(">5I", data, 8 + 20 * index) for index in range(count)]
    return {PROCESSORS[kind]: data[start : start + size] for kind, _, start, size, _ in headers}


def signature_start(code: bytes) -> int:
    at = 32
    for _ in range(struct.unpack_from("<I", code, 16)[0]):
        command, size, start = struct.unpack_from("<3I", code, at)
        if command == LC_CODE_SIGNATURE:
            return start
        at += size
    sys.exit("error: a binary is not signed")


def check_signature(name: str, code: bytes, sealed: dict[int, bytes]) -> set[bytes]:
    """Recomputes every hash in a signature, and returns the hashes that identify it."""
    start = signature_start(code)
    identities = set()
    for index in range(struct.unpack_from(">I", code, start + 8)[0]):
        blob = code[start + struct.unpack_from(">I", code, start + 16 + 8 * index)[0] :]
        if struct.unpack_from(">I", blob)[0] != CODE_DIRECTORY:
            continue
        _, length, _, flags, hashes, _, _, _, limit, size, kind, _, page_bits = struct.unpack_from(">9I4B", blob)
        expect(flags & AD_HOC and limit == start, f"{name} is not signed ad hoc to its end")
        page = 1 << page_bits
        covered = {at // page: code[at : min(at + page, limit)] for at in range(0, limit, page)}
        for slot, data in (covered | {-slot: data for slot, data in sealed.items()}).items():
            stored = blob[hashes + slot * size :][:size]
            expect(stored == hashlib.new(HASHES[kind], data).digest(), f"{name}: hash {slot} is wrong")
        identities.add(hashlib.new(HASHES[kind], blob[:length]).digest()[:20])
    expect(identities, f"{name} has no code directory")
    return identities


def check_seal(contents: Path, program: Path) -> None:
    """The program's signature seals the list of resources, and that list seals every other file."""
    sealed = {slot: (contents / name).read_bytes() for slot, name in SEALED_SLOTS.items()}
    for processor, code in slices(program).items():
        check_signature(f"{program.name} ({processor})", code, sealed)
    listed = plistlib.loads(sealed[3])["files2"]
    for path in contents.rglob("*"):
        name = path.relative_to(contents).as_posix()
        if path.is_dir() or path == program or name in SEALED_SLOTS.values():
            continue
        entry = listed.pop(name, {})
        if path.suffix == ".dylib":
            identities = [check_signature(name, code, {}) for code in slices(path).values()]
            expect(entry.get("cdhash") in set().union(*identities), f"{name} is not sealed")
        else:
            expect(entry.get("hash2") == hashlib.sha256(path.read_bytes()).digest(), f"{name} is not sealed")
    expect(not listed, f"sealed files are missing: {list(listed)}")


def check_imports(path: Path, processor: str, exports: dict[str, set[str]]) -> None:
    """`exports` are the symbols of each library that can be looked into, by its short name."""
    name = f"{path.name} ({processor})"
    commands = llvm("objdump", "--macho", "--private-headers", f"--arch={processor}", path)
    oldest = re.search(r"minos (\d+)\.(\d+)|LC_VERSION_MIN_MACOSX\s+cmdsize \d+\s+version 10\.", commands)
    expect(oldest and (int(oldest[1] or 10), int(oldest[2] or 0)) <= (11, 0), f"{name} needs more than macOS 11")
    expect(path.suffix or "path @executable_path/../Frameworks " in commands, f"{name} cannot find its libraries")
    for library in re.findall(r"cmd LC_LOAD_(?:WEAK_)?DYLIB\s+cmdsize \d+\s+name (\S+)", commands):
        in_bundle = library in (f"@rpath/{short}.dylib" for short in exports)
        expect(in_bundle or library.startswith(("/usr/lib/", "/System/Library/")), f"{name} needs {library}")
    imports = llvm("nm", "-m", "--undefined-only", f"--arch={processor}", path).splitlines()
    expect(imports, f"{name} imports nothing")
    for line in imports:
        found = re.search(r"external (\S+) \(from (\S+)\)", line)
        if not found:
            sys.exit(f"error: {name} has an import that names no library: {line}")
        symbol, library = found.groups()
        # Apple's frameworks cannot be looked into without the SDK. The game itself uses only one of them.
        is_apples = path.suffix == ".dylib" or library == "CoreFoundation"
        resolved = symbol in exports[library] if library in exports else is_apples
        expect(resolved or "weak" in line, f"{name}: {library} has no {symbol}")


def main() -> None:
    contents = Path(sys.argv[1]) / "Contents"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    expect(info["LSMinimumSystemVersion"] == "11.0" and info["NSHighResolutionCapable"], "Info.plist is wrong")
    expect((contents / "Resources" / info["CFBundleIconFile"]).read_bytes()[:4] == b"icns", "there is no icon")
    program = contents / "MacOS" / info["CFBundleExecutable"]
    expect(program.stat().st_mode & 0o111, "the program is not executable")
    libraries = sorted(contents.glob("Frameworks/*.dylib"))
    system = set(re.findall(r"[\w$.]+", Path(sys.argv[2]).read_text()))
    for processor in PROCESSORS.values():
        exports = {"libSystem": system}
        for library in libraries:
            exports[library.stem] = set(llvm("nm", "-gUj", f"--arch={processor}", library).split())
        for path in [program, *libraries]:
            expect(processor in slices(path), f"{path.name} has no code for {processor}")
            check_imports(path, processor, exports)
    check_seal(contents, program)


main()
