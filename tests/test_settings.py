from assistant import Settings, settings


def test_the_cache_is_never_put_inside_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("ASSISTANT_CACHE_DIR")
    monkeypatch.setattr(settings, "user_data_path", lambda name: tmp_path / name)
    monkeypatch.setattr(settings, "user_cache_path", lambda name: tmp_path / name / "Cache")  # as on Windows
    assert Settings().cache_dir == tmp_path / "ordinance-assistant-cache"
