import mimetypes
import re
import socket
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import requests
from flask import Request

from gittins_engine.errors import InputError
from gittins_playground.web.address import Address
from gittins_playground.web.players import Players
from gittins_playground.web.proxy import as_browsers_write
from gittins_playground.web.site import create_web
from support.forking import forked_command
from support.server import PATIENCE, ForkedPlayground


@pytest.fixture
def gittins(tmp_path):
    """Runs the command to its end."""

    def run(*arguments):
        process = forked_command(["--no-browser", *arguments], log := tmp_path / "log")
        with process.stdout:
            try:
                return SimpleNamespace(returncode=process.wait(60), stderr=log.read_text())
            finally:
                process.kill()

    return run


def test_it_listens_on_loopback_alone(server):
    connections = psutil.Process(server.process.pid).net_connections()
    assert [c.laddr.ip for c in connections if c.status == "LISTEN"] == ["127.0.0.1"]


def test_a_busy_port_gets_advice(server, gittins):
    done = gittins("--port", str(server.port))
    assert done.returncode == 2
    assert f"Port {server.port} is busy" in done.stderr
    assert "gittins --port" in done.stderr


def test_a_database_that_cannot_be_opened_gets_one_line(tmp_path, gittins):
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


def test_media_types_do_not_depend_on_the_machine():
    expected = {
        ".css": "text/css",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain",
        ".woff2": "font/woff2",
    }
    for suffix in expected:
        mimetypes.add_type("application/x-from-the-registry", suffix)
    web = create_web(Players("secret"))
    static = Path(web.static_folder)
    files = {file.suffix: file.relative_to(static).as_posix() for file in static.rglob("*.*")}
    del files[".ts"], files[".io"]  # Declarations for the type checker, and a folder.
    served = {end: web.test_client().get(f"/static/{name}").mimetype for end, name in files.items()}
    assert served == expected


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("HTTPS://Maths.Example.EDU:443/Play", "https://maths.example.edu/Play/"),
        ("http://example.edu:80", "http://example.edu/"),
        ("http://example.edu:443//", "http://example.edu:443/"),
        ("https://Bücher.example/für alle/", "https://xn--bcher-kva.example/f%C3%BCr%20alle/"),
        ("https://[2001:DB8:0::1]:8443/~a%20b", "https://[2001:db8::1]:8443/~a%20b/"),
    ],
)
def test_a_public_url_is_spelled_as_a_browser_spells_it(given, written):
    assert as_browsers_write(given) == written


@pytest.mark.parametrize(
    "given", ["example.edu", "https://", "https://a.edu:x/", "https://[::1", "https://a.edu/?b"]
)
def test_a_public_url_that_cannot_work_is_refused(given):
    with pytest.raises(InputError, match="--public-url"):
        as_browsers_write(given)


def test_browsers_connect_however_the_public_url_was_typed(tmp_path):
    typed = "https://Maths.Example.edu:443/für alle"
    with ForkedPlayground(tmp_path, "--public-url", typed) as server:
        handshake = f"{server.url}/socket.io/?EIO=4&transport=polling"
        assert requests.get(handshake, headers={"Origin": "https://maths.example.edu"}).ok
        page = requests.get(server.url)
        assert '"/für alle/static/' in page.text
        assert "Path=/f%C3%BCr%20alle;" in page.headers["Set-Cookie"]


def test_an_address_that_only_looks_like_the_sockets_is_a_missing_page(local_server):
    response = local_server.app.web.test_client().get(
        environ_overrides={"PATH_INFO": "//socket.io/x"}
    )
    assert response.status_code == 404


def test_what_follows_a_closed_websocket_is_not_read_as_a_request(server):
    """A request stands in for leftover frames, because an answer to it can be recognised."""
    upgrade = (
        "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    request = b"GET /robots.txt HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n\r\n"
    close_frame, received = b"\x88\x80\0\0\0\0", b""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        # Sent together, the request waits in the HTTP server's buffer, unseen by the websocket.
        connection.sendall(upgrade.encode() + request)
        while b"pingInterval" not in received:
            received += connection.recv(4096) or pytest.fail("The websocket did not open.")
        connection.sendall(close_frame)
        with connection.makefile("rb") as rest:
            received += rest.read()
    assert b"Content-Security-Policy" not in received
