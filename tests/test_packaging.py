"""What a user installs holds everything that the checkout does."""

import os
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from hatchling.build import build_editable
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]


def files_under(folder: Path) -> set[str]:
    files = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix() for path in files}


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    """The wheel, built by way of the source distribution."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT], check=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


@pytest.mark.parametrize("folder", ["ordinance", "knowledge", ".streamlit"])
def test_the_wheel_carries_the_data(unpacked, folder):
    assert files_under(unpacked / "assistant/_data" / folder) == files_under(ROOT / folder)


def test_the_wheel_carries_the_whole_package(unpacked):
    assert files_under(ROOT / "src/assistant") <= files_under(unpacked / "assistant")


def test_the_wheel_reads_its_own_data_outside_the_checkout(unpacked, tmp_path):
    script = "from assistant import law; law.load_summaries(); print(law.data_path('knowledge'))"
    environment = {**os.environ, "PYTHONPATH": str(unpacked)}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment, text=True)
    assert Path(output.strip()) == unpacked / "assistant/_data/knowledge"


def test_an_editable_install_gets_no_copy_to_go_stale(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    with zipfile.ZipFile(tmp_path / build_editable(str(tmp_path))) as wheel:
        assert [name for name in wheel.namelist() if name.startswith("assistant/")] == []


def test_every_direct_dependency_is_pinned_within_its_range():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    for needed in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        assert needed.name in pins, f"pin {needed.name} in constraints.txt"
        assert pins[needed.name] in needed.specifier
