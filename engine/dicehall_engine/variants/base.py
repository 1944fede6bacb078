"""What every rule set has: an identity and options."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..errors import Malformed

OptionValue = str | bool
Options = Mapping[str, OptionValue]


@dataclass(frozen=True)
class Option:
    id: str
    description: str
    values: tuple[OptionValue, ...]
    default: OptionValue


def first_seat(default: str) -> Option:
    return Option(
        "first_seat",
        "fixed: seat 0 starts every round. rotate: the next seat starts each new round.",
        ("fixed", "rotate"),
        default,
    )


@dataclass(frozen=True, kw_only=True, eq=False)
class RuleSet:
    id: str
    version: int
    name: str
    options: tuple[Option, ...]
    face_labels: tuple[str, ...] = ("1", "2", "3", "4", "5", "6")

    def complete_options(self, chosen: Options) -> Options:
        """Every option of this rule set, with its default where none was chosen."""
        known = {option.id: option for option in self.options}
        for name, value in chosen.items():
            if name not in known:
                raise Malformed(
                    "unknown_option",
                    f"{self.name} has no option `{name}`. Use one of: {', '.join(known)}.",
                )
            if value not in known[name].values:
                values = ", ".join(str(allowed).lower() for allowed in known[name].values)
                raise Malformed("invalid_option", f"Option `{name}` must be one of: {values}.")
        return {name: chosen.get(name, option.default) for name, option in known.items()}
