"""What the figures share. No meaning rests on hue, so they can be printed in grey."""

import matplotlib as mpl
from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap

ACCENT, GOLD, GREY = "#2a7f9e", "#f0b429", "#8a929b"
SHADES = LinearSegmentedColormap.from_list("grades", ["#fdf6d8", "#9fd4c0", ACCENT, "#1b2f5e"])
"""From light for the lowest grade to dark for the highest."""


def new_axes(width: float, height: float) -> Axes:
    """On a figure of their own, which is so many inches wide and high."""
    return pyplot.subplots(figsize=(width, height), layout="constrained")[1]


def ink() -> str:
    """The colour of text in the user's style, which may be a dark one."""
    return str(mpl.rcParams["text.color"])
