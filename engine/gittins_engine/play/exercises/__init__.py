"""Questions small enough for pencil and paper, on new numbers for each seed."""

from collections.abc import Callable
from functools import partial
from random import Random

from gittins_engine.play.exercises import (
    averages,
    boxes,
    chains,
    chip_prices,
    coin_values,
    fair_prizes,
    golf,
    indices,
    looking_ahead,
    loops,
    policies,
    prizes,
    several_prizes,
    switching,
    treatments,
    tries,
)
from gittins_engine.play.exercises.topic import Deal, Posed, Topic


def _for_marks(
    title: str, game: str | None, deal: Callable[[Random], Deal], pose: Callable[..., Posed]
) -> Topic:
    """A topic with no easier deal."""
    return Topic(title, game, deal, pose, deal)


TOPICS: dict[str, Topic] = {
    "cost-over-chance": Topic(
        "Cost ÷ chance", "chips", averages.deal_cost_over_chance, averages.cost_over_chance
    ),
    "sure-or-chance": Topic(
        "A sure move or a chance", "chips", averages.deal_sure_or_chance, averages.sure_or_chance
    ),
    "two-legs": Topic("Two chances in a row", "chips", averages.deal_two_legs, averages.two_legs),
    "hitting-time": Topic(
        "A hitting time",
        "chips",
        averages.deal_hitting_time,
        averages.hitting_time,
        loops.deal_loop,
    ),
    "switching": Topic(
        "Switching after a miss", "chips", switching.deal_switching, switching.switching
    ),
    "which-first": Topic(
        "Which chip first?", "chips", switching.deal_which_first, switching.which_first
    ),
    "fair-prize": Topic(
        "The fair prize", "chips", fair_prizes.deal_fair_prize, fair_prizes.fair_prize
    ),
    "lowest-grade": Topic(
        "The lowest grade", "chips", fair_prizes.deal_lowest_grade, fair_prizes.lowest_grade
    ),
    "try-cost": Topic(
        "A try’s average cost", "chips", partial(tries.deal_try, "cost"), tries.try_cost
    ),
    "try-chance": Topic(
        "A try’s chance", "chips", partial(tries.deal_try, "chance"), tries.try_chance
    ),
    "grade": Topic(
        "A grade by hand",
        "chips",
        partial(tries.deal_try, "grade"),
        tries.grade,
        tries.deal_grade_for_marks,
    ),
    "which-chip": Topic("Which chip, by hand?", "chips", tries.deal_which_chip, tries.which_chip),
    "least-prize": Topic("The least prize", "chips", prizes.deal_least_prize, prizes.least_prize),
    "which-ball": Topic("Which ball?", "golf", golf.deal_which_ball, golf.which_ball),
    "reservation-price": Topic(
        "A box’s reservation price",
        "boxes",
        boxes.deal_reservation_price,
        boxes.reservation_price,
        several_prizes.deal_several_prizes,
    ),
    "which-box": Topic("Which box?", "boxes", boxes.deal_which_box, boxes.which_box),
    "which-treatment": Topic(
        "Which treatment?", "bernoulli", treatments.deal_which_treatment, treatments.which_treatment
    ),
    "which-project": Topic(
        "Which project?", "projects", looking_ahead.deal_which_project, looking_ahead.which_project
    ),
    "coin-move": Topic(
        "Which coin?", "coins", looking_ahead.deal_coin_move, looking_ahead.coin_move
    ),
    "chip-price": _for_marks(
        "Which chip, and at what price?",
        "chips",
        chip_prices.deal_chip_price,
        chip_prices.chip_price,
    ),
    "coin-value": _for_marks(
        "A coin game’s value", "coins", coin_values.deal_coin_value, coin_values.coin_value
    ),
    "discounted-index": _for_marks(
        "A discounted index", "arms", indices.deal_index, indices.discounted_index
    ),
    "forecast": _for_marks("A forecast", None, chains.deal_forecast, chains.forecast),
    "long-run": _for_marks("The long run", None, chains.deal_long_run, chains.long_run),
    "policy-iteration": _for_marks(
        "A round of policy iteration", None, policies.deal_round, policies.one_round
    ),
}
