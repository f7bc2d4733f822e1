"""The shipped notebooks run in a real kernel, and what they compute bears out what they say."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

FOLDER = Path(__file__).parents[2] / "notebooks"

# Run as a last cell.
CHECKS = {
    "design-a-trial": """
assert abs(index[3][0, 0] - 13 / 22) < 1e-5
assert abs(successes["equal numbers"] - PATIENTS / 2) < 1e-9
assert successes.is_monotonic_increasing and 0.99 < share < 1
assert (arms["index"] > arms["mean"]).all()
""",
    "jobs-and-boxes": """
assert abs(total_time(ge.grades) - least) < 1e-9 < total_time(ge.hitting_times) - least
assert table["reservation_price"].round(9).tolist() == [8, 30, 5]
assert abs(strategies["exact profit"].iloc[0] - 177 / 20) < 1e-9
""",
    "q-learning": """
assert -1e-9 < regret.min() and regret.tail(10).mean() < regret.iloc[0] / 5
assert gap < 1e-9 and ratio > 10
""",
}


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_runs_and_draws_without_a_warning(path, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.delenv("MPLBACKEND", raising=False)
    notebook = nbformat.read(path, as_version=4)
    assert not any(cell.get("outputs") for cell in notebook.cells), "Clear the outputs."
    strict = "import warnings; warnings.simplefilter('error', UserWarning)"
    first, last = map(nbformat.v4.new_code_cell, (strict, CHECKS[path.stem]))
    notebook.cells = [first, *notebook.cells, last]
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    shown = [
        output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", ())
    ]
    assert {"image/png", "text/html"} <= {kind for data in shown for kind in data}
