import pytest

from policycheck import InputError
from policycheck.checks.data_safety import read_form
from tests.checks.data_safety.forms import ANY, HEADER, PRECISE, answers, usage

EXPORT = f"""{HEADER}
{ANY},,true,REQUIRED,Collecte de données ?
PSL_ACM_SPECIFY,,"Clé, ou code",MAYBE_REQUIRED,Décrivez la méthode de création
PSL_DATA_TYPES_LOCATION,PSL_APPROX_LOCATION,,MULTIPLE_CHOICE,Position/Approximative
PSL_DATA_TYPES_LOCATION,PSL_PRECISE_LOCATION,true,MULTIPLE_CHOICE,Position/Précise
{usage(PRECISE, "PSL_DATA_USAGE_EPHEMERAL")},,false,MAYBE_REQUIRED,Traitement éphémère
"""
EXPECTED = {
    (ANY, ""): "true",
    ("PSL_ACM_SPECIFY", ""): "Clé, ou code",
    PRECISE: "true",
    (usage(PRECISE, "PSL_DATA_USAGE_EPHEMERAL"), ""): "false",
}


def separated(delimiter):
    return EXPORT.replace(",", delimiter).replace(f"Clé{delimiter}", "Clé,")


SAVED = {
    "as exported": EXPORT.encode(),
    "Windows": EXPORT.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac": EXPORT.replace("\n", "\r").encode(),
    "Unicode text": separated("\t").encode("utf-16"),
    "semicolons": separated(";").encode(),
    "capitals": EXPORT.replace("true", "TRUE").replace("false", "FALSE").encode(),
    "German": EXPORT.replace("true", "WAHR").replace("false", "FALSCH").encode(),
    "title and blanks": f"sep=,\nMy app,,,,\n,,,,\n\n{EXPORT},,,,\n".encode(),
    "no header": EXPORT.partition("\n")[2].encode(),
    "a column in front": "".join(f"x,{line}\n" for line in EXPORT.splitlines()).encode(),
    "spaces": EXPORT.replace(",true,", " , true , ").encode(),
}


@pytest.fixture
def read(tmp_path):
    def read(data):
        path = tmp_path / "form.csv"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_form(path)

    return read


@pytest.mark.parametrize("how", SAVED)
def test_a_saved_file_gives_the_same_answers(read, how):
    assert answers(read(SAVED[how])) == EXPECTED


def test_a_windows_code_page_gives_the_same_ticks(read):
    assert answers(read(EXPORT.encode("cp1252"))).keys() == EXPECTED.keys()


def test_free_text_is_not_taken_for_a_boolean(read):
    assert answers(read(f"{HEADER}\nPSL_ACM_SPECIFY,,No")) == {("PSL_ACM_SPECIFY", ""): "No"}


def test_old_and_future_questions_are_kept(read):
    form = read(f"{EXPORT}PSL_DATA_COLLECTION_USER_REQUEST_DELETE,,TRUE\nPSL_NEW,,anything")
    assert form.is_old
    assert form.rows["PSL_DATA_COLLECTION_USER_REQUEST_DELETE", ""].value == "true"
    assert form.rows["PSL_NEW", ""].value == "anything"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "not a Data safety form"),
        (HEADER, "not a Data safety form"),
        ("app,policy\na.apk,a.html", "not a Data safety form"),
        (bytes(range(256)) * 4, "not a Data safety form"),
        (b"PK\x03\x04rest", "save it as CSV"),
        ("x" * 2_000_001, "over 2 MB"),
        (EXPORT.replace("LOCATION,true", "LOCATION,maybe"), "line 5: .* the value 'maybe'"),
        (f"{EXPORT}{ANY},,false", "line 7: .* answered differently"),
        (EXPORT.replace('code"', "code"), "line 3: a quotation mark"),
        (EXPORT.replace("Response value", "Other"), "line 1: the column 'Response value'"),
        (f"{EXPORT},PSL_NAME,true", "line 7: the question id is missing"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_bad_input_names_the_file_and_cause(read, data, cause):
    with pytest.raises(InputError, match=f"form.csv: .*{cause}"):
        read(data)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="cannot be read"):
        read_form(tmp_path / "none.csv")
