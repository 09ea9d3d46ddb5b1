"""A policy's author is not its own third party."""

import pytest

import policycheck

SHARING = "You will be sharing your Device Data with zelo’s research partners."
INTRODUCTIONS = [
    "This policy applies to Orbit Ltd, and its affiliates (“zelo,” “our,” “we” or “us”).",
    "Thanks for choosing zelo. " * 10 + "Write to privacy@zelo.example or support@zelo.example.",
]


@pytest.mark.parametrize("introduction", INTRODUCTIONS)
def test_a_name_in_lower_case_is_the_authors(introduction, tmp_path):
    path = tmp_path / "policy.txt"
    path.write_text(
        f"{introduction}\n\n{SHARING}\n\nCookies allow zelo to count visitors.", "utf-8"
    )
    recipients = {practice.recipient for practice in policycheck.read_policy(path).practices}
    assert "zelo" not in recipients
    assert "research partners" in recipients
