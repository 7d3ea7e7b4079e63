import errno
import shutil
import subprocess
import sys

import pytest

from assistant.retrieval import CacheError, cached_folder
from assistant.retrieval.cache import KEPT_VERSIONS

# Says "building", then finishes only when its input is closed.
BUILDER = """
import sys
from pathlib import Path
from assistant.retrieval import cached_folder

def build(folder):
    (folder / "half").touch()
    print("building", flush=True)
    sys.stdin.read()
    (folder / "data").write_text("one")

print("started", flush=True)
print(cached_folder(Path(sys.argv[1]), "index", ["one"], build, lambda folder: (folder / "data").read_text()))
"""


class Cache:
    def __init__(self, root):
        self.root = root
        self.builds = 0

    def get(self, *inputs):
        def build(folder):
            self.builds += 1
            (folder / "data").write_text("".join(inputs))

        return cached_folder(self.root, "index", inputs, build, lambda folder: (folder / "data").read_text())

    def folders(self):
        return [path for path in (self.root / "index").iterdir() if path.is_dir()]

    def start_builder(self):
        command = [sys.executable, "-c", BUILDER, self.root]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        assert process.stdout.readline() == "started\n"
        return process


@pytest.fixture
def cache(tmp_path):
    return Cache(tmp_path / "cache")


def test_builds_once_for_each_set_of_inputs(cache):
    assert [cache.get("a", "b"), cache.get("a", "b"), cache.get("ab")] == ["ab"] * 3
    assert cache.builds == 2


@pytest.mark.parametrize(
    "damage",
    [
        shutil.rmtree,
        lambda folder: shutil.rmtree(folder.parents[1]),
        lambda folder: (folder / "data").unlink(),
        lambda folder: (folder / "data").write_text("two"),
        lambda folder: (folder / "contents.sha256").write_bytes(b"\xff"),
        lambda folder: (shutil.rmtree(folder), folder.touch()),
    ],
    ids=["deleted", "cache deleted", "file deleted", "wrong but readable", "checksum", "now a file"],
)
def test_a_damaged_folder_is_rebuilt(cache, damage):
    cache.get("one")
    damage(*cache.folders())
    assert [cache.get("one"), cache.get("one")] == ["one", "one"]
    assert cache.builds == 2


def test_a_build_killed_half_way_leaves_nothing_behind(cache):
    with cache.start_builder() as builder:
        assert builder.stdout.readline() == "building\n"
        builder.kill()
    assert cache.get("one") == "one"
    assert len(cache.folders()) == 1
    assert not list(cache.root.rglob("half"))


def test_two_processes_starting_together_share_one_build(cache):
    first = cache.start_builder()
    assert first.stdout.readline() == "building\n"
    second = cache.start_builder()
    assert [first.communicate()[0], second.communicate()[0]] == ["one\n", "one\n"]


def test_old_versions_are_pruned(cache):
    for version in range(KEPT_VERSIONS + 3):
        cache.get(str(version))
    assert len(cache.folders()) == KEPT_VERSIONS


def test_an_unwritable_cache_names_the_remedy(cache):
    cache.root.touch()
    with pytest.raises(CacheError, match="ASSISTANT_CACHE_DIR"):
        cache.get("one")


def test_a_full_disk_names_the_cause_and_keeps_no_draft(cache):
    def build(folder):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(CacheError, match="No space left"):
        cached_folder(cache.root, "index", ["one"], build, str)
    assert cache.folders() == []
