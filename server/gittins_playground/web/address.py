"""Where the playground can be reached: on the machine that serves it, and from a phone."""

import socket
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil
from flask import Request

EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
VIRTUAL_INTERFACES = ("br-", "bridge", "docker", "tun", "utun", "vbox", "veth", "virbr", "vmnet")


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    proxy_url: str | None = None
    """The address of the reverse proxy in front, if there is one."""

    @property
    def loopback_only(self) -> bool:
        """Whether no other device can reach the playground."""
        return not self.network_urls()

    def local_url(self) -> str:
        return self._url(EVERY_INTERFACE.get(self.host, self.host))

    def network_urls(self) -> list[str]:
        """The addresses for other devices, likeliest first."""
        if self.proxy_url:
            return [self.proxy_url.rstrip("/") + "/"]
        hosts = _own_addresses() if self.host in EVERY_INTERFACE else [self.host]
        return [self._url(host) for host in hosts if not _is_loopback(host)]

    def public_url(self, request: Request) -> str:
        """The address to put in a link for others. One used from afar is known to work."""
        if self.proxy_url or _is_loopback(urlsplit(request.url_root).hostname or ""):
            return next(iter(self.network_urls()), request.url_root)
        return request.url_root

    def public_link(self, request: Request, path: str) -> str:
        """One of our own paths as a link that works from other devices."""
        return self.public_url(request) + path.removeprefix(f"{request.script_root}/")

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}/" if ":" in host else f"http://{host}:{self.port}/"


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _own_addresses() -> list[str]:
    """This machine's IPv4 addresses, with those of containers and tunnels last."""
    running = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = sorted(
        (name.lower().startswith(VIRTUAL_INTERFACES), name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET
    )
    return [address for *_, address in found if not ip_address(address).is_link_local]
