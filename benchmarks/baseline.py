"""The usual LangChain arrangement: 1,000-character chunks, MiniLM in Chroma, the top three to flan-t5-base.

It runs in a process of its own, with PyTorch's default threads.
"""

import time
from collections.abc import Sequence

from chromadb.config import Settings as ChromaSettings
from langchain_chroma import Chroma
from langchain_core.prompts import PromptTemplate
from langchain_core.runnables import RunnablePassthrough
from langchain_huggingface import HuggingFaceEmbeddings
from langchain_text_splitters import RecursiveCharacterTextSplitter
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer
from transformers.utils import logging

from assistant.law import data_path
from assistant.retrieval import set_tracing

EMBEDDER = "sentence-transformers/all-MiniLM-L6-v2"
GENERATOR = "google/flan-t5-base"
PROMPT = "Answer the question from the context.\n\nContext:\n{context}\n\nQuestion: {question}\nAnswer:"


def answer_times(questions: Sequence[str]) -> list[float]:
    """Seconds for each question, once warm."""
    set_tracing(False)
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    text = data_path("ordinance", "transcription.txt").read_text("utf-8")
    chunks = RecursiveCharacterTextSplitter(chunk_size=1000, chunk_overlap=200).split_text(text)
    store = Chroma.from_texts(
        chunks,
        HuggingFaceEmbeddings(model_name=EMBEDDER, model_kwargs={"device": "cpu"}),
        client_settings=ChromaSettings(anonymized_telemetry=False),
    )
    tokenizer = AutoTokenizer.from_pretrained(GENERATOR)
    model = AutoModelForSeq2SeqLM.from_pretrained(GENERATOR)

    # Called directly: transformers no longer has the pipeline that LangChain would wrap.
    def generate(prompt):
        tokens = model.generate(**tokenizer(prompt.to_string(), return_tensors="pt"), max_new_tokens=128)
        return tokenizer.decode(tokens[0], skip_special_tokens=True)

    context = store.as_retriever(search_kwargs={"k": 3}) | (
        lambda found: "\n\n".join(chunk.page_content for chunk in found)
    )
    chain = (
        {"context": context, "question": RunnablePassthrough()}
        | PromptTemplate.from_template(PROMPT)
        | generate
    )
    chain.invoke("What is this ordinance about?")
    times = []
    for question in questions:
        start = time.perf_counter()
        chain.invoke(question)
        times.append(time.perf_counter() - start)
    return times
