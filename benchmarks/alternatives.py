"""Sets our language detection and HTTP and multipart reading beside libraries that do the same.

    pip install h11 lingua-language-detector py3langid pycld2 python-multipart
    python benchmarks/alternatives.py DATA/policies/raw

An English block that is taken for foreign is dropped, and what it discloses is then "omitted". A
message that is not read hides what it sends.
"""

import csv
import email
import random
import re
import sys
import time
from contextlib import suppress
from pathlib import Path

from policycheck.catalog import load_catalog
from policycheck.catalog.text.documents import DocumentRules
from policycheck.errors import InputError
from policycheck.policy.documents.english import ENGLISH, Languages
from policycheck.policy.documents.formats.recognise import read_document
from policycheck.traffic.captures.http import HTTP_REQUEST, http_messages

SAMPLE = 1500
VALUE = b"a@b.io"
POST = b"POST /v1 HTTP/1.1\r\nHost: a.io\r\nContent-Length: 8\r\n\r\ne=" + VALUE
REQUESTS = {
    "regular": POST,
    "bare line feeds": POST.replace(b"\r\n", b"\n"),
    "capture begins midway": b'"rest": 1}' + POST,
    "no Host": POST.replace(b"Host: a.io\r\n", b""),
    "space in the target": POST.replace(b"/v1", b"/v1?n=My Scale"),
    "no length": POST.replace(b"Content-Length: 8\r\n", b""),
    "body cut short": POST.replace(b": 8", b": 80"),
    "blank line between messages": b"GET / HTTP/1.1\r\nHost: a.io\r\n\r\n\r\n" + POST,
}
PART = b'--b\r\nContent-Disposition: form-data; name="email"\r\n\r\n' + VALUE + b"\r\n"
FORMS = {
    "regular": PART + b"--b--\r\n",
    "bare line feeds": (PART + b"--b--\r\n").replace(b"\r\n", b"\n"),
    "cut short": PART[:-2],
    "4 MB upload": PART + PART.replace(VALUE, random.Random(0).randbytes(2**22)) + b"--b--\r\n",
}


def detectors(rules):
    """Each says whether a text is foreign. Where it is unsure, it says no."""
    import lingua
    import pycld2
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    ours = Languages(rules)
    yield "ours", lambda text: ours._tell(text)[0] not in (None, ENGLISH)

    def cld2(text):
        with suppress(pycld2.error):
            is_sure, _, guesses = pycld2.detect(text)
            return is_sure and guesses[0][1] not in ("en", "un")
        return False

    yield "pycld2", cld2
    langid = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    yield "py3langid", lambda text: (told := langid.classify(text))[0] != "en" and told[1] > 0.9
    builder = lingua.LanguageDetectorBuilder.from_all_languages().with_low_accuracy_mode()
    detect = builder.with_minimum_relative_distance(0.25).build().detect_language_of
    yield "lingua", lambda text: detect(text) not in (None, lingua.Language.ENGLISH)


def languages(folder):
    rules = load_catalog().view(DocumentRules)
    english, foreign = set(), set()
    with (folder / "index.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if not row["note"]]
    for row in rows:
        if len(row["language"]) == 2 and row["format"] != "pdf":
            with suppress(InputError):
                drafts = read_document((folder / row["file"]).read_bytes(), rules)[1].drafts
                texts = {draft.text for draft in drafts}
                if row["language"] == "en":
                    english |= {text for text in texts if rules.has("data", text)}
                else:
                    foreign |= {text for text in texts if len(text) > 60}
    english, foreign = (
        random.Random(0).sample(sorted(texts), min(SAMPLE, len(texts)))
        for texts in (english, foreign)
    )
    started = time.process_time()
    for name, is_foreign in detectors(rules):
        lost, found = sum(map(is_foreign, english)), sum(map(is_foreign, foreign))
        print(
            f"{name}: drops {lost} of {len(english)} English blocks on data, tells {found} of "
            f"{len(foreign)} foreign blocks, {time.process_time() - started:.2f} s with loading"
        )
        started = time.process_time()


def our_bodies(data):
    return b"".join(message.body for message in http_messages(data, HTTP_REQUEST))


def h11_bodies(data):
    import h11

    bodies = b""
    with suppress(h11.ProtocolError):
        while data:
            connection = h11.Connection(h11.SERVER)
            connection.receive_data(data)
            while not isinstance(event := connection.next_event(), h11.EndOfMessage):
                if event is h11.NEED_DATA:
                    return bodies
                bodies += getattr(event, "data", b"")
            data = connection.trailing_data[0]
    return bodies


def email_parts(data):
    message = email.message_from_bytes(b"Content-Type: multipart/mixed; boundary=b\r\n\r\n" + data)
    return b"".join(part.get_payload(decode=True) or b"" for part in message.walk())


def multipart_parts(data):
    from python_multipart import MultipartParser

    parts = []
    with suppress(ValueError):
        MultipartParser(b"b", {"on_part_data": lambda d, a, b: parts.append(d[a:b])}).write(data)
    return b"".join(parts)


def split_parts(data):
    """The split that `traffic/bodies/layers.py` makes."""
    return b"".join(re.split(rb"\r?\n\r?\n", part, maxsplit=1)[-1] for part in data.split(b"--b"))


def compare(cases, **readers):
    for name, read in readers.items():
        read(b"-")
        started = time.process_time()
        missed = [case for case, data in cases.items() if VALUE not in read(data)]
        print(f"{name}: {time.process_time() - started:.3f} s, misses {missed or 'nothing'}")


if __name__ == "__main__":
    compare(REQUESTS, ours=our_bodies, h11=h11_bodies)
    compare(FORMS, ours=split_parts, email=email_parts, python_multipart=multipart_parts)
    languages(Path(sys.argv[1]))
