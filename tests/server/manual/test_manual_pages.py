"""The manual as a visitor finds it, on a site that a proxy has mounted under a path."""

import subprocess
import sys
import threading
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urldefrag, urljoin

import gevent
import pytest

from gittins_engine.games.catalogue import GAMES
from gittins_playground.exhibits.catalogue import SECTIONS, exhibit_titles
from gittins_playground.manual import markdown
from gittins_playground.manual.contents import part_explaining
from gittins_playground.manual.reader import Reader
from gittins_playground.web.proxy import behind_proxy
from support.local_server import application

DOCS = Path(__file__).parents[3] / "docs"
PAGES = sorted(each.relative_to(DOCS).with_suffix("").as_posix() for each in DOCS.rglob("*.md"))
PREFIX = "/maths/gittins"
WITHOUT_A_LINK = {"static", "health", "builder.link", "builder.embed", "classroom.projector"}
"""Endpoints that are not pages, or that show nothing of the site around them."""


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def values(self, *names):
        return [attrs[name] for _, attrs in self.elements for name in names if name in attrs]


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    app = application(tmp_path_factory.mktemp("manual"))
    app.web.wsgi_app = behind_proxy(app.web.wsgi_app, f"https://example.edu{PREFIX}/")
    yield app.web
    app.close()


@pytest.fixture(scope="module")
def get(web):
    @cache
    def get(address):
        assert address.startswith(f"{PREFIX}/")
        return web.test_client().get(address.removeprefix(PREFIX), buffered=True)

    return get


def leads_somewhere(get, address):
    path, anchor = urldefrag(address)
    found = get(path)
    return found.status_code == 200 and (
        not anchor or unquote(anchor) in Markup(found.text).values("id")
    )


def test_the_contents_list_every_page_in_docs(get):
    links = Markup(get(f"{PREFIX}/manual").text).values("href")
    assert [name for name in PAGES if f"{PREFIX}/manual/{name}" not in links] == []


@pytest.mark.parametrize("name", PAGES)
def test_every_link_and_picture_on_a_page_is_there(get, name):
    here = f"{PREFIX}/manual/{name}"
    assert get(here).status_code == 200
    page = Markup(get(here).text.partition("<main>")[2])
    links = [urljoin(here, link) for link in page.values("href", "src") if "://" not in link]
    assert [link for link in links if not leads_somewhere(get, link)] == []
    assert all(attrs["alt"] for tag, attrs in page.elements if tag == "img")
    ids = page.values("id")
    assert len(ids) == len(set(ids))


def test_every_picture_is_shown_somewhere():
    text = "".join(page.read_text("utf-8") for page in DOCS.rglob("*.md"))
    pictures = [each.name for each in (DOCS / "pictures").iterdir()]
    assert [name for name in pictures if f"pictures/{name})" not in text] == []


def test_every_search_result_leads_somewhere(get):
    addresses = [each["address"] for each in get(f"{PREFIX}/manual/sections.json").json]
    assert {urldefrag(address).url for address in addresses} == set(PAGES)
    assert [each for each in addresses if not leads_somewhere(get, f"{PREFIX}/manual/{each}")] == []


def test_the_sections_are_not_sent_twice(web):
    client = web.test_client()
    tag = client.get("/manual/sections.json").headers["ETag"]
    assert client.get("/manual/sections.json", headers={"If-None-Match": tag}).status_code == 304


def site_paths(web):
    """An address for each of the site's routes, and for every game, chapter and lab."""
    yield from (f"/{path}" for path in [*SECTIONS, *exhibit_titles()])
    addresses = web.url_map.bind("")
    for rule in web.url_map.iter_rules():
        is_page = "GET" in rule.methods and not rule.rule.endswith((".csv", ".json"))
        elsewhere = rule.endpoint.startswith(("manual.", "exhibits."))
        if is_page and not elsewhere and rule.endpoint not in WITHOUT_A_LINK:
            for game in GAMES:
                values = {name: game if name == "game" else "x" for name in rule.arguments}
                yield addresses.build(rule.endpoint, values)


def test_every_page_of_the_site_has_a_part_under_a_heading_that_exists(web, get):
    parts = {path: part_explaining(path) for path in site_paths(web)}
    assert [path for path, part in parts.items() if not part] == []
    links = {f"{PREFIX}/manual/{name}#{anchor}" for name, anchor in parts.values()}
    assert [link for link in links if not leads_somewhere(get, link)] == []


def test_each_chapter_lab_and_game_in_the_menu_has_a_part_of_its_own():
    games = [f"play/{name}" for name, board in GAMES.items() if board.traits.in_menu]
    parts = [part_explaining(f"/{path}") for path in [*games, *SECTIONS, *exhibit_titles()]]
    assert len(set(parts)) == len(parts)


@pytest.mark.parametrize(
    ("path", "part"),
    [
        ("/", "guides/playing"),
        ("/play/golf", "guides/golf"),
        ("/build", "guides/boards"),
        ("/puzzles", "guides/puzzles"),
        ("/labs/policy", "guides/labs#policy-iteration"),
        ("/present/coins", "guides/presenting"),
        ("/teach/editor", "guides/teaching#writing-your-own-lesson"),
    ],
)
def test_a_page_links_to_its_part(get, path, part):
    assert f"{PREFIX}/manual/{part}" in Markup(get(PREFIX + path).text).values(
        "href", "data-manual"
    )


@pytest.mark.parametrize("name", ["guides", "guides/nothing", "../README", "pictures/nothing.svg"])
def test_what_is_not_in_the_manual_is_not_found(get, name):
    assert get(f"{PREFIX}/manual/{name}").status_code == 404


def test_the_application_loads_without_the_markdown_library():
    code = (
        "import sys, gittins_playground.app, gittins_playground.manual.feature;"
        "print('markdown_it' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_a_crowd_has_a_page_rendered_once_and_off_the_event_loop(monkeypatch):
    threads = []
    monkeypatch.setattr(markdown, "render", lambda _: threads.append(threading.get_native_id()))
    reader = Reader(DOCS)
    gevent.joinall([gevent.spawn(reader.page, "guides/golf") for _ in range(20)], raise_error=True)
    [thread] = threads
    assert thread != threading.get_native_id()
