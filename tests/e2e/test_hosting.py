"""The nginx configuration of docs/guides/hosting.md, in front of two processes."""

import re
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from support import daemons
from support.pages import make_move, play_to_the_end, table
from support.server import Playground


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    daemons.program("nginx")
    folder, port = tmp_path_factory.mktemp("hosted"), daemons.free_port()
    url = f"https://127.0.0.1:{port}/gittins/"
    with ExitStack() as running:
        database = running.enter_context(daemons.postgresql()).url
        options = "--public-url", url, "--message-queue", running.enter_context(daemons.redis()).url
        processes = [
            running.enter_context(Playground(folder, *options, database=database)) for _ in range(2)
        ]
        running.enter_context(daemons.nginx(folder, port, processes))
        yield SimpleNamespace(url=url, processes=processes)


def test_every_page_stays_under_the_prefix_with_a_secure_cookie(visit, hosted):
    page = visit("", server=hosted, ignore_https_errors=True)
    [cookie] = page.context.cookies()
    assert (cookie["secure"], cookie["httpOnly"], cookie["path"]) == (True, True, "/gittins")
    for address in page.locator(".site nav a").evaluate_all("links => links.map(a => a.href)"):
        assert page.goto(address).ok
        expect(page.get_by_role("heading", level=1).first).to_be_visible()
        links = page.locator("a[href]").evaluate_all("links => links.map(a => a.href)")
        assert [link for link in links if not link.startswith(hosted.url)] == []


def test_a_private_link_has_the_public_address_and_signing_out_takes_the_cookie(visit, hosted):
    laptop = visit("devices", server=hosted, ignore_https_errors=True)
    link = laptop.get_by_role("textbox", name="Your private link").input_value()
    assert link.startswith(f"{hosted.url}devices/join#")
    lab = visit(link, server=hosted, ignore_https_errors=True)
    lab.route("**/learn", lambda route: route.fulfill(content_type="text/html", body=""))
    lab.get_by_role("button", name="Link this device").click()
    lab.wait_for_url(f"{hosted.url}learn")
    expect(laptop.get_by_text("linked with 1 other")).to_be_visible()
    lab.goto("devices")
    lab.get_by_text("This is a shared computer").click()
    lab.get_by_role("button", name="Sign out").click()
    lab.wait_for_url(f"{hosted.url}learn")
    assert lab.context.cookies() == []


def test_jobs_run_for_simulate_a_chapter_the_labs_and_the_editor(visit, hosted):
    page = visit("play/chips?board=winkler", server=hosted, ignore_https_errors=True)
    table(page).wait_for()
    page.get_by_role("button", name="Simulate").click()
    status = page.get_by_role("region", name="Simulation").get_by_role("status")
    expect(status).to_have_text("10,000 games each.")

    page.goto("why/price?vertex=1")
    page.get_by_role("slider", name="Prize").fill("7")
    expect(page.locator(".price-verdict")).to_contain_text("Playing wins $0.33")

    page.goto("labs/policy?part=check")
    expect(page.get_by_text("Karp’s cycle: agrees")).to_be_visible()

    page.goto("build?game=chips&board=winkler")
    expect(page.locator(".results .par:visible")).to_contain_text("3")


def test_websockets_and_polling_carry_on_when_a_process_dies(visit, hosted):
    sockets = []
    options = {"server": hosted, "outages": True, "ignore_https_errors": True}
    upgraded = visit(
        "", prepare=lambda page: page.on("websocket", lambda s: sockets.append(s)), **options
    )
    polling = visit(
        "",
        prepare=lambda page: page.route_web_socket(re.compile(""), lambda socket: socket.close()),
        **options,
    )
    for page in (upgraded, polling):
        table(page).wait_for()
        make_move(page, lambda page=page: page.keyboard.press("b"))
    hosted.processes[0].kill()
    for page in (upgraded, polling):
        play_to_the_end(page, lambda page=page: page.keyboard.press("b"))
        expect(page.get_by_label("Read-only link")).to_have_value(
            re.compile(f"^{hosted.url}match/")
        )
    assert sockets[0].url.startswith(hosted.url.replace("https", "wss"))


def test_the_course_keeps_its_addresses_and_answers_under_the_prefix(visit, hosted):
    page = visit("learn/two-chips", server=hosted, ignore_https_errors=True)
    expect(page).to_have_url(f"{hosted.url}learn/two-chips?step=1")
    page.get_by_role("group", name="Your bet").get_by_role("button").first.click()
    expect(page.locator(".reply")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(f"{hosted.url}learn/two-chips?step=2")
    page.go_back()
    page.reload()
    expect(page.locator(".reply")).to_be_visible()
