"""Word documents."""

from policycheck.policy.documents.formats.docx.reader import read_docx

__all__ = ["read_docx"]
