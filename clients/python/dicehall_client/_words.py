"""Numbers in sentences."""


def counted(count: float, noun: str) -> str:
    return f"{count:.10g} {noun}{'' if count == 1 else 's'}"
