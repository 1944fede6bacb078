from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.difficulty import Difficulty, check_difficulty
from ..types import UNSET

if TYPE_CHECKING:
    from ..models.box_info import BoxInfo
    from ..models.hand_info import HandInfo
    from ..models.option_info import OptionInfo
    from ..models.rules import Rules
    from ..models.solver import Solver
    from ..models.upper_bonus import UpperBonus


@attrs.define(repr=False)
class VariantInfo(Model):
    """All that a frontend needs to draw a game. A variant has either `boxes` or `hands`. `rules` are under the options
    asked for, and null in Poker Dice. Only a `published` variant is listed and rated. No new room takes one that is
    `withdrawn`.

    Attributes:
        id (str):
        version (int):
        versions (list[int]):
        name (str):
        face_labels (list[str]):
        options (list[OptionInfo]):
        difficulties (list[Difficulty]):
        boxes (list[BoxInfo] | None):
        upper_bonus (None | UpperBonus):
        hands (list[HandInfo] | None):
        summary (str):
        dice (int):
        rolls (int):
        saved_rolls (bool):
        rules (None | Rules):
        solver (Solver): Whether the variant has been solved. Until then computers wait, and there is no advice.
            `expected` is the mean score of `hard`. It is null while `solving`, and in Poker Dice.
        published (bool):
        withdrawn (bool):
    """

    id: str
    version: int
    versions: list[int]
    name: str
    face_labels: list[str]
    options: list[OptionInfo]
    difficulties: list[Difficulty]
    boxes: list[BoxInfo] | None
    upper_bonus: None | UpperBonus
    hands: list[HandInfo] | None
    summary: str
    dice: int
    rolls: int
    saved_rolls: bool
    rules: None | Rules
    solver: Solver
    published: bool
    withdrawn: bool

    def to_dict(self) -> dict[str, Any]:
        from ..models.rules import Rules
        from ..models.upper_bonus import UpperBonus

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        fields["version"] = self.version
        versions = self.versions

        fields["versions"] = versions
        fields["name"] = self.name
        face_labels = self.face_labels

        fields["face_labels"] = face_labels
        options = []
        for options_item_data in self.options:
            options_item = options_item_data.to_dict()
            options.append(options_item)

        fields["options"] = options
        difficulties = []
        for difficulties_item_data in self.difficulties:
            difficulties_item: str = difficulties_item_data
            difficulties.append(difficulties_item)

        fields["difficulties"] = difficulties
        boxes: list[dict[str, Any]] | None
        if isinstance(self.boxes, list):
            boxes = []
            for boxes_type_0_item_data in self.boxes:
                boxes_type_0_item = boxes_type_0_item_data.to_dict()
                boxes.append(boxes_type_0_item)

        else:
            boxes = self.boxes
        fields["boxes"] = boxes
        upper_bonus: dict[str, Any] | None
        if isinstance(self.upper_bonus, UpperBonus):
            upper_bonus = self.upper_bonus.to_dict()
        else:
            upper_bonus = self.upper_bonus
        fields["upper_bonus"] = upper_bonus
        hands: list[dict[str, Any]] | None
        if isinstance(self.hands, list):
            hands = []
            for hands_type_0_item_data in self.hands:
                hands_type_0_item = hands_type_0_item_data.to_dict()
                hands.append(hands_type_0_item)

        else:
            hands = self.hands
        fields["hands"] = hands
        fields["summary"] = self.summary
        fields["dice"] = self.dice
        fields["rolls"] = self.rolls
        fields["saved_rolls"] = self.saved_rolls
        rules: dict[str, Any] | None
        if isinstance(self.rules, Rules):
            rules = self.rules.to_dict()
        else:
            rules = self.rules
        fields["rules"] = rules
        solver = self.solver.to_dict()
        fields["solver"] = solver
        fields["published"] = self.published
        fields["withdrawn"] = self.withdrawn
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.box_info import BoxInfo
        from ..models.hand_info import HandInfo
        from ..models.option_info import OptionInfo
        from ..models.rules import Rules
        from ..models.solver import Solver
        from ..models.upper_bonus import UpperBonus

        id = src_dict["id"]
        version = src_dict["version"]
        versions = cast(list[int], src_dict["versions"])

        name = src_dict["name"]
        face_labels = cast(list[str], src_dict["face_labels"])

        options = []
        _options = src_dict["options"]
        for options_item_data in _options:
            options_item = OptionInfo.from_dict(options_item_data)

            options.append(options_item)

        difficulties = []
        _difficulties = src_dict["difficulties"]
        for difficulties_item_data in _difficulties:
            difficulties_item = check_difficulty(difficulties_item_data)

            difficulties.append(difficulties_item)

        def _parse_boxes(data: object) -> list[BoxInfo] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                boxes_type_0 = []
                _boxes_type_0 = data
                for boxes_type_0_item_data in _boxes_type_0:
                    boxes_type_0_item = BoxInfo.from_dict(boxes_type_0_item_data)

                    boxes_type_0.append(boxes_type_0_item)

                return boxes_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[BoxInfo] | None, data)

        boxes = _parse_boxes(src_dict["boxes"])

        def _parse_upper_bonus(data: object) -> None | UpperBonus:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                upper_bonus_type_0 = UpperBonus.from_dict(data)

                return upper_bonus_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | UpperBonus, data)

        upper_bonus = _parse_upper_bonus(src_dict["upper_bonus"])

        def _parse_hands(data: object) -> list[HandInfo] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                hands_type_0 = []
                _hands_type_0 = data
                for hands_type_0_item_data in _hands_type_0:
                    hands_type_0_item = HandInfo.from_dict(hands_type_0_item_data)

                    hands_type_0.append(hands_type_0_item)

                return hands_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[HandInfo] | None, data)

        hands = _parse_hands(src_dict["hands"])

        summary = src_dict["summary"]
        dice = src_dict["dice"]
        rolls = src_dict["rolls"]
        saved_rolls = src_dict["saved_rolls"]

        def _parse_rules(data: object) -> None | Rules:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                rules_type_0 = Rules.from_dict(data)

                return rules_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Rules, data)

        rules = _parse_rules(src_dict["rules"])

        solver = Solver.from_dict(src_dict["solver"])

        published = src_dict["published"]
        withdrawn = src_dict["withdrawn"]
        return cls(
            id=id,
            version=version,
            versions=versions,
            name=name,
            face_labels=face_labels,
            options=options,
            difficulties=difficulties,
            boxes=boxes,
            upper_bonus=upper_bonus,
            hands=hands,
            summary=summary,
            dice=dice,
            rolls=rolls,
            saved_rolls=saved_rolls,
            rules=rules,
            solver=solver,
            published=published,
            withdrawn=withdrawn,
        )
