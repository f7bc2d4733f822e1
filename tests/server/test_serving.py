import re
import subprocess
import sys

import psutil
import pytest
import requests
from flask import Request

from gittins_playground.address import Address


def gittins(*arguments):
    command = [sys.executable, "-m", "gittins_playground", "--no-browser", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def test_it_listens_on_loopback_alone(server):
    connections = psutil.Process(server.process.pid).net_connections()
    assert [c.laddr.ip for c in connections if c.status == "LISTEN"] == ["127.0.0.1"]


def test_a_busy_port_gets_advice(server):
    done = gittins("--port", str(server.port))
    assert done.returncode == 2
    assert f"Port {server.port} is busy" in done.stderr
    assert "gittins --port" in done.stderr


def test_a_database_that_cannot_be_opened_gets_one_line(tmp_path):
    done = gittins("--port", "0", "--database", f"sqlite:///{tmp_path}/no/such/folder.sqlite")
    assert done.returncode == 2
    assert re.fullmatch(r"Error: Cannot open the database: .*\n", done.stderr)


@pytest.mark.parametrize("path", ["/", "/play/chips", "/play/golf", "/play/coins"])
def test_pages_carry_a_content_security_policy(server, path):
    response = requests.get(server.url + path)
    assert response.ok
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize("path", ["/play/<b>chess", "/match/nothing", "/match/%00", "/nowhere"])
def test_a_missing_page_says_so_and_keeps_text_as_text(server, path):
    response = requests.get(server.url + path)
    assert response.status_code == 404
    assert "Play a board" in response.text
    assert "<b>" not in response.text


def test_the_health_check_answers(server):
    assert requests.get(f"{server.url}/healthz").json() == {"ok": True}


def test_only_its_own_origin_may_connect(server):
    handshake = f"{server.url}/socket.io/?EIO=4&transport=polling"
    assert requests.get(handshake, headers={"Origin": server.url}).ok
    assert requests.get(handshake, headers={"Origin": "http://localhost:1"}).status_code == 400


def test_each_database_has_its_own_secret(server, own_server):
    [token] = requests.get(server.url).cookies.values()
    [name] = requests.get(own_server.url).cookies.keys()
    assert requests.get(own_server.url, cookies={name: token}).cookies[name] != token


def test_links_for_others_use_an_address_that_others_can_reach():
    local = Request.from_values(base_url="http://localhost:8000/")
    assert Address("127.0.0.1", 8000).loopback_only
    assert Address("127.0.0.1", 8000).public_url(local) == "http://localhost:8000/"
    assert Address("192.0.2.7", 8000).public_url(local) == "http://192.0.2.7:8000/"
