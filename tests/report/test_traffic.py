import pytest

from policycheck.report import render
from policycheck.report.content import wording
from tests.report import samples


@pytest.mark.parametrize("format", ["terminal", "html", "markdown", "sarif"])
def test_every_format_says_what_encryption_hides(format):
    assert "shows recipients only" in render(samples.lived_in(), format, width=200)


@pytest.mark.parametrize("format", ["terminal", "html"])
def test_hosts_and_the_hash_of_the_recording_show(format):
    shown = render(samples.lived_in(), format, width=200, full=True)
    assert all(part in shown for part in ("ads.example.net", "cdn.example.net", "d" * 64))


def test_a_host_says_whose_it_is_and_whether_its_content_was_read():
    assert [wording.contact_row(contact) for contact in samples.TRAFFIC.contacts] == [
        ("ads.example.net", "Ads", "TLS", "Not read; encrypted"),
        ("cdn.example.net", "Unverified", "DNS", "Only looked up"),
    ]
