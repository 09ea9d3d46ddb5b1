import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policycheck.catalog import load_catalog
from policycheck.catalog.text.documents import DocumentRules
from policycheck.errors import InputError
from policycheck.policy.documents import load_policy
from tests.fuzz.document_tree import check
from tests.policy.documents.makers import POLICY, archive, read, texts

RULES = load_catalog().view(DocumentRules)
NAV = '<nav><a href="/">Home</a></nav>'
FOOTER = '<footer><a href="/privacy">Privacy policy</a></footer>'
GERMAN = "Wir erheben Ihre E-Mail-Adresse und geben sie nicht an Dritte weiter."


@pytest.mark.parametrize(
    "sentence",
    [
        "Trailwick records your GPS coordinates.",
        "Nothing leaves your phone.",
        "No tracking",
        "We at 我的天气预报小助手工具 collect your location.",
        "No data collected",
        "Everything happens offline.",
        "Café Zürich measures pulse, sleep, glucose.",
        "If access is denied, the app works without your position.",
        "Please sign in so that we can save your email address.",
        "Strava gets workouts when something went wrong with syncing.",
    ],
)
@pytest.mark.parametrize(
    "frame",
    [
        "{}",
        "<p>{}</p>",
        "# Privacy\n\n{}",
        "<html><title>Acme</title><body><p>{}</p></body></html>",
        f"<html><title>Privacy</title><script></script>{NAV}<h1>Privacy</h1><p>{{}}</p>{FOOTER}",
    ],
)
def test_one_sentence_is_a_policy(sentence, frame):
    document = read(frame.format(sentence))
    assert (document.blocks[-1].text, document.gaps) == (sentence, ())


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "empty"),
        (" \n\ufeff\n", "empty"),
        ("# Privacy Policy\n", "title but no text"),
        (archive(**{"AndroidManifest.xml": "x"}), "arguments look swapped"),
        (archive(**{"base.apk": "x"}), "arguments look swapped"),
        (archive(notes="x"), "no Word document"),
        (bytes(range(256)) * 8, "is not HTML"),
        ("https://example.org/privacy\n", "pass that URL"),
        ('{"log": {"entries": []}}', "data file"),
        ("404: Not Found", "not found"),
        (
            f"<title>Privacy | Acme</title>{NAV}<h1>Page not found</h1><p>Try the menu.</p>",
            "not found",
        ),
        (f"{NAV}<h1>Oops!</h1><p>We can't find that page.</p>{FOOTER}", "not found"),
        (
            "<title>Just a moment...</title><p>This site processes your IP address.</p>",
            "block page",
        ),
        ("<h1>Acme</h1><form>Email <input> Password <input type=password></form>", "login page"),
        (
            "<title>Sign in</title><h1>Sign in</h1><form><input type=password></form>"
            "<p>By continuing you agree that we use your data as our privacy policy says.</p>",
            "login page",
        ),
        ("<title>Privacy Policy</title><div id=root></div><script src=a.js></script>", "--render"),
        (
            "<title>Privacy</title><noscript>You need to enable JavaScript to run this app."
            "</noscript><script></script>",
            "--render",
        ),
        ("<h1>Privacy Policy</h1><p>Loading…</p><script></script>", "--render"),
        ('<html><iframe src="https://example.org/p"></iframe></html>', "example.org/p"),
        (
            f"<title>Acme scales</title>{NAV}<h1>Know your body</h1><p>Track your weight and "
            f"share your data with friends.</p><h2>Privacy first</h2><p>Buy one today.</p>{FOOTER}",
            "not a privacy policy",
        ),
        (
            "<html><title>Acme</title><h1>Welcome to Acme</h1><p>We make the best scales.</p>"
            '<p><a href="/shop">Shop now</a> | <a href="/privacy">Privacy Policy</a></p></html>',
            "not a privacy policy",
        ),
        (
            "# Acme\n\n" + "Run the build, then copy the result to the server.\n\n" * 20,
            "not a privacy",
        ),
        ("<html>" + "<div>" * 3000 + POLICY, "nests deeper"),
        (f"# A\n{'>' * 500} {POLICY}", "nest deeper"),
        (f"{POLICY}\n" * 250_000, "limit"),
        (archive(**{"word/document.xml": bytes(201 * 2**20)}), "expands"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_what_is_no_policy_is_refused_with_its_cause(source, cause):
    with pytest.raises(InputError, match=rf"^policy: [^\n]*{cause}[^\n]*$"):
        read(source)


@pytest.mark.parametrize("refusal", RULES.refusals, ids=lambda refusal: refusal.id)
def test_refusals_match_their_examples(refusal):
    assert [RULES.refusal(example) for example in refusal.examples] == [refusal] * len(
        refusal.examples
    )


@pytest.mark.parametrize(
    "source",
    [
        GERMAN,
        "Nous ne collectons aucune donnée.",
        "No recopilamos datos personales.",
        "我们通过 Google Analytics 收集您的位置信息。",
        "Мы собираем ваши данные.",
        "Tunakusanya taarifa zako binafsi unapotumia programu yetu kwa madhumuni ya kuboresha "
        "zetu na hatutashiriki taarifa hizo na mtu yeyote bila idhini yako kwanza kabisa.",
        f"{GERMAN}\n\n" * 30 + "We use cookies to make this site work for you.",
    ],
    ids=range(7),
)
def test_another_language_is_a_gap_with_no_blocks(source):
    document = read(source)
    assert (document.blocks, [gap.kind for gap in document.gaps]) == ((), ["policy-language"])


@pytest.mark.parametrize(
    "source",
    [
        f"# Datenschutz\n\n{GERMAN}\n\n# Privacy\n\n{POLICY}\n\n- AdMob",
        f"# Privacy\n\n{POLICY}\n\n- AdMob\n\n# Datenschutz\n\n{GERMAN}",
        f"# Privacy\n\n我们收集您的电子邮件地址。{POLICY}\n\n- AdMob",
    ],
)
def test_a_bilingual_page_gives_its_english_part(source):
    assert (texts(source), read(source).gaps) == (["Privacy", POLICY, "AdMob"], ())


def test_several_documents_are_one_policy(tmp_path):
    table = "# {}\n\n| Data | Why |\n|---|---|\n| Email | Login |\n"
    (tmp_path / "a").write_text(table.format("Privacy"))
    document = load_policy([tmp_path / "a", "-"], stdin=table.format("Cookies").encode())
    last = document.blocks[-1]
    assert (document.blocks[last.parent].text, last.source, last.table) == ("Cookies", 1, 1)
    assert [source.location for source in document.sources] == [str(tmp_path / "a"), "-"]


def test_a_missing_file_that_looks_like_an_address():
    with pytest.raises(InputError, match="start a URL with https://"):
        load_policy(["www.example.org/privacy"])


PIECES = st.sampled_from(
    [
        "<p>",
        "</p>",
        "<ul>",
        "<li>",
        "</ul>",
        "<table>",
        "<tr>",
        "<td>",
        "<th colspan=3>",
        "<td rowspan=2>",
        "</table>",
        "<h1>",
        "<b>",
        "<br>",
        "<nav>",
        "<main>",
        "<pre>",
        "<details>",
        "<summary>",
        "<a href=#>",
        "</a>",
        "<button>",
        "<div class=cookie>",
        "# ",
        "- ",
        "1. ",
        "(a) ",
        "• ",
        "\n",
        "\n\n",
        "\t",
        "  ",
        ":",
        "**",
        "We collect your data.",
        "Privacy",
        "OK",
        "Wir und die",
        "我们收集",
    ]
)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(PIECES, max_size=40).map(lambda parts: "".join(parts).encode()) | st.binary())
def test_any_input_gives_a_sound_tree_or_an_input_error(data):
    check(data)


@pytest.mark.parametrize(
    "footer", ["We use cookies to improve your experience.", "We never sell your data, ever."]
)
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('<div id="root"></div>', "--render"),
        ("<h1>404</h1><p>Nothing here.</p>", "not found"),
        ("<p>We could not find the page.</p><p>Try the search box above instead.</p>", "not found"),
        ("<p>Enter your password to continue.</p><input type=password>", "login page"),
    ],
)
def test_a_sites_title_and_footer_do_not_make_a_policy(content, cause, footer):
    page = f"<html><title>Privacy Policy</title><script></script>{NAV}{content}"
    with pytest.raises(InputError, match=cause):
        read(f"{page}<footer><p>© Acme</p><p>{footer}</p></footer>")


@pytest.mark.parametrize(
    "quotation",
    [
        "You must be signed in to access the data that you have saved.",
        "Our systems follow each visit from one page to the next, and set you a small puzzle now "
        "and then to verify that you are not a bot.",
        "Last updated: 3 May 2024",
        "privacy@acme.example",
        "This policy may change, and the date at the top shows when it last did. " * 9,
    ],
    ids=range(5),
)
def test_a_quotation_from_a_policy_is_a_policy(quotation):
    assert texts(quotation) == [quotation.strip()]


def test_a_wall_saved_as_text_is_still_refused():
    with pytest.raises(InputError, match="login page"):
        read("You must be signed in to view this page.")


def test_an_accordion_alone_is_html():
    document = read("<details><summary>Do you share my name?</summary>Never.</details>")
    assert [block.text for block in document.blocks] == ["Do you share my name?", "Never."]
