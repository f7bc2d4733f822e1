"""Standing behind a reverse proxy, which may speak https and mount the site under a path."""

from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix


def behind_proxy(application: WSGIApplication, public_url: str) -> WSGIApplication:
    """Treat every request as made to `public_url`.

    Only the visitor's address is taken from a forwarded header. Links, the origin check and secure
    cookies follow from `public_url`, so they hold whatever else the proxy sends.
    """
    public = urlsplit(public_url)
    prefix = public.path.rstrip("/")

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["wsgi.url_scheme"] = public.scheme
        environ["HTTP_HOST"] = public.netloc
        environ["SCRIPT_NAME"] = prefix
        return application(environ, start_response)

    return ProxyFix(mounted, x_for=1, x_proto=0)
