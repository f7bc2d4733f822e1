"""A race as a dot for each strategy's mean score, with its 95% interval, beside par."""

from math import ceil, isfinite, log10

from matplotlib.axes import Axes

from gittins_engine.games.protocol import Side
from gittins_engine.play.simulation.performance import Performance
from gittins_engine.play.simulation.racing import RaceResults
from gittins_engine.plots.style import ACCENT, GREY, ink, new_axes
from gittins_engine.solvers.markov.estimation import Z_95
from gittins_engine.tabular import counted, spelt


def plot_race(race: RaceResults, ax: Axes | None) -> Axes:
    count = len(race.strategies)
    ax = ax or new_axes(6.4, 1.3 + 0.42 * count)
    for row, performance in enumerate(race.strategies.values()):
        _plot_performance(ax, row, performance)
    if isfinite(race.par):
        ax.axvline(race.par, color=ink(), linestyle=(0, (4, 3)), linewidth=1, zorder=1)
        ax.annotate(
            f"par {spelt(race.par)}",
            (race.par, 1),
            (0, 3),
            xycoords=ax.get_xaxis_transform(),
            textcoords="offset points",
            ha="center",
        )
    if not ax.lines:  # With no mean and no par, a scale would be made up.
        ax.set_xticks([])
    ax.set_yticks(range(count), [spelt(name, 30) for name in race.strategies], parse_math=False)
    ax.set_ylim(count - 0.5, -0.7)
    ax.margins(x=0.1)
    better = "lower" if race.side == Side.MIN else "higher"
    ax.set_xlabel(
        f"Mean score of {counted(race.games, 'game')}, with 95% interval\n({better} is better)"
    )
    ax.spines[["left", "right", "top"]].set_visible(False)
    ax.tick_params(axis="y", length=0)
    ax.grid(axis="y", color=GREY, alpha=0.25)
    ax.set_axisbelow(True)
    return ax


def _plot_performance(ax: Axes, row: int, performance: Performance) -> None:
    mean, ground = performance.mean, {"color": ax.get_facecolor(), "pad": 1}
    if mean is None or not isfinite(mean):
        why = "some games ran too long" if mean is None else "it can be trapped"
        place = ax.get_yaxis_transform()
        ax.text(1, row, f"no mean: {why}", transform=place, ha="right", va="center", bbox=ground)
        return
    ax.errorbar(mean, row, xerr=Z_95 * (performance.stderr or 0), fmt="o", color=ACCENT, capsize=3)
    ax.annotate(
        _rounded(mean, performance.stderr),
        (mean, row),
        (0, 7),
        textcoords="offset points",
        ha="center",
        fontsize="small",
        bbox=ground,
    )


def _rounded(mean: float, stderr: float | None) -> str:
    """To four figures, or to as many more as the standard error leaves meaningful."""
    figures = ceil(log10(abs(mean) / stderr)) + 1 if mean and stderr else 6
    return f"{float(f'{mean:.{min(max(figures, 4), 9)}g}'):.9g}"
