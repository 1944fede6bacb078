from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.box_rules_adds_type_0 import (
    BoxRulesAddsType0,
    check_box_rules_adds_type_0,
)
from ..types import UNSET, Unset


@attrs.define(repr=False)
class BoxRules(Model):
    """One box, with at most one pattern: `face`, `groups`, `run` or `faces`. Dice that meet it pay `points` plus what
    `adds` names. Without `points`, `adds` is `matched`, and with it `nothing`. Fields that have their default are left
    out.

    Attributes:
        id (str): What moves call it.
        label (str): Tidied as a player's name is.
        description (None | str | Unset):
        face (int | None | Unset):
        groups (list[int] | None | Unset):
        same_face (bool | None | Unset):
        run (int | None | Unset):
        faces (list[int] | None | Unset):
        points (int | None | Unset):
        adds (BoxRulesAddsType0 | None | Unset):
    """

    id: str
    label: str
    description: None | str | Unset = UNSET
    face: int | None | Unset = UNSET
    groups: list[int] | None | Unset = UNSET
    same_face: bool | None | Unset = UNSET
    run: int | None | Unset = UNSET
    faces: list[int] | None | Unset = UNSET
    points: int | None | Unset = UNSET
    adds: BoxRulesAddsType0 | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        fields["label"] = self.label
        description: None | str | Unset
        if isinstance(self.description, Unset):
            description = UNSET
        else:
            description = self.description
        fields["description"] = description
        face: int | None | Unset
        if isinstance(self.face, Unset):
            face = UNSET
        else:
            face = self.face
        fields["face"] = face
        groups: list[int] | None | Unset
        if isinstance(self.groups, Unset):
            groups = UNSET
        elif isinstance(self.groups, list):
            groups = self.groups

        else:
            groups = self.groups
        fields["groups"] = groups
        same_face: bool | None | Unset
        if isinstance(self.same_face, Unset):
            same_face = UNSET
        else:
            same_face = self.same_face
        fields["same_face"] = same_face
        run: int | None | Unset
        if isinstance(self.run, Unset):
            run = UNSET
        else:
            run = self.run
        fields["run"] = run
        faces: list[int] | None | Unset
        if isinstance(self.faces, Unset):
            faces = UNSET
        elif isinstance(self.faces, list):
            faces = self.faces

        else:
            faces = self.faces
        fields["faces"] = faces
        points: int | None | Unset
        if isinstance(self.points, Unset):
            points = UNSET
        else:
            points = self.points
        fields["points"] = points
        adds: None | str | Unset
        if isinstance(self.adds, Unset):
            adds = UNSET
        elif isinstance(self.adds, str):
            adds = self.adds
        else:
            adds = self.adds
        fields["adds"] = adds
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        id = src_dict["id"]
        label = src_dict["label"]

        def _parse_description(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        description = _parse_description(src_dict.get("description", UNSET))

        def _parse_face(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        face = _parse_face(src_dict.get("face", UNSET))

        def _parse_groups(data: object) -> list[int] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                groups_type_0 = cast(list[int], data)

                return groups_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[int] | None | Unset, data)

        groups = _parse_groups(src_dict.get("groups", UNSET))

        def _parse_same_face(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        same_face = _parse_same_face(src_dict.get("same_face", UNSET))

        def _parse_run(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        run = _parse_run(src_dict.get("run", UNSET))

        def _parse_faces(data: object) -> list[int] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                faces_type_0 = cast(list[int], data)

                return faces_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[int] | None | Unset, data)

        faces = _parse_faces(src_dict.get("faces", UNSET))

        def _parse_points(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        points = _parse_points(src_dict.get("points", UNSET))

        def _parse_adds(data: object) -> BoxRulesAddsType0 | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                adds_type_0 = check_box_rules_adds_type_0(data)

                return adds_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(BoxRulesAddsType0 | None | Unset, data)

        adds = _parse_adds(src_dict.get("adds", UNSET))

        return cls(
            id=id,
            label=label,
            description=description,
            face=face,
            groups=groups,
            same_face=same_face,
            run=run,
            faces=faces,
            points=points,
            adds=adds,
        )
