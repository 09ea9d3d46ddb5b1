"""The limits on a policy's length are those that the manual gives."""

import re
from pathlib import Path

import pytest

from policycheck import InputError
from policycheck.policy.documents import parse

MANUAL = "".join(p.read_text("utf-8") for p in (Path(__file__).parents[2] / "docs").rglob("*.md"))
PARAGRAPH = "We collect your email address to sign you in. " * 40 + "\n\n"


@pytest.mark.parametrize(
    ("stated", "start"),
    [(r"\| Text \| ([\d,]+) characters", ""), (r"\(Markdown: ([\d,]+)\)", "# Privacy\n\n")],
    ids=["text", "markdown"],
)
def test_the_stated_limit_is_in_force(stated, start):
    limit = re.search(stated, MANUAL)[1]
    fitting = int(limit.replace(",", "")) // len(PARAGRAPH) - 1
    assert len(parse((start + PARAGRAPH * fitting).encode(), "policy").blocks) >= fitting
    with pytest.raises(InputError, match=f"limit of {limit} characters"):
        parse((start + PARAGRAPH * (fitting + 9)).encode(), "policy")
