"""What a page says of a match, a sum or a prediction follows from the figures beside it."""

import json
import re
from decimal import Decimal
from itertools import count, pairwise

from playwright.sync_api import expect

from gittins_engine.games.catalogue import built_in_board, built_in_boards
from gittins_engine.play.coach import Coach
from gittins_engine.play.match import Match
from support.canvas_text import note_text, written
from support.pages import assert_accessible, make_move, play_to_the_end, table

NARROW = {"viewport": {"width": 320, "height": 640}}

IN_MODULE = """async ([path, name, calls]) => {
    const base = document.querySelector("script[src$='play/main.js']").src;
    const found = (await import(new URL(`../${path}`, base)))[name];
    return calls.map((call) => found(...call));
}"""


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def move(page, key):
    make_move(page, lambda: page.keyboard.press(key))


def start_coins(page, board, **players):
    start(page, {"game": "coins", "board": {"title": "Own coins", **board}, **players})


def start(page, request):
    table(page).wait_for()
    match = page.evaluate(
        """async (request) => {
            const base = document.querySelector("script[src$='play/main.js']").src;
            const { requestUntilAnswered } = await import(new URL("../core/socket.js", base));
            return (await requestUntilAnswered("start", request)).view.match;
        }""",
        request,
    )
    page.goto(f"/play/{request['game']}?match={match}")
    table(page).wait_for()


def test_a_friends_blunder_is_named_and_a_watcher_can_try_the_same_coins(visit):
    page = visit("/play/coins")
    start_coins(page, {"biases": [1, 0.65]}, opponent="friend")
    move(page, "a")
    move(page, "b")  # After heads, MIN could have matched for certain.
    result = page.locator(".result")
    expect(result).to_contain_text("MIN made 1 mistake, costing 35% on average.")
    expect(result).not_to_contain_text("★")
    expect(page.locator(".coach .equation")).to_contain_text("35% MIN")

    watcher = visit(f"/match/{page.url.rpartition('=')[2]}")
    watcher.get_by_role("button", name="Try it yourself").click()
    watcher.wait_for_url("**/play/coins?match=*")
    expect(watcher.get_by_role("heading", name="Own coins")).to_be_visible()
    move(watcher, "a")


def test_a_tiny_mistake_is_neither_zero_nor_wider_than_a_phone(visit):
    page = visit("/play/coins", "phone", **NARROW)
    start_coins(page, {"biases": [0.51, 0.52], "rounds": 6}, opponent="friend")
    play_to_the_end(page, lambda: page.keyboard.press("a"))
    expect(page.locator("ul.mistakes")).to_contain_text("under 0.001%")
    assert not re.search(
        r"\b(cost|costing|cost MAX|cost MIN) 0%|0\.0000|9999999",
        page.locator("#match").inner_text(),
    )
    assert_accessible(page)


def test_golf_counts_strokes_and_marks_practice_on_the_scorecard(visit):
    page = visit("/play/golf")
    standing = page.locator(".standing")
    expect(standing).to_contain_text("no mistake and no help")
    press(page, "Watch Gittins play")
    expect(standing).to_contain_text("Practice: this match earns no star")
    card = page.get_by_role("region", name="Scorecard")
    expect(card).to_contain_text("1 hole of practice")
    expect(card).not_to_contain_text("perfect")
    press(page, "Play again")
    expect(standing).to_contain_text("no mistake and no help")
    play_to_the_end(page, lambda: page.keyboard.press("a"))
    expect(card).not_to_contain_text("practice")

    coach = Coach(built_in_board("golf", "island-green").build())

    def splashes(seed):
        match = Match(coach, str(seed))
        match.play("A")
        return match.score == 2

    page.goto(f"/play/golf?board=island-green&seed={next(filter(splashes, count()))}")
    table(page).wait_for()
    move(page, "a")
    expect(page.locator(".running-score")).to_have_text("2 strokes, with 1 water penalty")


def test_a_released_scorecard_opens_and_adds_up_and_a_retry_stays_off_it(visit):
    holes = list(built_in_boards("golf"))
    result = {"par": 2.334, "mistakes": 0.334, "luck": 1.332, "strokes": 4}
    stored = json.dumps({holes[1]: {"match": "old", "result": result}})
    keep = f"localStorage['round:golf'] ??= {json.dumps(stored)}"
    page = visit("/play/golf", prepare=lambda page: page.add_init_script(keep))
    cells = page.get_by_role("region", name="Scorecard").get_by_role("cell")
    line = ["2.33", "0.33", "+1.34", "4"]
    card = [""] * 4 + line + [""] * 28 + line
    expect(cells).to_have_text(card)

    game = built_in_board("golf", holes[0]).build()
    start(page, {"game": "golf", "position": {"chips": [game.start[0]] * 2}})
    expect(page.locator(".standing")).to_contain_text("did not begin at the start")
    play_to_the_end(page, lambda: page.keyboard.press("a"))
    expect(cells).to_have_text(card)


def test_the_sum_beside_the_board_adds_up_as_shown(visit):
    page = visit("/play/chips")
    split = {"par": 2.334, "mistakes": 0.334, "luck": 1.332}
    text = IN_MODULE.replace("found(...call)", "found(...call).textContent")
    [shown] = page.evaluate(text, ["matches/coach-cards.js", "equation", [[split, "score"]]])
    assert shown == "2.33 par+0.33 mistakes+1.34 luck=4 score"


def test_a_composition_that_starts_at_its_optimum_says_so(visit):
    # A browser with a coarse clock reads the same time twice.
    page = visit("/labs/annealing?part=terms&total=10&terms=10", reduced_motion="no-preference")
    expect(page.locator(".said")).to_contain_text("lowest energy")
    page.evaluate("performance.now = () => 1000")
    press(page, "Run")
    expect(page.locator(".said")).to_contain_text("Stopped at the optimum, after 0 moves.")


def test_a_forecast_cannot_be_changed_once_it_is_settled(visit):
    page = visit("/why/teaser?part=teaser")
    press(page, "The house")
    table(page).wait_for()
    move(page, "q")
    expect(page.locator(".prediction .wrong")).to_have_text("The house")
    page.locator(".prediction .right").dispatch_event("click")
    expect(page.locator(".prediction")).to_contain_text("Not quite. The answer is “Nobody”.")
    assert_accessible(page)


def test_numbers_add_up_and_are_never_rounded_to_certainty(visit):
    page = visit("/play/chips")

    def called(name, *calls):
        return page.evaluate(IN_MODULE, ["core/format.js", name, calls])

    chances = {0: "0%", 1.2e-70: "<0.001%", 4e-5: "0.004%", 1 - 1e-9: ">99.9%", 1: "100%"}
    assert called("percent", *([chance] for chance in chances)) == list(chances.values())
    assert called("dollars", [5.5], ["inf"]) == ["$5.50", "∞"]
    sums = [[[n / 7, n / 13, 9 - n / 7 - n / 13]] for n in range(1, 99)]
    for [exact], shown in zip(sums, called("roundedToAddUp", *sums), strict=True):
        assert sum(Decimal(str(term)) for term in shown["terms"]) == shown["total"] == 9
        assert shown["terms"][:2] == [round(term, 2) for term in exact[:2]]
    assert called("roundedToAddUp", [[1 / 3, 1 / 3, 0]])[0]["terms"][2] == 0


def test_a_wrong_prediction_is_marked_wrong_beside_the_right_one(visit):
    page = visit("/why/projects?c=9,6")
    press(page, "No")
    expect(page.locator(".prediction .wrong")).to_have_text("No")
    expect(page.locator(".prediction .right")).to_have_text("Yes")
    expect(page.get_by_text("It flips")).to_be_visible()
    assert_accessible(page)


def test_the_proof_is_exact_and_its_bars_share_a_baseline(visit):
    page = visit("/why/teaser?part=argument&lines=3&rival=lowest-hitting-time", "phone", **NARROW)
    expect(page.locator(".term-bar b")).to_have_text(["$4", "$4", "$3", "$3"])
    bars = [bar.bounding_box() for bar in page.locator(".term-bar .bar").all()]
    assert len({round(bar["y"] + bar["height"]) for bar in bars}) == 1


def test_a_puzzles_verdict_is_on_a_small_phones_screen(visit):
    page = visit("/puzzles", "phone", **NARROW)
    press(page, "Move chip A")
    verdict = page.locator("#puzzles").get_by_text(re.compile("Right move|That choice cost")).first
    expect(verdict).to_be_in_viewport(ratio=1)


def test_figures_stay_inside_the_coachs_cards_on_a_small_phone(visit):
    page = visit("/play/chips?board=tolls", "phone", **NARROW)
    table(page).wait_for()
    move(page, "b")
    for card in page.locator(".coach-card").all():
        border = card.bounding_box()
        for figure in card.locator("dd").all():
            box = figure.bounding_box()
            assert box["x"] + box["width"] < border["x"] + border["width"] - 2


def test_the_coachs_cards_name_their_figures_in_full_on_a_small_phone(visit):
    page = visit("/play/golf?seed=1", "phone", **NARROW)
    play_to_the_end(page, lambda: page.keyboard.press("a"))
    expect(page.locator(".coach-card dd").nth(2)).to_have_text(re.compile(r"\d\.\d{3}"))
    # A fraction of a pixel is enough to bring an ellipsis, and `scrollWidth` is rounded.
    clipped = """(all) => all.map((name) => {
        const words = new Range();
        words.selectNodeContents(name);
        return words.getBoundingClientRect().width > name.getBoundingClientRect().width + 0.02;
    })"""
    assert page.locator(".coach-card dt").evaluate_all(clipped) == [False] * 6


def test_the_coin_reviews_captions_fit_a_small_phone(visit):
    page = visit("/play/coins?board=four-coins", "phone", prepare=note_text, **NARROW)
    play_to_the_end(page, lambda: page.keyboard.press("a"))
    canvas = page.locator(".lane canvas").first
    canvas.scroll_into_view_if_needed()
    texts = written(canvas)
    assert all(
        text["left"] >= 0 and text["right"] <= canvas.bounding_box()["width"] for text in texts
    )
    captions = [text for text in texts if "%" in text["words"]]
    assert len(captions) == 4
    assert all(a["right"] < b["left"] for a, b in pairwise(captions) if a["y"] == b["y"])


def test_the_chances_on_a_chains_arrows_do_not_cover_each_other_on_a_small_phone(visit):
    def note_thirds(page):
        page.add_init_script("""
            const pen = CanvasRenderingContext2D.prototype, { fillText } = pen;
            window.thirds = [];
            pen.fillText = function (words, x, y) {
                const half = this.measureText(words).width / 2;
                if (words === "0.33") thirds.push({ y, left: x - half, right: x + half });
                fillText.call(this, words, x, y);
            };""")

    page = visit("/labs/markov", "phone", prepare=note_thirds, **NARROW)
    page.wait_for_function("() => thirds.length")
    a, b = sorted(page.evaluate("thirds.slice(-2)"), key=lambda text: text["left"])
    assert a["right"] < b["left"] or abs(a["y"] - b["y"]) > 14


def test_the_grade_of_a_shared_vertex_is_clear_of_its_chips(visit):
    page = visit("/play/chips")
    script = IN_MODULE.replace("found(...call)", "found(call).room({ name: 'v' }, 10)")
    alone, shared = page.evaluate(script, ["games/chips/look.js", "boardLook", [["v"], ["v", "v"]]])
    # A chip's radius is 16 here, and two of them lie about 11 to each side of their vertex.
    assert alone >= 16
    assert shared >= 16 + 11


def test_a_guess_that_ties_with_the_optimal_policy_is_right(visit):
    rows = b"state,action,next,probability,reward\ns,idle,s,1,0\ns,left,s,1,1\ns,right,s,1,1\n"
    page = visit("/labs/policy")
    question = page.locator(".prediction")
    question.wait_for()
    file = {"name": "tie.csv", "mimeType": "text/csv", "buffer": rows}
    page.locator("input[type=file]").set_input_files(file)
    question.get_by_role("button", name="right").click()
    press(page, "Run")
    expect(question.locator(".right")).to_have_text(["left", "right"])
