import csv
import gzip
import io
import pickle

import pytest
from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from policycheck.pages import Classifier, Record, tally
from policycheck.pages.tally import Tally, classify_chunk
from policycheck.runtime.sites import scheme_and_domain

ADDRESSES = [
    "http://www.example.co.uk/breast-cancer/treatment",
    "https://news.example.co.uk/diabetes-symptoms",
    "https://www.example.co.uk/football",
    "stmaryschurch.org/sermons",
]
LIST = "\n".join(ADDRESSES) + "\n"


def sizes(report):
    return {one["category"]: one["pages"] for one in report["categories"] if one["pages"]}


def test_sums_by_category_and_domain(urls):
    status, report = urls(LIST)
    assert status == 0
    assert sizes(report) == {"health": 2, "religion": 1, "non_sensitive": 1}
    assert report["sensitive"] == {"pages": 3, "http": 1, "https": 1, "share_without_https": 0.5}
    first = report["domains"][0]
    assert (first["domain"], first["pages"]) == ("example.co.uk", 3)
    assert first["sensitive"] == {"health": 2}


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff# mine\r\n\r\n" + "  \r\n".join(ADDRESSES),
        gzip.compress(LIST.encode()),
        LIST.encode("utf-16"),
        f"Größe\n\nURL\n{LIST}".encode("cp1252"),
        "URL\n" + LIST,
        "Export\n\nid;Page URL\n" + "".join(f'1;"{url}"\n' for url in ADDRESSES) + ";\n",
        "".join(f"{rank},{url}\n" for rank, url in enumerate(ADDRESSES)),
        "".join(f'{{"n": 1, "url": "{url}", "title": null}}\n' for url in ADDRESSES),
    ],
    ids=["windows", "gzip", "utf-16", "windows-1252", "header", "semicolons", "ranking", "jsonl"],
)
def test_other_forms_give_the_same_report(urls, content):
    assert urls(content) == urls(LIST)


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("HTTP://me@WWW.Example.com.:80/a.b", ("http", "example.com")),
        ("https://a.b.example.co.uk?x", ("https", "example.co.uk")),
        ("me.github.io/page", ("", "me.github.io")),
        ("http://shop.co.ck", ("http", "shop.co.ck")),
        ("http://10.0.0.1:8080/", ("http", "10.0.0.1")),
        ("http://[::1]/", ("http", "[::1]")),
    ],
)
def test_scheme_and_domain(url, expected):
    assert scheme_and_domain(url) == expected


def test_commas_in_a_list_belong_to_the_address(urls):
    assert sizes(urls("https://example.com/1,2,chemotherapy.html\n")[1]) == {"health": 1}


def test_title_and_description_are_read(urls):
    _, report = urls('url,title,description\nhttps://a.example/1,Quran,"Prayer at\nthe mosque"\n')
    assert sizes(report) == {"religion": 1}


def crawl(*, wet=False, packed=False):
    out = io.BytesIO()
    writer = WARCWriter(out, gzip=packed)
    writer.write_record(writer.create_warcinfo_record("crawl", {"software": "test"}))
    pages = [("Chemotherapy", "Cancer treatment for patients"), ("Scores", "Football results")]
    for number, (title, text) in enumerate(pages):
        html = f"<title>{title}</title><nav>{'Church Bible ' * 9}</nav><p>{text}"
        body = (f"{title}\n{text}" if wet else html).encode()
        http = StatusAndHeaders("200 OK", [("Content-Type", "text/html")], "HTTP/1.1")
        record = writer.create_warc_record(
            f"http://example.com/{number}",
            "conversion" if wet else "response",
            io.BytesIO(body),
            len(body),
            http_headers=None if wet else http,
        )
        writer.write_record(record)
    return out.getvalue()


@pytest.mark.parametrize("wet", [False, True])
@pytest.mark.parametrize("packed", [False, True])
def test_crawls(urls, wet, packed):
    status, report = urls(crawl(wet=wet, packed=packed))
    assert (status, sizes(report)) == (0, {"health": 1, "non_sensitive": 1})


@pytest.mark.parametrize("missing", [15, 100, 300])
@pytest.mark.parametrize("packed", [False, True])
def test_a_cut_off_crawl_does_not_pass(urls, packed, missing):
    status, report = urls((crawl(packed=packed) * 20)[:-missing])
    assert (status, report["gaps"][0]["kind"]) == (3, "pages-cut-off")


def test_a_line_without_an_address_is_a_gap(urls):
    status, report = urls(LIST + "see above\n")
    assert (status, report["total"]["pages"]) == (3, 4)
    assert "see above" in report["gaps"][0]["message"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no web address"),
        ("Dear reader\n", "holds no web address"),
        (bytes(40), "is not text"),
        (b"PK\x03\x04", "is a workbook"),
        (gzip.compress(LIST.encode())[:-20], "cut off"),
        ('{"url": "a.org"}\n[1\n', "line 2 is not a JSON object"),
        ("x" * 5_000_000, "a line is over"),
    ],
    ids=range(7),
)
def test_bad_input_names_its_cause(urls, content, cause):
    status, message = urls(content)
    assert status == 2
    assert cause in message


def test_a_row_for_each_page(urls, tmp_path):
    urls("url,title\nhttp://me:secret@a.org/hiv-test,\n=1+1,Shoes\n", "--pages", tmp_path / "o.csv")
    first, second = csv.DictReader((tmp_path / "o.csv").read_text().splitlines())
    assert (first["url"], first["category"]) == ("http://a.org/hiv-test", "health")
    assert "hiv" in first["words"]
    assert second["url"] == "'=1+1"


def test_the_input_is_never_replaced(urls, tmp_path):
    assert urls(LIST, "--pages", tmp_path / "pages.txt")[0] == 2
    assert (tmp_path / "pages.txt").read_text() == LIST


def test_min_probability(urls):
    unsure = "https://example.com/wellness\n"
    assert sizes(urls(unsure)[1]) == {"health": 1}
    assert sizes(urls(unsure, "--min-probability", 0.999)[1]) == {"non_sensitive": 1}


@pytest.mark.parametrize("format", ["terminal", "html"])
def test_addresses_stay_text(urls, format):
    _, text = urls("http://a.org/cancer/<b>\x1b[31mx\n", "--format", format)
    assert "Sensitive: 1 of 1 page." in text
    assert "\x1b" not in text
    assert format == "terminal" or "/<b>" not in text


def test_chunks_merge_to_the_whole_and_can_travel():
    records = [Record(f"{url}/{number}") for url in ADDRESSES for number in range(30)]
    classifier = pickle.loads(pickle.dumps(Classifier()))
    merged = Tally()
    for start in range(0, len(records), 7):
        part, _ = classify_chunk(records[start : start + 7], classifier)
        merged.merge(pickle.loads(pickle.dumps(part)))
    assert merged.report("f") == classify_chunk(records)[0].report("f")


def test_many_domains_take_bounded_memory(monkeypatch):
    monkeypatch.setattr(tally, "KEPT_DOMAINS", 5)
    total = classify_chunk([Record("http://cancer.org/")])[0]
    for start in range(0, 100, 10):
        chunk = [Record(f"http://shop{number}.com/") for number in range(start, start + 10)]
        total.merge(classify_chunk(chunk)[0])
    report = total.report("f")
    assert len(total.by_domain) <= 10
    assert (report.total.pages, report.domains_exact) == (101, False)
    assert report.domains[0].domain == "cancer.org"
