"""Standing behind a reverse proxy, which may speak https and mount the site under a path."""

from collections.abc import Iterable
from ipaddress import IPv6Address
from urllib.parse import quote, unquote, urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

from gittins_engine.errors import InputError

DEFAULT_PORTS = {"http": 80, "https": 443}


def as_browsers_write(public_url: str) -> str:
    """The origin check compares text, so the address must be spelled as a browser spells it."""
    refusal = InputError("--public-url is a whole address, such as https://example.edu/play/.")
    try:
        parts = urlsplit(public_url.strip())
        name, port = parts.hostname or "", parts.port
        host = f"[{IPv6Address(name)}]" if ":" in name else name.encode("idna").decode()
    except ValueError:
        raise refusal from None
    if parts.scheme not in DEFAULT_PORTS or not host:
        raise refusal
    if parts.username or parts.query or parts.fragment:
        raise InputError("--public-url ends with its path, and has no user name, ? or #.")
    if port not in (None, DEFAULT_PORTS[parts.scheme]):
        host += f":{port}"
    path = quote(parts.path.rstrip("/"), safe="/%!$&'()*+,:=@")
    return f"{parts.scheme}://{host}{path}/"


def behind_proxy(application: WSGIApplication, public_url: str) -> WSGIApplication:
    """Treat every request as made to `public_url`.

    Only the visitor's address is taken from a forwarded header. Links, the origin check and secure
    cookies follow from `public_url`, so they hold whatever else the proxy sends.
    """
    public = urlsplit(public_url)
    prefix = unquote(public.path.rstrip("/"), "latin-1")  # As WSGI holds a path.

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["wsgi.url_scheme"] = public.scheme
        environ["HTTP_HOST"] = public.netloc
        environ["SCRIPT_NAME"] = prefix
        return application(environ, start_response)

    return ProxyFix(mounted, x_for=1, x_proto=0)
