"""Whatever the bytes, a reader gives a chain or an InputError."""

from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from gittins_engine import InputError
from gittins_engine.chains.files import read_chain_file

EXAMPLES = [
    path.read_bytes() for path in sorted((Path(__file__).parents[3] / "examples").iterdir())
]
PIECES = [
    *'ab01,,,;\t\n\n\r" #-/%.e<>½²\ufeff\0',
    *["from,to", "weight", "length", "probability", "cost", "reward", "0.5", "1e308", "1e-320"],
]
texts = st.lists(st.sampled_from(PIECES), max_size=40).map(lambda parts: "".join(parts).encode())
seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)


@st.composite
def damaged_examples(draw):
    data = draw(st.sampled_from(EXAMPLES))
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(texts)[:8] + data[start + draw(st.integers(0, 12)) :]


def outcome(data, exact):
    with suppress(InputError):
        file = read_chain_file(data, exact=exact)
        with suppress(InputError):
            file.transitions()
        return file.chain(file.states[-1:]).states
    return None


@seeded
@given(st.binary() | texts | damaged_examples())
def test_floats_and_fractions_accept_the_same_files_and_nothing_crashes(data):
    assert outcome(data, exact=False) == outcome(data, exact=True)


@seeded
@given(st.floats(1e-300, 1e300), st.sampled_from(["{!r}", "{:.18e}", "{:.20g}"]), st.booleans())
def test_a_weight_is_read_as_python_reads_it(weight, form, exact):
    text = form.format(min(max(weight, 2e-300), 5e299))
    file = read_chain_file(f"from,to,weight\na,b,{text}\n".encode(), exact=exact)
    assert float(file.edges.weights[0]) == float(text)
