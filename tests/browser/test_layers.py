"""The layers of static/, which `make lint` has Biome check by tools/browser-layers.json."""

import os
import re
import shutil
import subprocess
from itertools import permutations
from pathlib import Path

import pytest

from support.daemons import program

ROOT = Path(__file__).parents[2]
BIOME = ROOT / "node_modules" / "@biomejs" / "biome" / "bin" / "biome"

SHARED = {"core": 0, "charts": 1, "graph": 1, "games": 2, "matches": 3, "simulation": 4}
TEACHING = {"exhibits": 5, "lessons": 6, "gradebook": 6}
TEACHING |= {"classroom": 7, "course": 7, "assignments": 8}
PAGES = ["builder", "devices", "manual", "play", "presenter", "puzzles", "worksheets"]


def may_import(importer, imported):
    if importer in PAGES:
        return imported in SHARED
    levels = SHARED | TEACHING
    return imported in levels and levels[imported] < levels[importer]


@pytest.fixture
def refused(tmp_path):
    """Lints made-up modules by the project's rules, and gives those that break one."""
    node = program("node")
    if not BIOME.exists() and not os.environ.get("CI"):
        pytest.skip("`make lint` has not yet installed Biome")

    def lint(modules, rule="style/noRestrictedImports"):
        (tmp_path / "tools").mkdir()
        for config in ("biome.json", "tools/browser-layers.json"):
            shutil.copy(ROOT / config, tmp_path / config)
        for name, code in modules.items():
            (tmp_path / "static" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "static" / name).write_text(code, encoding="utf-8")
        command = [node, BIOME, "lint", "--reporter=github", "--max-diagnostics=none"]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        found = set(re.findall(f"title=lint/{rule},file=[^,]*?static/([^,]+),", run.stdout))
        assert found or run.returncode == 0, run.stdout + run.stderr
        return found

    return lint


@pytest.mark.parametrize("form", ['import "{}";', 'import("{}");'])
def test_a_folder_may_import_only_those_below_it(refused, form):
    modules, upward = {}, set()
    for importer, imported in permutations([*SHARED, *TEACHING, *PAGES], 2):
        for folder, root in [(importer, ".."), (f"{importer}/inner", "../..")]:
            name = f"{folder}/uses-{imported}.js"
            modules[name] = form.format(f"{root}/{imported}/module.js")
            if not may_import(importer, imported):
                upward.add(name)
    assert refused(modules) == upward


def test_an_exhibit_may_import_what_is_common_but_no_other_exhibit(refused):
    modules = {
        "exhibits/tour/common.js": 'import "../common/parts.js"; import "../mount.js";',
        "exhibits/tour/sibling.js": 'import "../atlas/survey.js";',
        "exhibits/common/upward.js": 'import "../atlas/survey.js";',
    }
    assert refused(modules) == {"exhibits/tour/sibling.js", "exhibits/common/upward.js"}


def test_a_cycle_is_refused(refused):
    modules = {"core/a.js": 'import "./b.js";', "core/b.js": 'import("./a.js");'}
    assert refused(modules, "suspicious/noImportCycles") == set(modules)


def test_types_style_sheets_and_computed_imports_keep_to_the_layers(refused):
    """Biome sees none of these, so each path that a module names is shown to it as an import."""
    modules = {}
    for file in (ROOT / "static").glob("*/**/*.js"):
        paths = re.findall(r'["`](\.\./[^"`]+\.(?:js|css))["`]', file.read_text(encoding="utf-8"))
        imports = [f'import "{path}";' for path in paths]
        modules[file.relative_to(ROOT / "static").as_posix()] = "\n".join(imports)
    assert refused(modules) == set()
