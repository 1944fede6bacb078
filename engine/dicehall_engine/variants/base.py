"""What every rule set has: an identity, options, and the questions that any game must answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any, Self

from ..dice import USUAL_DICE, USUAL_ROLLS, Dice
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
    turns: int
    """For each seat in a round."""
    dice: int = USUAL_DICE
    rolls: int = USUAL_ROLLS
    saved_rolls: bool = False
    face_labels: tuple[str, ...] = ("1", "2", "3", "4", "5", "6")
    with_options: Callable[[Any, Options], Any] = _unchanged
    """From the default rules and a value for each option, the rules under those options."""
    house_rules: Options = field(default_factory=dict)
    """The options that make these rules differ from the default ones."""
    _ways: dict[Any, Any] = field(default_factory=dict, init=False)

    @property
    def goals(self) -> Mapping[str, Callable[[Dice], bool]]:
        """What a player may throw for, and whether a sorted throw achieves it."""
        raise NotImplementedError

    def most_rolls(self, turns_played: int) -> int:
        """That a turn can have, after so many others."""
        return self.rolls + (self.rolls - 1) * turns_played * self.saved_rolls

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
        """These default rules, changed by the options. Always the same object."""
        known: Self | None = self._ways.get(tuple(options.items()))
        if known:
            return known
        complete = self.complete_options(options)
        # Who starts is the room's business, and changes no decision.
        changed = {
            option.id: complete[option.id]
            for option in self.options
            if option.id != "first_seat" and complete[option.id] != option.default
        }
        way: Self = self._ways.get(tuple(changed.items())) or (
            replace(self.with_options(self, complete), house_rules=changed) if changed else self
        )
        self._ways[tuple(changed.items())] = self._ways[tuple(complete.items())] = way
        return way

    def every_way(self) -> list[Self]:
        """These default rules under each combination of house rules."""
        names = [option.id for option in self.options]
        choices = product(*(option.values for option in self.options))
        return list(
            dict.fromkeys(self.under(dict(zip(names, each, strict=True))) for each in choices)
        )
