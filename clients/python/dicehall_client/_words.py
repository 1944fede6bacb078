"""Parts of sentences."""


def own_rules(variant_id: str) -> str:
    """What a verifier adds about a variant of which it has no copy."""
    return (
        f"The variant {variant_id!a} is not built in, so it was scored by the rules in the record."
    )


def counted(count: float, noun: str) -> str:
    return f"{count:.10g} {noun}{'' if count == 1 else 's'}"
