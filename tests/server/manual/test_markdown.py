import re

import pytest

from gittins_playground.manual.markdown import render


@pytest.mark.parametrize(
    ("heading", "anchor"),
    [
        ("4. Teaser, grand teaser, rich uncle", "4-teaser-grand-teaser-rich-uncle"),
        ('Asking "what if?"', "asking-what-if"),
        ("Campus Wi-Fi", "campus-wi-fi"),
        ("`solve_mdp` and *its* [options](x.md)", "solve_mdp-and-its-options"),
        ("Pandora’s café & bar", "pandoras-café--bar"),
    ],
)
def test_a_heading_has_the_anchor_that_github_gives_it(heading, anchor):
    assert f'<h2 id="{anchor}">' in render(f"## {heading}").html


def test_repeated_headings_are_numbered_as_on_github():
    sections = render("# Keys\n## Keys\n## Keys 1\n## Keys").sections
    assert [each.anchor for each in sections] == ["keys", "keys-1", "keys-1-1", "keys-2"]


@pytest.mark.parametrize("text", ["Pay $1 to win $4.", "$3/$4, or $$5 and 6$", "$x$"])
def test_dollar_amounts_are_not_formulas(text):
    page = render(text)
    assert (page.html, page.has_formulas) == (f"<p>{text}</p>\n", False)


def test_a_formula_keeps_its_tex_between_dollar_amounts():
    assert render(r"$1 if $`a_*b_* < \{c\}`$, or $2").html == (
        r'<p>$1 if <span class="formula">\(a_*b_* &lt; \{c\}\)</span>, or $2</p>' + "\n"
    )


def test_a_fenced_formula_is_displayed():
    page = render("```math\nx < 1\n```")
    assert page.has_formulas
    assert "\\[x &lt; 1\n\\]" in page.html


def test_the_marks_of_a_formula_stay_as_they_are_in_code():
    assert render(r"``$`x`$`` and `\(`").html == (
        "<p><code>$`x`$</code> and <code>\\(</code></p>\n"
    )


@pytest.mark.parametrize("form", ["{}", "```html\n{}\n```", "```unheard-of\n{}\n```", "    {}"])
def test_html_stays_text(form):
    html = render(form.format("<iframe>")).html
    assert "&lt;iframe&gt;" in re.sub(r"<[^>]*>", "", html)


def test_only_links_to_our_own_pages_lose_their_suffix():
    html = render("[a](../x.md#y) [b](https://example.edu/x.md) [c](#z)").html
    assert re.findall('href="(.*?)"', html) == ["../x#y", "https://example.edu/x.md", "#z"]


def test_a_column_is_aligned_without_a_style_attribute():
    html = render("| a |\n|--:|\n| 1 |").html
    assert '<td class="align-right">' in html
    assert "style" not in html


def test_a_section_holds_the_plain_words_up_to_the_next_heading():
    page = render("# A\n\nOne **bold**\n[link](x.md).\n\n![alt](y.svg)\n\n## B\n\n- `two`\n- three")
    assert [each.text for each in page.sections] == ["One bold link.", "two three"]
