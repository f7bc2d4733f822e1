import re
import subprocess
import sys
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "protocol.md"


def test_the_documented_bot_plays_a_match(server):
    [program] = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    printed = subprocess.check_output([sys.executable, "-c", program, server.url], text=True)
    assert re.fullmatch(r"score \d+\.0 par 3\.0\n", printed)
