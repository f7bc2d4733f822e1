import re
from dataclasses import replace

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from gittins_engine.play.exercises import TOPICS
from gittins_playground.cli import main
from gittins_playground.worksheets.order import KINDS
from support.pages import assert_accessible

LOOPING = TOPICS["cost-over-chance"]
MARGINS = dict.fromkeys(["top", "right", "bottom", "left"], "0.5in")
NOTE_PRINTS = """window.prints = [];
window.print = () => prints.push(document.querySelector("#paper").innerText);"""

# Measured on what the browser drew, with the labels in their real type.
FAULTS_IN_PICTURES = """(pictures) => pictures.flatMap((svg, index) => {
  const all = (selector) => [...svg.querySelectorAll(selector)];
  const along = (shape) => Array.from({ length: 81 }, (_, i) =>
    shape.getPointAtLength((shape.getTotalLength() * i) / 80));
  const corners = ({ x, y, width, height }) =>
    [x, x + width].flatMap((x) => [y, y + height].map((y) => ({ x, y })));
  const holds = (box, { x, y }) =>
    x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
  const inside = (disc, { x, y }, slack = 0) =>
    Math.hypot(x - disc.cx.baseVal.value, y - disc.cy.baseVal.value) < disc.r.baseVal.value + slack;
  const outlines = all("path, polygon, circle").flatMap(along);
  const arrows = all(".arrow").map(along);
  const boxes = all(".chance").map((label) => label.getBBox());
  const faults = [];
  boxes.forEach((box, own) => {
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const gaps = arrows.map((arrow) => Math.min(...arrow.map((p) => Math.hypot(p.x - x, p.y - y))));
    if (gaps[own] > Math.min(...gaps)) faults.push("a label is nearer to another arrow");
    if (outlines.some((point) => holds(box, point))) faults.push("a line crosses a label");
    if (all("circle").some((disc) => inside(disc, { x, y }))) faults.push("a label is on a spot");
    if (boxes.some((other) => other !== box && corners(other).some((point) => holds(box, point))))
      faults.push("labels overlap");
  });
  if (all("circle").some((disc) => arrows.flat().some((point) => inside(disc, point, -1))))
    faults.push("an arrow crosses a spot or a chip");
  for (const box of all(".cost, .name").map((label) => label.getBBox()))
    if (!all(".spot").some((spot) => corners(box).every((point) => inside(spot, point, 2))))
      faults.push("a spot's text runs over");
  if (![...outlines, ...boxes.flatMap(corners)].every((point) => holds(svg.viewBox.baseVal, point)))
    faults.push("something is cut off");
  return faults.map((fault) => `Question ${index + 1}: ${fault}`);
})"""


def written(*options):
    return CliRunner().invoke(main, ["worksheet", "--seed", "1", *options]).stdout


def opened(visit, **options):
    page = visit(
        "/teach/worksheets", prepare=lambda page: page.add_init_script(NOTE_PRINTS), **options
    )
    expect(page.locator(".sheet")).to_have_count(4)
    return page


def printed(page, button):
    page.get_by_role("button", name=button).click()
    return page.wait_for_function("() => prints.pop()").json_value()


@pytest.mark.parametrize(
    "topic",
    [
        *(kind for kind in KINDS.values() if kind.game == "chips"),
        replace(LOOPING, deal_for_marks=LOOPING.deal),
    ],
    ids=lambda topic: topic.title,
)
def test_nothing_in_a_picture_overlaps(page, topic, monkeypatch):
    monkeypatch.setitem(KINDS, "drawn", topic)
    page.set_content(written("--kind", "drawn:3", "--versions", "20"))
    assert page.locator("svg").count() == 60
    assert page.locator("svg").evaluate_all(FAULTS_IN_PICTURES) == []


@pytest.mark.parametrize("size", ["A4", "Letter"])
def test_each_version_starts_a_page_and_two_questions_fit_on_it(page, size):
    def pages(count):
        page.set_content(written("--kind", "grade", "--count", count, "--versions", "3"))
        return len(re.findall(rb"/Type /Page\b", page.pdf(format=size, margin=MARGINS)))

    assert [pages(count) for count in "123"] == [3, 3, 6]


def test_the_sheets_print_whole_with_nothing_that_leads_to_the_key(visit):
    page = opened(visit, color_scheme="dark")
    assert_accessible(page)
    page.get_by_label("Title").fill("<b>Quiz</b>")
    page.get_by_label("Versions").fill("25")
    expect(page.locator("#partial")).to_contain_text("20 of the 25 versions")
    seed = page.get_by_label("Seed").input_value()
    key = printed(page, "Print the key")
    sheets = printed(page, "Print the sheets")
    assert sheets.count("<b>Quiz</b>") == key.count("Key to version") == 25
    assert seed in key
    page.emulate_media(media="print")
    assert page.locator("body").inner_text().split() == sheets.split()
    assert seed not in sheets + page.url + page.title()
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    expect(page.locator(".question p").first).to_have_css("color", "rgb(0, 0, 0)")


def test_choices_survive_a_reload_and_back(visit):
    page = opened(visit)
    page.get_by_label(KINDS["forecast"].title).fill("2")
    expect(page.locator(".question")).to_have_count(16)
    paper = page.locator("#paper").text_content()
    page.reload()
    expect(page.locator("#paper")).to_have_text(paper)
    page.goto("/teach")
    page.go_back()
    expect(page.locator("#paper")).to_have_text(paper)


def test_a_printed_paper_can_be_found_again_after_new_numbers(visit):
    page = opened(visit)
    sheets = printed(page, "Print the sheets")
    [code] = set(re.findall(r"Set \w{4}", sheets))
    page.get_by_label(KINDS["forecast"].title).fill("1")
    expect(page.locator("#reused")).to_contain_text(f"{code} was printed with this seed")
    page.get_by_role("button", name="New numbers").click()
    expect(page.locator("#reused")).to_be_empty()
    page.get_by_text("Printed from this browser").click()
    page.get_by_role("button", name=code).click()
    expect(page.locator("#paper")).to_have_text(sheets, use_inner_text=True)


def test_a_refusal_or_an_outage_is_told_and_leaves_no_old_paper(visit):
    page = opened(visit, outages=True)
    page.get_by_label("Versions").fill("501")
    expect(page.locator("#problem")).to_contain_text("must be at most 500, not 501")
    expect(page.locator("#paper")).to_be_empty()
    page.context.set_offline(True)
    page.get_by_label("Versions").fill("2")
    expect(page.locator("#problem")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    expect(page.locator(".sheet")).to_have_count(2)
