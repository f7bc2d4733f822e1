"""The shared charts, in boxes of any size."""

import pytest

DRAW = """async ([kind, factory, data]) => {
  const chart = (await import(`/static/charts/${kind}.js`))[factory]();
  Object.assign(chart.element.style, { width: "4px", height: "4px" });
  document.body.append(chart.element);
  chart.show({ description: "", ...data, format: String });
  await new Promise(requestAnimationFrame);
  const boxes = [...chart.element.querySelectorAll("[width]")];
  return boxes.flatMap((box) => [box.getAttribute("width"), box.getAttribute("height")]);
}"""
LINE = {"label": "mean", "tone": "tone-1", "points": [{"x": 0, "y": 1}, {"x": 1, "y": 2}]}


@pytest.mark.parametrize(
    "chart",
    [
        ["lines", "createLineChart", {"series": [LINE]}],
        ["bars", "createBarChart", {"bars": [{"value": 1}, {"value": 2}]}],
    ],
    ids=lambda chart: chart[0],
)
def test_a_chart_with_no_room_for_its_axes_draws_nothing_of_negative_size(visit, chart):
    sizes = visit("/labs").evaluate(DRAW, chart)
    assert min(map(float, sizes)) >= 0
