"""Open a sentence-transformers model from disk, downloading it only if that fails."""

import contextlib
import logging
import os
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.retrieval.cache import fingerprint
from assistant.retrieval.waiting import within

if TYPE_CHECKING:
    from sentence_transformers import SentenceTransformer

HUB_ANSWER_SECONDS = 12
FILE_LOOKUP_SECONDS = 60
# The thresholds of routing and search were measured with these weights.
REVISIONS = {"sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"}
_MODEL_FILES = {".json", ".txt", ".model", ".safetensors", ".bin"}


class ModelUnavailable(RuntimeError):
    """The embedding model is not on disk and cannot be downloaded. The message has the remedy."""


def open_model(name: str) -> "SentenceTransformer":
    """`name` is a model on the Hugging Face hub, or a folder that holds one."""
    _quieten_hub()
    try:
        if Path(name).is_dir():
            return _load(name, local_files_only=True)
        if _downloaded(name):
            with contextlib.suppress(Exception):  # an interrupted download is finished below
                return _load(name, local_files_only=True)
        _require_hub(name)
        return _load(name, local_files_only=False)
    except Exception as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise ModelUnavailable(
            f"The search model {name} could not be loaded or downloaded ({cause}). "
            "Connect to the internet and start again: it is downloaded once, from Hugging Face. "
            "Or set ASSISTANT_EMBEDDING_MODEL to a folder that holds a copy of the model."
        ) from error


def identity(name: str) -> str:
    """What an opened model really is: the commit that was downloaded, or the contents of its folder."""
    if not (folder := Path(name)).is_dir():
        snapshot = _downloaded(name)
        return f"{name}@{snapshot.name}" if snapshot else name
    files = [path for path in sorted(folder.rglob("*")) if path.suffix in _MODEL_FILES and path.is_file()]
    return fingerprint(path.read_bytes() for path in files)


def _quieten_hub() -> None:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import constants

    constants.HF_HUB_DISABLE_TELEMETRY = True  # in case it was imported before
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, FILE_LOOKUP_SECONDS)
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)


def _downloaded(name: str) -> Path | None:
    """The model's snapshot in the hub's cache, a folder named by its commit."""
    from huggingface_hub import try_to_load_from_cache

    config = try_to_load_from_cache(name, "config.json", revision=REVISIONS.get(name))
    return Path(config).parent if isinstance(config, str) else None


def _require_hub(name: str) -> None:
    """Fail fast if the hub is silent. The download itself may take as long as bytes keep coming."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    address = hf_hub_url(name, "config.json", revision=REVISIONS.get(name))
    # A socket's timeout would cover neither name look-up nor the client's retries.
    within(HUB_ANSWER_SECONDS, lambda: get_hf_file_metadata(address))


def _load(name: str, *, local_files_only: bool) -> "SentenceTransformer":
    from sentence_transformers import SentenceTransformer
    from transformers.utils.logging import disable_progress_bar

    disable_progress_bar()  # type: ignore[no-untyped-call]
    model: SentenceTransformer = SentenceTransformer(
        name, device="cpu", revision=REVISIONS.get(name), local_files_only=local_files_only
    )
    # Without its vocabulary file a model can still load, and then reads every word as unknown.
    if len(model.tokenizer) <= len(model.tokenizer.all_special_tokens):
        raise OSError("its vocabulary file is missing")
    return model.eval()
