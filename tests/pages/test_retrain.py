import csv

import pytest

from policycheck import classify_page
from policycheck.catalog import load_catalog
from policycheck.cli.main import main
from policycheck.pages import Classifier, Record
from policycheck.pages.training.directory import Listing, listings
from policycheck.pages.training.training_set import KeywordMap, build, count_keywords

SITE = Listing(Record("http://a.org/", "A & B", "Prayers"), "Top/Society/Religion_and_Spirituality")


@pytest.mark.parametrize(
    ("path", "labels"),
    [
        ("Top/Health/Conditions_and_Diseases/Cancer", {"health"}),
        ("/en/Society/Gay,_Lesbian,_and_Bisexual", {"sexual_orientation"}),
        ("Regional/Europe/Society_and_Culture/Politics", {"politics"}),
        ("Society/Ethnicity/African/African-American/Religion", {"ethnicity", "religion"}),
        ("Health/Animal/Veterinarians", {"mixed"}),
        ("Society/Law", {"mixed"}),
        ("Regional/Michigan/Gaylord", {"non_sensitive"}),
    ],
)
def test_paths_are_labelled_by_keyword(path, labels):
    assert load_catalog().view(KeywordMap).labels(path) == labels


def test_keywords_are_counted():
    counts = count_keywords([SITE, SITE, SITE._replace(path="Top/Society/A/Law")])
    assert counts == {"society": 3, "religion and spirituality": 2, "law": 1}


def test_each_kind_of_dump_is_read(tmp_path):
    (tmp_path / "rdf-Society-c.tsv").write_text("http://a.org/\tA & B\tPrayers\t7\n")
    (tmp_path / "rdf-Society-s.tsv").write_text(f"7\t{SITE.path}\t1\t\n")
    (tmp_path / "content.rdf.u8").write_text(
        '<?xml version="1.0"?><RDF xmlns:d="http://purl.org/dc/elements/1.0/" '
        'xmlns="http://dmoz.org/rdf/"><Topic><catid>7</catid></Topic>'
        '<ExternalPage about="http://a.org/"><d:Title>A &amp; B</d:Title>'
        f"<d:Description>Prayers</d:Description><topic>{SITE.path}</topic></ExternalPage></RDF>"
    )
    (tmp_path / "t.csv").write_text(
        f"category,url,title,description\n{SITE.path},http://a.org/,A & B,Prayers\n"
    )
    dumps = [tmp_path, tmp_path / "content.rdf.u8", tmp_path / "t.csv"]
    assert list(listings(dumps)) == [SITE] * 3


def test_several_labels_drop_a_url_and_domains_stay_in_one_split():
    twice = [SITE, Listing(Record("https://www.a.org"), "Health")]
    pages = [
        Listing(Record(f"http://{sub}.s{n}.co.uk/"), "Arts") for sub in "ab" for n in range(50)
    ]
    built = build(twice + pages, load_catalog())
    assert (built.several_labels, len(built.examples)) == (1, 100)
    assert len({(one.page.url[9:], one.split) for one in built.examples}) == 50
    assert {one.split for one in built.examples} == {"train", "validation", "test"}


def test_a_retrained_classifier_is_loaded_and_knows_new_words(tmp_path, capsys, urls):
    rows = ["url,title,path"]
    for n in range(60):
        rows += [
            f"http://s{n}.org/zorblat,Quux,Top/Zorbism",
            f"http://s{n}.org/shoes,Boots,Top/Shop",
        ]
    (tmp_path / "dump.csv").write_text("\n".join(rows))
    (tmp_path / "rules/pages").mkdir(parents=True)
    (tmp_path / "rules/pages/keywords.yaml").write_text(
        "- {category: religion, keywords: [zorbism]}"
    )
    model, keywords = tmp_path / "model.npz", tmp_path / "keywords.csv"
    options = ["--rules", tmp_path / "rules", "-o", model, "--keywords", keywords, "--no-config"]
    assert main(["retrain", str(tmp_path / "dump.csv"), *map(str, options)]) == 0
    assert "New classifier on the test split: balanced accuracy 1.000" in capsys.readouterr().out
    assert ["zorbism", "60", "religion"] in csv.reader(keywords.read_text().splitlines())
    assert classify_page(title="Quux").category == "non_sensitive"
    assert Classifier(model).classify(title="Quux").category == "religion"
    assert urls("http://new.org/zorblat", "--model", model)[1]["sensitive"]["pages"] == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [("http://a.org/\n", "holds no listing"), ("url,path\nb.org,Arts\n", "needs both")],
)
def test_an_unusable_dump_names_its_cause(tmp_path, capsys, content, cause):
    (tmp_path / "d.csv").write_text(content)
    assert main(["retrain", str(tmp_path / "d.csv"), "-o", str(tmp_path / "m.npz")]) == 2
    assert cause in capsys.readouterr().err
