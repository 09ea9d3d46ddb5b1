"""Fuzzes the files that come with an app: `python -m tests.fuzz.user_files CORPUS`.

Needs the `fuzz` extra. An input's first byte chooses the reader, and the rest is the file.
"""

import gzip
import json
import tempfile
from pathlib import Path

from tests.fuzz.runner import fuzz

ROOT = Path(__file__).parents[2]


def seeds():
    from tests.traffic import makers

    main = b"void main() {}"
    places = [b"file:///app/lib/main.dart", main, b"", b"package:app/main.dart"]
    posted = (
        b"POST /v1 HTTP/1.1\r\nHost: a.io\r\nTransfer-Encoding: chunked\r\n\r\n3\r\na=b\r\n0\r\n"
    )
    parts = '--b\r\nContent-Disposition: form-data; name="email"\r\n\r\na@b.io\r\n--b--\r\n'
    bodies = [parts.encode(), gzip.compress(makers.grpc(makers.proto(b"a@b.io", 1.5)), mtime=0)]
    files = [
        (0, 'App;Policy\r\n"año.apk";p.html\r\n'.encode("cp1252")),
        (1, b"PSL_DATA_COLLECTION_COLLECTS_PERSONAL_DATA,,true,REQUIRED,Any data?\n"),
        (2, (ROOT / "tests/released/0.1.0/policycheck.toml").read_bytes()),
        (3, b"a.Main -> a.b:\n    int n -> a\n    1:4:void run(int):7:10 -> b\n"),
        (4, b"url\ttitle\nhttps://a.org/\tPrayer\n"),
        (5, json.dumps({"sources": ["a.js"], "mappings": "AAAA,IAAI;AACA"}).encode()),
        (6, bytes.fromhex("90abcdef") + b"".join(bytes([len(x)]) + x for x in places)),
        (7, makers.capture(makers.dns("a.io"), *makers.tcp(posted, 80))),
        *((7, makers.post(body)) for body in bodies),
    ]
    return [bytes([reader]) + content for reader, content in files]


def readers():
    from policycheck import load_config
    from policycheck.android.mapping_file import read_mapping
    from policycheck.batch.listing import read_list
    from policycheck.checks.data_safety import read_form
    from policycheck.flows.script.dart.inputs.kernel import read_kernel
    from policycheck.flows.script.dart.inputs.snapshot import Snapshot
    from policycheck.flows.script.source_maps import SourceMaps
    from policycheck.pages.reading.records import PageFile
    from tests.traffic import makers

    def source_map(path):
        if found := SourceMaps(path).fitting(lambda one: one.fits_text(b"let a;\nf()")):
            found.locate(0, 4, "f")

    def dart_build(path):
        return read_kernel(path.read_bytes()), Snapshot("libapp.so", path.read_bytes()).origins()

    return [
        lambda path: read_list(str(path)),
        read_form,
        load_config,
        read_mapping,
        lambda path: list(PageFile(path).chunks()),
        source_map,
        dart_build,
        lambda path: makers.read(path.parent, path.read_bytes()),
    ]


def check(data):
    """Any bytes give a result or a one-line InputError, which is returned."""
    from policycheck.errors import InputError

    known = readers()
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "file")).write_bytes(data[1:])
        try:
            known[sum(data[:1]) % len(known)](path)
        except InputError as error:
            assert "\n" not in str(error)
            return error
    return None


if __name__ == "__main__":
    fuzz(check, seeds, ["batch.listing", "config_file", "pages.records", "traffic.read"])
