"""Adding and removing searchable documents."""

from functools import partial

import streamlit as st
from streamlit.typing import UploadedFile

from assistant import Assistant
from assistant.retrieval import CacheError, ModelUnavailable
from assistant.rules.display import long_date
from assistant.staff import Document, InputError
from assistant.staff.documents import MAX_DOCUMENT_MB, read_document
from assistant.staff.documents.blocks import MAX_PAGES
from assistant.staff.drafts import MAX_LABEL
from assistant.web.staff.desk import Desk, row_with_button
from assistant.web.text import plain, tag


def render(desk: Desk, assistant: Assistant) -> None:
    lead = (
        "Anyone can then see passages from it in answers, marked as not from the ordinance. "
        "It never changes whether a permit is needed, a deadline or a fee."
    )
    st.html(tag("h2", "Add a document") + tag("p", lead))
    with st.form(desk.key("document"), border=False):
        label = f"Document (PDF, DOCX, HTML, Markdown or text, up to {MAX_PAGES:,} pages)"
        upload = st.file_uploader(label, key=desk.key("file"), max_upload_size=MAX_DOCUMENT_MB)
        title = st.text_input(
            "Title, as answers will cite it", max_chars=MAX_LABEL, key=desk.key("title"), width=560
        )
        if st.form_submit_button("Add document", type="primary"):
            desk.act(partial(_add, desk, assistant, upload, title))

    documents, unsearched = desk.store.records().documents, assistant.records().unsearched
    st.html(tag("h2", "Documents added") + tag("p", None if documents else "None have been added."))
    for document in documents:
        about = f" {document.filename}, added on {long_date(document.added)}"
        if document.title in unsearched:
            about += ". Not searched yet: it is being indexed, or the server's log says why it cannot be."
        if row_with_button(
            [tag("strong", document.title), tag("span.hint", about)], "Remove", f"remove-{document.id}"
        ):
            desk.act(partial(_remove, desk, document))


def _add(desk: Desk, assistant: Assistant, upload: UploadedFile | None, title: str) -> str:
    if upload is None:
        raise InputError("Choose a file to add.")
    bar = st.progress(0.0, "Reading the document")
    reading = read_document(upload.name, upload.getvalue())
    document, is_new = desk.store.add_document(title, upload.name, upload.getvalue(), reading.passages)
    if not is_new:
        return f'This file was already added, as "{document.title}".'

    def show(done: float, words: str) -> None:
        bar.progress(min(done, 1.0), plain(words))

    said = [f'Added "{document.title}".', *reading.notes]
    try:
        assistant.index_documents(show)
    except (ModelUnavailable, CacheError) as error:
        said.append(f"It can be searched once this is put right. {error}")
    return " ".join(said)


def _remove(desk: Desk, document: Document) -> str:
    desk.store.remove_document(document.id)
    return f'Removed "{document.title}".'
