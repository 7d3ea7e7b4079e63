"""Keep every test away from the developer's own settings and data."""

import getpass
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from assistant import Assistant

# Indexes are named by their inputs, so one folder can serve every run and each is built only once.
CACHE_DIR = Path(tempfile.gettempdir()) / f"ordinance-assistant-tests-{getpass.getuser()}"


@contextmanager
def own_settings(data_dir: Path) -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.upper().startswith("ASSISTANT_")]:
            patch.delenv(name)
        patch.setenv("ASSISTANT_DATA_DIR", str(data_dir))
        patch.setenv("ASSISTANT_CACHE_DIR", str(CACHE_DIR))
        yield


@pytest.fixture(scope="session", autouse=True)
def _session_settings(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    """Covers the fixtures that outlive one test."""
    with own_settings(tmp_path_factory.mktemp("data")):
        yield


@pytest.fixture(autouse=True)
def _test_settings(_data_root: Path) -> Iterator[None]:
    with own_settings(Path(tempfile.mkdtemp(dir=_data_root))):
        yield


@pytest.fixture(scope="session")
def _data_root(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session")
def assistant(_session_settings: None) -> "Assistant":
    """One assistant for the whole run, with no staff records. Tests that write records make their own."""
    from assistant import Assistant

    return Assistant()
