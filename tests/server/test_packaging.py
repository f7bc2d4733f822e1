import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import requests
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from support.server import Playground

ROOT = Path(__file__).parents[2]


def test_a_wheel_made_from_the_sdist_serves_the_games_and_the_manual(
    tmp_path, monkeypatch, connect
):
    [sdist] = SdistBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with tarfile.open(sdist) as archive:
        archive.extractall(tmp_path / "source", filter="data")
    [source] = (tmp_path / "source").iterdir()
    [wheel] = WheelBuilder(str(source)).build(directory=str(tmp_path), versions=["standard"])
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
        assert "The scorecard" in requests.get(f"{playground.url}/manual/guides/golf").text
        assert requests.get(f"{playground.url}/manual/sections.json").ok  # It reads every page.
        for picture in (ROOT / "docs" / "pictures").iterdir():
            served = requests.get(f"{playground.url}/manual/pictures/{picture.name}")
            assert served.content == picture.read_bytes()
        bot = connect(playground)
        for game in ("chips", "golf", "coins"):
            assert bot.finish(bot.start(game))["review"]
