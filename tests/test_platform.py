import platform
import runpy
import sys
from pathlib import Path

import pytest

SCRIPT = str(Path(__file__).parents[1] / "scripts" / "check_platform.py")


@pytest.mark.parametrize(
    ("python", "system", "processor", "release", "obstacle"),
    [
        ((3, 11), "Linux", "x86_64", "2.36", None),
        ((3, 14), "Darwin", "arm64", "14.0", None),
        ((3, 10), "Linux", "x86_64", "2.36", "PYTHON="),
        ((3, 15), "Linux", "x86_64", "2.36", "PYTHON="),
        ((3, 12), "Darwin", "x86_64", "15.1", "platform"),
        ((3, 12), "Darwin", "arm64", "13.6", "macOS 13.6"),
        ((3, 12), "Linux", "aarch64", "", "C library"),
    ],
)
def test_a_platform_without_pytorch_is_named(monkeypatch, python, system, processor, release, obstacle):
    check = runpy.run_path(SCRIPT)["obstacle"]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", python)
        patch.setattr(platform, "system", lambda: system)
        patch.setattr(platform, "machine", lambda: processor)
        patch.setattr(platform, "mac_ver", lambda: (release,))
        patch.setattr(platform, "libc_ver", lambda: ("glibc", release))
        found = check()
    assert found is None if obstacle is None else obstacle in found
