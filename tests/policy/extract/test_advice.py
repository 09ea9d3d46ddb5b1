"""What a policy tells its readers to do is no practice of its author."""

import pytest

import policycheck


@pytest.mark.parametrize(
    ("text", "denies"),
    [
        ("Never share your password with anyone.", False),
        ("You should never share your password or email address with third parties.", False),
        ("Keep your password secret and do not disclose it to anyone.", False),
        ("We will:\n\n- never share your password with anyone", True),
    ],
)
def test_advice_is_no_promise(text, denies, tmp_path):
    (tmp_path / "policy.md").write_text(f"We collect your name.\n\n{text}", "utf-8")
    report = policycheck.read_policy(tmp_path / "policy.md")
    assert any(row.denials for row in report.explanation.digest) == denies
