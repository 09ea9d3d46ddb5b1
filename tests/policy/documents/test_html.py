import pytest

from tests.policy.documents.makers import POLICY, cells, outline, read, texts

MENU = "".join(f'<li><a href="/{n}">Shop {n}</a></li>' for n in range(10))


def test_items_take_their_lead_in_and_outer_item():
    page = (
        "<h2>Data</h2><p>We collect:</p><ul><li>At sign-up<ul><li>name</ul><li>logs</ul><p>Bye now."
    )
    assert outline(page) == [
        ("heading", "Data", None),
        ("paragraph", "We collect:", "Data"),
        ("item", "At sign-up", "We collect:"),
        ("item", "name", "At sign-up"),
        ("item", "logs", "We collect:"),
        ("paragraph", "Bye now.", "Data"),
    ]


def test_what_introduces_a_list_does_not_introduce_the_table_after_it():
    table = "<table><tr><th>Data<th>Shared<tr><td>Email<td>Yes</table>"
    page = f"<h2>Data</h2><p>We promise:</p><ol><li>We keep little.</ol>{table}"
    assert outline(page)[-1] == ("cell", "Yes", "Data")


@pytest.mark.parametrize(
    ("markup", "numbers"),
    [
        ("<ol><li>We ask.<li>We keep.<p>We tell.</ol>", ["1.", "2.", None]),
        ("<ol start=4><li>We ask.<li value=9>We keep.<li>We tell.</ol>", ["4.", "9.", "10."]),
        ("<ol><li>We ask:<ol type=a><li>you<ul><li>now</ul></ol></ol>", ["1.", "a.", None]),
        ("<ol reversed type=I><li>We ask.<li>We keep.</ol>", ["II.", "I."]),
        ("<ol style='list-style: none'><li>We ask.<li>(b) We keep.</ol>", [None, "(b)"]),
        ("<p>2.1 We ask for your name.<p>2.2 We keep it for a year.", ["2.1", "2.2"]),
    ],
)
def test_clauses_keep_the_numbers_that_a_browser_shows(markup, numbers):
    blocks = read(f"<p>{POLICY}</p>{markup}").blocks
    assert [block.number for block in blocks[-len(numbers) :]] == numbers


def test_a_denial_before_a_list_is_not_its_lead_in():
    page = "<h2>What we collect</h2><p>We do not sell your data.</p><ul><li>Location</ul>"
    assert outline(page)[-1] == ("item", "Location", "What we collect")


@pytest.mark.parametrize(
    "title",
    [
        "<p><strong>Things we collect</strong></p>",
        '<p><span style="font-weight: 700">Things we collect</span></p>',
        '<style>.c3{font-weight:700}</style><p><span class="c3">Things we collect</span></p>',
        '<button aria-expanded="false">Things we collect</button>',
        '<button class="accordion">Things we collect</button>',
        '<div class="accordion-title">Things we collect</div>',
        "<b>Things we collect</b><br>",
    ],
)
def test_titles_without_heading_tags(title):
    assert outline(f"{title}<div hidden>{POLICY}</div>") == [
        ("heading", "Things we collect", None),
        ("paragraph", POLICY, "Things we collect"),
    ]


def test_a_bold_sentence_stays_a_paragraph():
    assert outline(f"<p><b>We never collect your location</b></p><p>{POLICY}")[0][0] == "paragraph"


def test_an_accordions_title_ends_with_it():
    page = f"<h1>Privacy</h1><details><summary>Never collected</summary>Photos</details><p>{POLICY}"
    assert outline(page)[-1] == ("paragraph", POLICY, "Privacy")


def test_lines_after_a_colon_are_items():
    assert outline("<p>We collect:<br>your name<br>your age<br><br>It is kept safe.</p>")[1:] == [
        ("item", "your name", "We collect:"),
        ("item", "your age", "We collect:"),
        ("paragraph", "It is kept safe.", None),
    ]


def test_a_list_in_a_cell_keeps_the_cells_headings():
    page = """<p>We share data as follows:</p><table><tr><td><b>Recipient</b><td><b>Data</b>
    <tr><td rowspan=2>AdMob<td>Always:<ul><li>advertising ID</ul><tr><td>location</table>"""
    assert cells(page) == [
        ("AdMob", "Recipient", None),
        ("Always:", "Data", "AdMob"),
        ("advertising ID", "Data", "AdMob"),
        ("AdMob", "Recipient", None),
        ("location", "Data", "AdMob"),
    ]
    parents = {text: parent for _, text, parent in outline(page)}
    assert parents["advertising ID"] == "Always:"
    assert parents["location"] == "We share data as follows:"


def test_ticks_and_stacked_column_headings():
    page = """<table><tr><th rowspan=2>Data<th colspan=2>Shared with<tr><th>Us<th>Others
    <tr><td>A. Location<td>✓<td><img alt="No"></table>"""
    assert cells(page)[1:] == [
        ("✓", "Shared with: Us", "A. Location"),
        ("No", "Shared with: Others", "A. Location"),
    ]
    assert outline(page)[-3][:2] == ("cell", "Location")


def test_a_table_that_only_arranges_the_page_gives_no_cells():
    page = f"<table><tr><td>Home<td><h1>Privacy</h1><p>{POLICY}</table>"
    assert outline(page)[-1] == ("paragraph", POLICY, "Privacy")


@pytest.mark.parametrize(
    "banner",
    [
        '<div id="onetrust-consent-sdk"><p>We share your location with partners.</p></div>',
        '<div class="cookieBar">We share data with partners. <a href="#">Got it</a></div>',
        '<div id="cookie-banner">We share your location with partners.</div>',
        '<div role="dialog"><p>We use cookies to track you.</p><button>Accept all</button></div>',
    ],
)
def test_navigation_and_banners_are_dropped(banner):
    page = f"""<body>{banner}<nav><ul>{MENU}</ul></nav><div><ul>{MENU}</ul></div>
    <article><h1>Privacy policy</h1><p>{POLICY}</p></article>
    <article><p>AdMob receives your advertising ID.</p></article>
    <footer>© Acme. <a href="/terms">Terms</a></footer></body>"""
    assert texts(page) == ["Privacy policy", POLICY, "AdMob receives your advertising ID."]


@pytest.mark.parametrize(
    "wrapper",
    [
        "<footer>{}</footer>",
        "<aside>{}</aside>",
        "<form>{}</form>",
        '<section id="cookie-notice">{}</section>',
        '<div class="has-sidebar">{}</div>',
        "</main></body></html>{}",
    ],
)
def test_a_disclosure_survives_wherever_it_stands(wrapper):
    extra = "<p>Our cookies send your location to AdMob.</p>"
    page = f"<html><body><main>{f'<p>{POLICY}</p>' * 6}{wrapper.format(extra)}"
    assert texts(page)[-1] == "Our cookies send your location to AdMob."


def test_links_to_recipients_stay_and_a_table_of_contents_goes():
    page = f"""<nav>{MENU}</nav><h1>Privacy</h1>
    <ul><li><a href="#a">Data</a><li><a href="#b">Ads</a></ul>
    <p>The app uses third-party services that collect data.</p>
    <ul><li><a href="https://a.example">AdMob</a><li><a href="https://b.example">Unity</a></ul>"""
    assert texts(page)[1:] == [
        "The app uses third-party services that collect data.",
        "AdMob",
        "Unity",
    ]


def test_each_character_has_its_line():
    block = read("<html>\n<!-- a\nb -->\n<p>\nWe collect logs.\n<b>We keep</b> them.</p>").blocks[0]
    assert (block.line, block.place(block.text.index("We keep"))) == (5, (6, None))


def test_text_is_as_a_reader_sees_it():
    page = "<p>We donâ€™t col&shy;lect <del>any </del>your&nbsp;ﬁles<script>x</script>.</p>"
    assert texts(page) == ["We don’t collect your files."]


def test_hundreds_of_unclosed_tags_lose_nothing():
    assert texts("<html>" + "<div><font>" * 600 + POLICY) == [POLICY]


def test_terms_after_a_lead_in_are_its_items():
    assert outline("<p>We do not collect:</p><dl><dt>Photos<dd>of any kind</dl>")[1:] == [
        ("item", "Photos", "We do not collect:"),
        ("item", "of any kind", "Photos"),
    ]


@pytest.mark.parametrize("wrapper", ["<form>{}</form>", '<div class="has-sidebar">{}</div>'])
def test_a_wrapper_around_a_short_policy_is_no_furniture(wrapper):
    page = wrapper.format("<h1>Privacy</h1><p>Everything happens on the phone.</p>")
    assert texts(page) == ["Privacy", "Everything happens on the phone."]
