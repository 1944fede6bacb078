"""What a proxy may do to a client."""

from tests.support.proxy import Cut


def losing_a_new_token(lost):
    """Lose the second answer that has a token in it: the first makes the player."""
    seen = []

    def on_answer(data, notes):
        seen.extend([data] if b'"token":' in data else [])
        if len(seen) == 2 and not lost:
            lost.append(data)
            raise Cut

    return on_answer


def cutting_an_export(data, notes):
    if b'"type":"end"' in data:
        raise Cut
