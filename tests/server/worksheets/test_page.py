import pytest
import requests


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (None, "must be a JSON object"),
        ({"counts": {}}, "Ask for at least one question."),
        ({"counts": {"grade": "1.5"}}, "“A grade by hand” must be a whole number from 1 to 2,000"),
        ({"counts": {"grade": -1}}, "“A grade by hand” must be a whole number from 1 to 2,000"),
        ({"counts": {"grade": 1}, "seed": "x"}, "The seed must be a whole number, not 'x'."),
        ({"counts": {"grade": 30}, "versions": 100}, "3,000 questions in all"),
    ],
)
def test_even_a_preview_of_a_bad_order_is_refused_with_the_cause(server, order, cause):
    reply = requests.post(f"{server.url}/teach/worksheets/sheets?preview", json=order)
    assert reply.status_code == 400
    assert cause in reply.json()["error"]
