import subprocess
import sys
import zipfile
from pathlib import Path

import requests
from hatchling.builders.wheel import WheelBuilder

from support.server import Playground

ROOT = Path(__file__).parents[2]


def test_the_wheel_serves_the_games_away_from_the_checkout(tmp_path, monkeypatch, connect):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    monkeypatch.chdir(tmp_path)
    where = "import gittins_playground as p, gittins_engine as e; print(p.__file__, e.__file__)"
    assert (
        subprocess.check_output([sys.executable, "-c", where], text=True).count(str(tmp_path)) == 2
    )

    with Playground(tmp_path) as playground:
        for path in ("/", "/static/play/main.js", "/static/vendor/socket.io/LICENSE"):
            assert requests.get(playground.url + path).ok
        bot = connect(playground)
        for game in ("chips", "golf", "coins"):
            assert bot.finish(bot.start(game))["review"]
