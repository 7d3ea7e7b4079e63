"""Stop at once where the PyTorch in constraints.txt has no build. Any Python 3 can run this."""

import platform
import sys
import sysconfig

PYTHONS = ((3, 11), (3, 14))
PROCESSORS = {"Linux": ("x86_64", "aarch64"), "Darwin": ("arm64",), "Windows": ("AMD64",)}
WORKS = (
    "It runs on Python 3.11 to 3.14, on Linux (x86-64 or ARM64, with glibc 2.28 or later), "
    "Windows (x86-64), or macOS 14 or later on Apple silicon."
)


def _number(version):
    return tuple(int(part) for part in version.split(".")[:2] if part.isdigit())


def obstacle():
    system, processor = platform.system(), platform.machine()
    if not PYTHONS[0] <= tuple(sys.version_info[:2]) <= PYTHONS[1]:
        return f"This is Python {platform.python_version()}. Name another: make run PYTHON=python3.13"
    if processor not in PROCESSORS.get(system, ()):
        return f"PyTorch has no build for this Python's platform, {sysconfig.get_platform()}."
    if system == "Darwin" and _number(platform.mac_ver()[0]) < (14,):
        return f"PyTorch has no build for macOS {platform.mac_ver()[0]}."
    if system == "Linux" and _number(platform.libc_ver()[1]) < (2, 28):
        return "PyTorch has no build for this system's C library."
    return None


if __name__ == "__main__" and obstacle():
    sys.exit(f"The assistant cannot be installed here. {obstacle()}\n{WORKS}")
