"""An added document as passages that can be searched and cited."""

from assistant.staff.documents.reader import DOCUMENT_SUFFIXES, MAX_DOCUMENT_MB, Reading, read_document

__all__ = ["DOCUMENT_SUFFIXES", "MAX_DOCUMENT_MB", "Reading", "read_document"]
