import pytest

from assistant.law import files, load_ordinance


@pytest.fixture
def write_knowledge(tmp_path, monkeypatch):
    """Write files into an empty `knowledge/` folder, laid out as in an installed wheel."""
    load_ordinance()  # cached before the package's location is swapped
    package = tmp_path / "site-packages" / "assistant"
    monkeypatch.setattr(files, "_PACKAGE", package)

    def write(name, text):
        path = package / "_data" / "knowledge" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    return write
