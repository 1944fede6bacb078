"""What every rule set has: an identity, options, and the questions that any game must answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from typing import Any, Self

from ..dice import Dice
from ..errors import Malformed

OptionValue = str | bool
Options = Mapping[str, OptionValue]


@dataclass(frozen=True)
class Option:
    id: str
    label: str
    description: str
    labels: Mapping[OptionValue, str]
    """What to call each value."""
    default: OptionValue

    @property
    def values(self) -> tuple[OptionValue, ...]:
        return tuple(self.labels)

    def read(self, typed: OptionValue) -> OptionValue:
        """A query string or a command line has only text, in any letter case."""
        by_text = {str(value).lower(): value for value in self.values}
        if (text := str(typed).strip().lower()) not in by_text:
            raise Malformed(
                "invalid_option", f"Option `{self.id}` must be one of: {', '.join(by_text)}."
            )
        return by_text[text]


def first_seat(default: str) -> Option:
    return Option(
        "first_seat",
        "Who starts",
        "The same player can start every game, or the start can pass on with each rematch.",
        {"fixed": "Always the first player", "rotate": "Each player in turn"},
        default,
    )


def _unchanged(rules: Any, options: Options) -> Any:
    return rules


@dataclass(frozen=True, kw_only=True, eq=False)
class RuleSet:
    id: str
    version: int
    name: str
    summary: str
    """How to play, for someone who never has."""
    options: tuple[Option, ...]
    face_labels: tuple[str, ...] = ("1", "2", "3", "4", "5", "6")
    with_house_rules: Callable[[Any, Options], Any] = _unchanged
    """From the default rules and a value for each option, the rules under those options."""
    house_rules: Options = field(default_factory=dict)
    """The options that make these rules differ from the default ones."""
    default_version: int | None = None
    """An earlier version that the default rules are the same as."""

    @property
    def turns(self) -> int:
        """For each seat in a round."""
        raise NotImplementedError

    @property
    def goals(self) -> Mapping[str, Callable[[Dice], bool]]:
        """What a player may throw for, and whether some dice achieve it."""
        raise NotImplementedError

    def complete_options(self, chosen: Options) -> Options:
        """Every option of this rule set, with its default where none was chosen."""
        known = {option.id: option for option in self.options}
        for name in chosen:
            if name not in known:
                raise Malformed(
                    "unknown_option",
                    f"{self.name} version {self.version} has no option `{name}`. "
                    f"Use one of: {', '.join(known)}.",
                )
        return {name: each.read(chosen.get(name, each.default)) for name, each in known.items()}

    def under(self, options: Options) -> Self:
        """These default rules, changed by a value for each option. Always the same object."""
        rules: Self = _under(self, *options.items())
        return rules

    def every_way(self) -> list[Self]:
        """These default rules under each combination of house rules."""
        names = [option.id for option in self.options]
        choices = product(*(option.values for option in self.options))
        return list(
            dict.fromkeys(self.under(dict(zip(names, each, strict=True))) for each in choices)
        )


@cache
def _under(rules: RuleSet, *options: tuple[str, OptionValue]) -> Any:
    defaults = {option.id: option.default for option in rules.options}
    # Who starts is the room's business, and changes no decision.
    changed = tuple(
        each for each in options if each[0] != "first_seat" and each not in defaults.items()
    )
    if not changed:
        return rules
    if changed != options:
        return _under(rules, *changed)
    housed = rules.with_house_rules(rules, rules.complete_options(dict(changed)))
    return replace(housed, house_rules=dict(changed))
