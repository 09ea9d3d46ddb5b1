import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policycheck.batch.listing import locate, read_list
from policycheck.runtime.decoding import decode, encoding_of

WESTERN = ["año", "Größe", "Œuvre", "€uro", "don’t", "“x”", "São", "É", "–", "…", "™", "°", "½"]
SEEDED = settings(derandomize=True, deadline=None, max_examples=60)


def lists(words):
    rows = st.lists(st.sampled_from(words), min_size=1, max_size=4)
    return rows.map(lambda names: "app,policy\n" + "".join(f"{n}.apk,p.html\n" for n in names))


@SEEDED
@given(lists([*WESTERN, "微信", "Привет", "😀", "\u200b"]))
def test_unicode_is_read_however_unlikely_it_looks(text):
    for data in (
        *(text.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
        f"\ufeff{text}".encode("utf-16-be"),
    ):
        assert decode(data) == data.decode(encoding_of(data)) == text


@SEEDED
@given(lists(WESTERN))
def test_what_is_not_unicode_is_windows_1252(text):
    data = text.encode("cp1252")
    assert decode(data) == data.decode(encoding_of(data)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_streams_start_may_end_within_a_character(encoding):
    text = "url\n微信😀é/微信😀é\n"
    data = text.encode(encoding)
    assert {data.decode(encoding_of(data[:end])) for end in range(4, len(data))} == {text}


def test_excels_list_names_the_right_files(tmp_path):
    text = "App;Policy\r\naño.apk;p.html\r\napps\\Größe.apk;p.html\r\n"
    (file := tmp_path / "apps.csv").write_bytes(text.encode("cp1252"))
    apps = [locate(str(file), row.app) for row in read_list(str(file))]
    assert apps == [str(tmp_path / "año.apk"), str(tmp_path / "apps" / "Größe.apk")]
