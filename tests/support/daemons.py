"""PostgreSQL, Redis and nginx, each started on loopback for a test that needs it."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from support.server import PATIENCE

MANUAL = Path(__file__).parents[2] / "docs" / "guides" / "hosting.md"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def program(name):
    """Where `name` is. Without it the test is skipped, except in CI, which installs them all."""
    debian = map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], "/usr/sbin", *debian]))
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(ready):
    """For what gives no signal of its own, such as a daemon that is starting."""
    deadline = time.monotonic() + PATIENCE
    while not ready():
        assert time.monotonic() < deadline, "It never became ready."
        time.sleep(0.02)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Daemon:
    def __init__(self, command, port, ready=None, **options):
        self.command, self.port, self.options = command, port, options
        self.ready = ready or (lambda: is_listening(port))
        self.start()

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(self.command, **quiet, **self.options)
        wait_until(lambda: self.process.poll() is not None or self.ready())
        assert self.process.poll() is None, f"{self.command} stopped at once."

    def stop(self):
        self.process.send_signal(2)  # All three stop at once on SIGINT, with their children.
        self.process.wait()

    @contextmanager
    def suspended(self, itself=True):
        """Its connections stay open, and nothing answers on them."""
        parent = psutil.Process(self.process.pid)
        parent.suspend()  # First, so that it starts no more children.
        children = parent.children(recursive=True)
        try:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.suspend()
            if not itself:
                parent.resume()
            yield
        finally:
            for process in (*children, parent):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def redis():
    port = free_port()
    options = ["--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    daemon = Daemon([program("redis-server"), *options], port)
    daemon.url = f"redis://127.0.0.1:{port}"
    return daemon


@contextmanager
def postgresql():
    initdb = Path(program("initdb")).resolve()
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        if user:
            shutil.chown(folder, user)
        options = {"user": user, "cwd": folder}
        create = [initdb, "-D", "data", "-U", "gittins", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run([*create, "--no-locale"], check=True, capture_output=True, **options)
        address = ["-h", "127.0.0.1", "-p", str(port)]
        serve = [initdb.with_name("postgres"), "-D", "data", "-k", folder, *address]
        ask = [initdb.with_name("pg_isready"), "--quiet", *address]
        with Daemon(serve, port, lambda: subprocess.call(ask) == 0, **options) as daemon:
            daemon.url = f"postgresql://gittins@127.0.0.1:{port}/postgres"
            yield daemon


def nginx(folder, port, processes):
    """The block in docs/guides/hosting.md, with its certificate in `folder`."""
    [site] = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    for documented, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        ":8001;": f":{processes[0].port};",
        ":8002;": f":{processes[1].port};",
        "/etc/ssl/gittins": str(folder),
    }.items():
        assert documented in site
        site = site.replace(documented, ours)
    certify = (
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out certificate.pem"
        " -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(
        [program("openssl"), *certify.split()], cwd=folder, check=True, capture_output=True
    )
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in TEMPORARY)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log off; {paths}\n{site}}}"
    )
    options = ["-c", folder / "nginx.conf", "-e", folder / "nginx.log"]
    return Daemon([program("nginx"), *options], port)
