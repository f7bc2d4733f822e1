import re
import subprocess
import sys
from pathlib import Path

import pytest

from support import daemons
from support.server import Playground

PAGE = Path(__file__).parents[3] / "docs" / "reference" / "protocol.md"
RESULT = r"score \d+\.0 par 3\.0\n"


def documented_bot(address):
    [program] = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    return subprocess.check_output([sys.executable, "-c", program, address], text=True)


def test_the_documented_bot_plays_a_match(server):
    assert re.fullmatch(RESULT, documented_bot(server.url))


@pytest.mark.daemon
def test_the_documented_bot_plays_behind_the_documented_proxy(tmp_path, monkeypatch):
    port = daemons.free_port()
    url = f"https://127.0.0.1:{port}/gittins/"
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "certificate.pem"))
    with (
        Playground(tmp_path, "--public-url", url) as server,
        daemons.nginx(tmp_path, port, [server, server]),
    ):
        assert re.fullmatch(RESULT, documented_bot(url))
