"""Finding a secret in a text, however it was written down."""

import base64


def is_shown(secret, text):
    """msgspec writes bytes as base64, and the log as their `repr`."""
    if isinstance(secret, str):
        return secret in text
    forms = [
        secret.hex(),
        base64.b64encode(secret).decode().rstrip("="),
        base64.urlsafe_b64encode(secret).decode().rstrip("="),
        repr(secret)[2:-1].replace("\\", "\\\\"),
    ]
    return any(form in text for form in forms)
