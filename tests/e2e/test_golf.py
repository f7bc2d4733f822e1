import math
import re
from itertools import count

import pytest
from playwright.sync_api import expect

from gittins_engine.games.catalogue import built_in_board, built_in_boards
from gittins_engine.play.coach import Coach
from gittins_engine.play.match import Match
from support.pages import assert_accessible, make_move, play_to_the_end, table


def hit(page, ball):
    return page.get_by_role("button", name=f"Hit ball {ball}")


def card_row(page, name):
    """Par, mistakes, luck and strokes."""
    header = page.get_by_role("rowheader", name=name, exact=True)
    rows = page.get_by_role("region", name="Scorecard").get_by_role("row")
    return rows.filter(has=header).get_by_role("cell")


def figures(cells):
    return [float(text.replace("−", "-")) for text in cells.all_inner_texts()]


def picture(page):
    return page.evaluate(
        """async () => {
            await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
            return document.querySelector(".board canvas").toDataURL();
        }"""
    )


@pytest.mark.parametrize(("screen", "theme"), [("desktop", "light"), ("phone", "dark")])
def test_a_hole_is_played_to_its_end(visit, screen, theme):
    page = visit("/play/golf?board=over-the-pond&seed=1", screen, color_scheme=theme)
    expect(hit(page, "A")).to_contain_text("sand, 24 yd")
    expect(hit(page, "B")).to_contain_text("rough, 112 yd")
    assert_accessible(page)
    press = hit(page, "A").tap if screen == "phone" else hit(page, "A").click
    make_move(page, press)
    expect(page.get_by_role("region", name="Coach", exact=True)).to_contain_text("That choice cost")
    play_to_the_end(page, lambda: page.keyboard.press("b"))
    expect(table(page)).to_contain_text("Holed in")
    assert_accessible(page)


def test_the_scorecard_adds_up_survives_a_reload_and_counts_first_finishes_only(visit):
    page = visit("/play/golf")
    for hole in ("1", "2"):
        expect(page.get_by_role("link", name=f"{hole} of 9")).to_be_visible()
        play_to_the_end(page, lambda: page.keyboard.press("a"))
        par, mistakes, luck, strokes = figures(card_row(page, hole))
        assert par + mistakes + luck == pytest.approx(strokes, abs=0.02)
        expect(table(page)).to_contain_text(f"Holed in {strokes:.0f} stroke")
        page.keyboard.press("]" if hole == "1" else "n")
    expect(hit(page, "B")).to_be_visible()
    first, second, total = (figures(card_row(page, name)) for name in ("1", "2", "Total"))
    assert total == pytest.approx([a + b for a, b in zip(first, second, strict=True)], abs=0.02)
    expect(page.locator(".match-side")).to_contain_text(f"2 of 9 holes: {total[-1]:.0f} strokes.")

    play_to_the_end(page, lambda: page.keyboard.press("b"))
    finished = page.url
    page.reload()
    expect(card_row(page, "Total").last).to_have_text(f"{total[-1]:.0f}")
    assert figures(card_row(page, "Total")) == total

    page.get_by_role("button", name="New round").click()
    expect(page.get_by_role("link", name="1 of 9")).to_be_visible()
    page.goto(finished)
    expect(table(page)).to_contain_text("Holed in")
    expect(card_row(page, "Total")).to_have_text([""] * 4)
    page.get_by_role("button", name="Bring back the last round").click()
    assert figures(card_row(page, "Total")) == total


def test_the_drawn_outlines_give_every_lie_the_terrain_it_is_solved_with(visit):
    scenes = [board.build().scene() for board in built_in_boards("golf").values()]
    drawn = visit("/play/golf").evaluate(
        """async (scenes) => {
            const base = document.querySelector("script[src$='play/main.js']").src;
            const { HoleLayout } = await import(new URL("../games/golf/layout.js", base));
            return scenes
                .map((scene) => new HoleLayout(scene))
                .map((hole) => hole.lies.map((lie) => hole.terrainAt(lie)));
        }""",
        scenes,
    )
    assert drawn == [[lie[2] for lie in scene["lies"]] for scene in scenes]


def test_focusing_a_ball_shows_its_cloud_and_its_odds(visit):
    page = visit("/play/golf?board=glass-green")
    hit(page, "B").wait_for()
    plain = picture(page)
    hit(page, "B").focus()
    hole = built_in_board("golf", "glass-green")
    feet = 3 * math.dist(hole.balls[1], hole.course.cup)
    expect(page.locator(".odds")).to_contain_text(f"cup {1 / (1 + (feet / 8) ** 2):.0%}")
    assert picture(page) != plain


def test_each_map_has_a_legend_and_goes_away_again(visit):
    page = visit("/play/golf?board=dogleg")
    hit(page, "A").wait_for()
    pictures = []
    for control, legend in [("Grades", "grade"), ("Hitting times", "hitting time")]:
        page.get_by_role("button", name=control).click()
        expect(page.locator(".golf-caption .legend")).to_contain_text(legend)
        pictures.append(picture(page))
    assert_accessible(page)
    page.get_by_role("button", name="Hitting times").click()
    expect(page.locator(".golf-caption .legend")).to_be_hidden()
    assert len({*pictures, picture(page)}) == 3


def test_a_ball_can_be_hit_on_the_canvas(visit):
    # The close-up is centred on the cup, and ball B lies two yards from it.
    page = visit("/play/golf?board=glass-green")
    hit(page, "B").wait_for()
    picture(page)
    canvas = page.locator(".board canvas")
    box = canvas.bounding_box()
    beside_the_cup = {"x": box["width"] / 2 + 25, "y": box["height"] / 2}
    make_move(page, lambda: canvas.click(position=beside_the_cup))
    expect(page.get_by_role("region", name="Coach", exact=True)).to_contain_text("Right move")


def test_a_splash_is_announced(visit):
    coach = Coach(built_in_board("golf", "island-green").build())

    def splashes(seed):
        match = Match(coach, str(seed))
        match.play("A")
        return match.score == 2

    seed = next(filter(splashes, count()))
    page = visit(f"/play/golf?board=island-green&seed={seed}", reduced_motion="no-preference")
    make_move(page, hit(page, "A").click)
    expect(page.get_by_text(re.compile("Ball A found the water"))).to_be_attached()


def test_a_hole_that_ends_as_the_network_drops_gets_its_review_when_it_returns(visit):
    coach = Coach(built_in_board("golf", "second-chance").build())

    def holes_in_two(seed):
        match = Match(coach, str(seed))
        match.play("A")
        match.play("A")
        return match.over

    path = f"/play/golf?board=second-chance&seed={next(filter(holes_in_two, count()))}"
    page = visit(path, outages=True, reduced_motion="no-preference")
    make_move(page, hit(page, "A").click)
    # The ball stays in the air until the test lands it.
    page.evaluate("""() => {
        const wait = window.setTimeout;
        window.setTimeout = (act, ...rest) =>
            `${act}`.includes("#land") ? (window.land = act, 0) : wait(act, ...rest);
    }""")
    hit(page, "A").click()
    page.wait_for_function("() => window.land")
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_contain_text("Offline")
    page.evaluate("land()")
    expect(page.locator(".result")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_role("heading", name="Review")).to_be_visible(timeout=10_000)
