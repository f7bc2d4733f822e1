"""Finding a browser for the tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

INSTALLED_AS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def system_chromium():
    """The browser named by $CHROMIUM, else one on this machine, else None for Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, INSTALLED_AS)), None)


def install():
    if system_chromium():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if subprocess.run(download + (["--with-deps"] if as_root else [])).returncode == 0:
        return
    if not as_root:
        sys.exit("The browser tests need Chrome or Chromium. Install one, or set CHROMIUM to it.")
    subprocess.run(["apt-get", "update"], check=True)
    subprocess.run(["apt-get", "install", "--yes", "chromium"], check=True)


if __name__ == "__main__":
    install()
