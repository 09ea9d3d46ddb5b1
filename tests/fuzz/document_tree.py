"""Fuzzes the policy readers: `python -m tests.fuzz.document_tree CORPUS -max_total_time=300`.

Needs the `fuzz` extra. The tests run `check` on seeded inputs too.
"""

from tests.fuzz.runner import fuzz


def seeds():
    from tests.runtime.test_mhtml import PAGE, PICTURE, page, saved

    markdown = b"# Privacy\n\nWe collect:\n\n| Data | Why |\n|---|---|\n| Email | Login |\n"
    return [PAGE, markdown, saved(page("quoted-printable"), PICTURE[:99]), saved(page("base64"))]


def check(data):
    """Any bytes give a sound tree or a one-line InputError, and never an empty pass."""
    from policycheck.errors import InputError
    from policycheck.policy.documents import parse

    try:
        document = parse(data, "policy")
    except InputError as error:
        assert "\n" not in str(error)
        return
    assert document.blocks or document.gaps
    for index, block in enumerate(document.blocks):
        assert block.text.strip()
        assert block.parent is None or 0 <= block.parent < index
        assert all(0 < wrap.offset < len(block.text) for wrap in block.wraps)
    document.model_dump_json()


if __name__ == "__main__":
    formats = ("docx", "html", "markdown", "pdf")
    fuzz(check, seeds, [f"policy.documents.{name}" for name in formats])
