"""Taking the course as a bot."""

from fractions import Fraction

from gittins_engine.play.exercises.topic import NumberExercise
from gittins_playground.course.records import Records
from gittins_playground.course.sitting import Sitting


class Learner:
    def __init__(self, bot, lesson):
        self.bot, self.lesson = bot, lesson

    def ask(self, event, **data):
        return self.bot.ask(f"course:{event}", lesson=self.lesson, **data)["view"]

    def answer(self, view, value, round=0):
        step = view["step"]
        return self.ask("answer", step=view["place"], run=step["run"], round=round, value=value)

    def again(self, view):
        return self.ask("again", step=view["place"], run=view["step"]["run"])


def cost_over_chance(step):
    """Of each chip, read off the picture as a learner would."""
    scene, chips = step["board"]["scene"], step["questions"][0]["position"]["chips"]
    [star] = [each["name"] for each in scene["vertices"] if each.get("target")]
    cost = {each["name"]: Fraction(each.get("cost", 1)) for each in scene["vertices"]}
    chance = {e["from"]: Fraction(e["probability"]) for e in scene["edges"] if e["to"] == star}
    return {letter: cost[at] / chance[at] for letter, at in zip("ABC", chips, strict=False)}


def right_answer(server, learner, view):
    """As the engine has it. Its topics have tests of their own."""
    app = server.app
    record = Records(app.database).of(app.players.identify(learner.bot.token), learner.lesson)
    sitting = Sitting(app, learner.lesson, record, view["place"])
    posed = sitting.step.questions(sitting.state)[0].posed()
    if isinstance(posed, NumberExercise):
        return float(posed.answer)
    return next(each for each in view["step"]["questions"][0]["chances"] if each not in posed.slips)
