import base64
import quopri

import pytest

from policycheck import InputError
from policycheck.policy.documents import parse

PAGE = (
    '<html><body class="x"><h1>Privacy Policy</h1>'
    "<p>We don’t collect your precise location, and we keep your weight for 30 days.</p></html>"
).encode()
PICTURE = b"Content-Type: image/png\r\nContent-Transfer-Encoding: binary\r\n\r\n" + bytes(5000)
FRAME = b"Content-Type: text/html\r\n\r\n<p>We share your email address.</p>"
CODINGS = {"quoted-printable": quopri.encodestring, "base64": base64.encodebytes, "binary": bytes}


def saved(*parts):
    head = (
        b"From: <Saved by Blink>\r\nSubject: Privacy\r\n Policy\r\nMIME-Version: 1.0\r\n"
        b'Content-Type: multipart/related;\r\n\ttype="text/html";\r\n\tboundary="--B--"\r\n\r\n'
    )
    return head + b"".join(b"\r\n----B--\r\n" + part for part in parts) + b"\r\n----B----\r\n"


def page(coding):
    head = f"Content-Type: text/html\r\nContent-Transfer-Encoding: {coding}\r\n\r\n"
    return head.encode() + CODINGS[coding](PAGE)


@pytest.mark.parametrize("coding", CODINGS)
@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf", b"\r\n"])
def test_an_archive_reads_as_its_page(coding, start):
    document = parse(start + saved(page(coding), PICTURE, FRAME), "policy")
    assert document.blocks == parse(PAGE, "policy").blocks
    assert document.sources[0].format == "html"


@pytest.mark.parametrize("end", [b"\n", b"\r", b"  \r\n"])
def test_an_editors_line_ends_change_nothing(end):
    edited = end.join(saved(page("quoted-printable")).splitlines())
    assert parse(edited, "policy").blocks == parse(PAGE, "policy").blocks


def test_an_archive_without_a_page_says_so():
    with pytest.raises(InputError, match="holds no page"):
        parse(saved(PICTURE), "policy")


def test_a_policy_may_speak_of_that_content_type():
    text = b"We collect your email address.\n\nContent-Type: multipart/related"
    assert parse(text, "policy").blocks[0].text == "We collect your email address."
