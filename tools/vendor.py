"""Copy the browser's dependencies, with their licences, from node_modules to static/vendor.

Run `npm ci` first. The copies are committed, so the playground needs no Node and no network.
"""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).parents[1]

# For each folder of static/vendor: its npm package, and patterns for the files to take.
PACKAGES = {
    "fraunces": ("@fontsource/fraunces", ["files/fraunces-latin-600-normal.woff2"]),
    "katex": ("katex", ["dist/katex.mjs", "dist/katex.min.css"]),
    "katex/fonts": ("katex", ["dist/fonts/*.woff2"]),
    "socket.io": ("socket.io-client", ["dist/socket.io.esm.min.js"]),
}


def vendor(folder: Path, package: str, patterns: list[str]) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for pattern in [*patterns, "LICENSE*"]:
        for source in (ROOT / "node_modules" / package).glob(pattern):
            # Not every system's table of media types knows .mjs.
            copy = Path(shutil.copy(source, folder / source.name.replace(".mjs", ".js")))
            if copy.suffix == ".js":
                # The source maps are not copied, so browsers should not ask for them.
                copy.write_bytes(re.sub(rb"//# sourceMappingURL=.*\n?", b"", copy.read_bytes()))
                types = f'export * from "{package}";\nexport {{ default }} from "{package}";\n'
                copy.with_suffix(".d.ts").write_text(types)


if __name__ == "__main__":
    for name, (package, patterns) in PACKAGES.items():
        vendor(ROOT / "static" / "vendor" / name, package, patterns)
