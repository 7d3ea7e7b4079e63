"""Settings, read from ``ASSISTANT_*`` environment variables."""

from pathlib import Path

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

APP_NAME = "ordinance-assistant"


def _default_cache_dir() -> Path:
    """Windows would have it inside the data folder, where it would be copied and shared with the records."""
    cache, data = user_cache_path(APP_NAME), user_data_path(APP_NAME)
    return data.with_name(f"{APP_NAME}-cache") if cache.is_relative_to(data) else cache


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ASSISTANT_", env_ignore_empty=True, frozen=True)

    cache_dir: Path = Field(default_factory=_default_cache_dir)
    data_dir: Path = Field(default_factory=lambda: user_data_path(APP_NAME))
    embedding_model: str = "sentence-transformers/all-MiniLM-L6-v2"
    chroma_url: str | None = None
    staff_password: SecretStr | None = None
    llm: str | None = None
    llm_url: str | None = None
    llm_timeout: float = Field(default=10, gt=0)
    tracing: bool = False

    @field_validator("cache_dir", "data_dir")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        return path.expanduser()
