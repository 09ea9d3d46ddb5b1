"""Small screens, the keyboard, the Back button and the dark theme, in Chromium."""

from itertools import combinations

import pytest

from policycheck.report import render
from policycheck.report.html.scan import view
from tests.report import samples

PHONE = 390
BOXES = "all => all.map(one => one.getBoundingClientRect().toJSON())"
LEAST_CONTRAST = """() => {
  const light = (colour) => {
    const [r, g, b] = colour.match(/[\\d.]+/g).map((v) => ((v / 255 + .055) / 1.055) ** 2.4);
    return .2126 * r + .7152 * g + .0722 * b + .05;
  };
  const behind = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return colour.startsWith("rgba") ? behind(node.parentElement) : colour;
  };
  const worded = [...document.querySelectorAll("body :not(script, style, svg *)")].filter(
    (node) => [...node.childNodes].some((child) => child.nodeType === 3 && child.data.trim()));
  return Math.min(...worded.map((node) => {
    const pair = [light(getComputedStyle(node).color), light(behind(node))];
    return Math.max(...pair) / Math.min(...pair);
  }));
}"""


@pytest.fixture(scope="module")
def explained():
    return render(samples.explained().policy, "html")


def on_screen(boxes):
    return bool(boxes) and all(box["left"] >= 0 and box["right"] <= PHONE for box in boxes)


def test_a_phone_shows_both_ends_of_the_practice_graph(show, explained):
    page = show(explained, width=PHONE)
    for figure in ("g", "g-location"):
        page.get_by_label("One data type").select_option(figure)
        assert on_screen(page.locator(f"#{figure} :is([data-node], path)").evaluate_all(BOXES))
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE


@pytest.mark.parametrize("sample", [samples.explained, samples.chain, samples.batch])
def test_a_phone_shows_every_column_of_every_table(show, sample):
    page = show(render(sample(), "html"), width=PHONE)
    assert on_screen(page.locator(".card.scroll :is(td, th):visible").evaluate_all(BOXES))
    assert page.locator(".stacked td[data-column]:visible").count()
    page.set_viewport_size({"width": 1280, "height": 800})
    assert page.locator(".stacked thead").first.is_visible()


def test_a_stacked_matrix_names_each_verdicts_recipient(show):
    page = show(render(samples.explained(), "html"), width=PHONE)
    cells = page.locator("#matrix td:visible")
    shown = cells.evaluate_all("all => all.map(one => one.dataset.column)")
    assert len(shown) == page.locator("#matrix td:has(a)").count()
    assert set(shown) == set(page.locator("#matrix thead b").all_text_contents())


def test_no_labels_collide_in_a_chain_of_seven(show):
    page = show(render(samples.chain(), "html"), width=PHONE)
    boxes = page.locator("svg.whole text").evaluate_all(BOXES)
    assert on_screen(boxes)
    assert min(box["height"] for box in boxes) >= 10
    for a, b in combinations(boxes, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert across <= 0 or down <= 1


@pytest.mark.parametrize("link", ["svg a.strong", "#h2 a"])
def test_an_arrow_and_its_row_lead_to_their_finding(show, link):
    page = show(render(samples.chain(), "html"))
    page.locator(link).focus()
    page.keyboard.press("Enter")
    assert "The watch passes location on" in page.locator("article:target").inner_text()


def test_back_restores_the_filter_that_a_link_lifted(show):
    page = show(render(samples.scan(), "html"))
    page.get_by_label("Severity").select_option("weak")
    page.locator("#matrix a", has_text="Denied").click()
    assert page.locator("article:visible").count() == 4
    page.go_back()
    page.locator("#f1").wait_for(state="hidden")
    assert page.get_by_label("Severity").input_value() == "weak"


def test_back_restores_the_overview_of_the_graph(show, explained):
    page = show(explained)
    page.locator("#g a[href='#g-location']").click()
    assert page.locator("#g-location").is_visible()
    page.go_back()
    page.locator("#g").wait_for()


def test_topics_filter_the_sentences(show, explained):
    page = show(explained)
    shown = page.locator("#policy-topics [data-item]:visible")
    everything = shown.count()
    page.get_by_role("button", name="Technology").press("Enter")
    topics = shown.evaluate_all("all => all.map(one => one.dataset.topics)")
    assert 0 < len(topics) < everything
    assert all("technology" in one for one in topics)
    assert page.locator("select[name=topics]").input_value() == "technology"


def test_a_batch_sorts_and_keeps_its_order_and_filter_after_back(show):
    page = show(render(samples.batch(), "html"))
    policies = page.locator("#apps tbody tr:visible td:nth-child(2)")
    page.get_by_role("button", name="Policy").press("Enter")
    assert policies.all_inner_texts() == ["a.md", "b.md", "c.md"]
    page.get_by_role("button", name="Strong").click()
    assert policies.all_inner_texts() == ["c.md", "b.md", "a.md"]
    page.locator("select[name=outcome]").select_option("failed")
    page.goto("about:blank")
    page.go_back()
    page.locator("#apps [aria-sort=descending]").wait_for()
    assert policies.all_inner_texts() == ["c.md", "b.md"]


def test_a_report_of_a_batch_links_to_the_index(show):
    page = show(view(samples.scan(), "../index.html"))
    assert page.get_by_role("link", name="All apps").get_attribute("href") == "../index.html"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_can_be_read_in_both_themes(show, scheme):
    page = show(render(samples.explained(), "html"), color_scheme=scheme)
    assert page.evaluate("getComputedStyle(document.documentElement).colorScheme") == scheme
    assert page.evaluate(LEAST_CONTRAST) >= 4.5
