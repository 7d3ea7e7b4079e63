"""One structured request to the configured chat model, within a time limit."""

import asyncio
import logging
import os
import threading
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from assistant.retrieval import set_tracing
from assistant.settings import Settings

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

PROVIDERS = ("openai", "ollama", "anthropic")
MAX_TOKENS = 1000

log = logging.getLogger("assistant.llm")
_starting = threading.Lock()


class Unusable(Exception):
    """Why the model's work is not shown. It is logged, so it holds no key and nobody's words."""


class Client:
    def __init__(self, settings: Settings) -> None:
        """Raises `Unusable` if the settings cannot work. Nothing heavy is imported yet."""
        self._settings = settings
        self._provider, _, self._name = (settings.llm or "").strip().partition(":")
        self._model: BaseChatModel | None = None
        if self._provider not in PROVIDERS or not self._name:
            raise Unusable(f"ASSISTANT_LLM must be provider:model, with one of {', '.join(PROVIDERS)}")
        if settings.llm_url and not settings.llm_url.startswith(("http://", "https://")):
            raise Unusable("ASSISTANT_LLM_URL must start with http:// or https://")
        if not find_spec(f"langchain_{self._provider}"):
            raise Unusable(f'the provider package is missing; run pip install ".[{self._provider}]"')
        self._key_name = f"{self._provider.upper()}_API_KEY"
        if self._provider != "ollama" and not (settings.llm_url or os.environ.get(self._key_name)):
            raise Unusable(f"set {self._key_name}, or ASSISTANT_LLM_URL for a local server")

    def request(self, instructions: str, content: str, schema: dict[str, Any]) -> object:
        """The model's reply as parsed JSON, unchecked. Raises `Unusable`."""
        # An HTTP time-out restarts with each byte received; cancelling the task bounds the whole call.
        with _starting:
            loop = _event_loop()
        call = asyncio.run_coroutine_threadsafe(self._call(instructions, content, schema), loop)
        try:
            return call.result(self._settings.llm_timeout)
        except TimeoutError:
            call.cancel()
            raise Unusable(f"no reply within {self._settings.llm_timeout:g} s") from None
        except Exception as error:
            raise Unusable(_cause(error)) from None

    async def _call(self, instructions: str, content: str, schema: dict[str, Any]) -> object:
        self._model = self._model or self._connect()  # only the loop's thread comes here
        # By default, neither hosted provider holds the reply to the schema.
        strictly: dict[str, Any] = {"strict": True} if self._provider == "openai" else {}
        structured = self._model.with_structured_output(schema, method="json_schema", **strictly)
        return await structured.ainvoke([("system", instructions), ("human", content)])

    def _connect(self) -> "BaseChatModel":
        from langchain.chat_models import init_chat_model

        set_tracing(self._settings.tracing)
        # With this set, LangChain would send the question and the key there in place of the provider.
        os.environ.pop("LANGSMITH_GATEWAY", None)
        options: dict[str, Any]
        if self._provider == "ollama":
            options = {"num_predict": MAX_TOKENS, "temperature": 0}
        else:
            # No temperature: newer models refuse one, whatever address they are reached at.
            # The clients insist on a key even where the server wants none.
            key = os.environ.get(self._key_name) or "none"
            options = {"max_tokens": MAX_TOKENS, "max_retries": 0, "api_key": key}
        if self._settings.llm_url:
            options["base_url"] = self._settings.llm_url
        model: BaseChatModel = init_chat_model(self._name, model_provider=self._provider, **options)
        return model


def _cause(error: Exception) -> str:
    """An error's own message is left out: servers echo keys and questions in it."""
    status = getattr(error, "status_code", None)
    if isinstance(status, int) and status >= 400:
        return f"the server answered HTTP {status}"
    name = type(error).__name__
    return f"the server cannot be reached ({name})" if "Connect" in name else f"no usable reply ({name})"


@cache
def _event_loop() -> asyncio.AbstractEventLoop:
    """One for the process, because the providers share their connections between clients."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="language-model", daemon=True).start()
    return loop
