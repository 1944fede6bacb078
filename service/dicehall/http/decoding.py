"""Reading bodies and query strings, however the caller's tools happened to write them."""

from codecs import BOM_UTF8
from collections.abc import Hashable
from functools import cache, reduce
from typing import Any, TypeVar, cast
from urllib.parse import parse_qsl

import msgspec
from msgspec import inspect

from dicehall.common import ids
from dicehall_engine.errors import Malformed
from dicehall_engine.variants.definition import Rules
from dicehall_engine.variants.reading import read_rules

_Shape = TypeVar("_Shape")


def _number(text: str) -> float:
    """JSON has one kind of number, and some languages can only write 2 as 2.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


_decode_json = msgspec.json.Decoder(float_hook=_number).decode


def body_text(raw: bytes) -> str:
    """Go's generated clients send `null` when they are given no body."""
    text = raw.removeprefix(BOM_UTF8).decode().strip()
    return "{}" if text in ("", "null") else text


def decode_body(raw: bytes, shape: type[_Shape]) -> _Shape:
    """The content type is ignored, because curl and HTML forms send the wrong one by default."""
    try:
        text = body_text(raw)
        if shape is Rules:
            return cast(_Shape, read_rules(_decode_json(text)))
        _tidy_ids(value := _decode_json(text))
        return _convert(_without_nulls(value, shape) if "null" in text else value, shape)
    except msgspec.ValidationError as error:
        raise Malformed("invalid_request", _explain(error, shape)) from None
    except RecursionError:
        raise Malformed("invalid_json", "The body is too deep. Nest it less.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Malformed("invalid_json", f"Send the body as JSON in UTF-8. {error}.") from None


def decode_query(raw: bytes, shape: type[_Shape]) -> _Shape:
    fields: dict[str, str] = {}
    free_texts = _free_texts(cast(Hashable, shape))
    for name, value in parse_qsl(raw.decode(errors="replace"), keep_blank_values=True):
        if name in fields and name in _field_names(shape):
            raise Malformed("invalid_request", f"Give the parameter `{name}` only once.")
        fields[name] = value if name in free_texts else value.strip().lower()
    # Forms and URL builders send an empty value for what was not filled in.
    given = {name: value for name, value in fields.items() if value}
    try:
        query = msgspec.convert(given, shape, strict=False)
    except msgspec.ValidationError as error:
        raise Malformed("invalid_request", _explain(error, shape)) from None
    for name in given.keys() & _field_names(shape):
        if getattr(query, name) is None:
            raise Malformed("invalid_request", f"Leave `{name}` out, and do not send `null`.")
    return query


def listed(text: str | None) -> list[str]:
    """The items of a parameter that takes several."""
    return (text or "").lower().replace(",", " ").split()


def _convert(value: Any, shape: type[_Shape]) -> _Shape:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        # An unknown field is the cause, unless the same error comes without those fields.
        try:
            msgspec.convert(_known_fields(value, inspect.type_info(shape)), shape)
        except msgspec.ValidationError as other:
            if other.args == error.args:
                raise
        raise Malformed("unknown_field", _explain(error, shape)) from None


def _known_fields(value: Any, kind: inspect.Type) -> Any:
    match kind, value:
        case inspect.Metadata(type=inner), _:
            return _known_fields(value, inner)
        case inspect.UnionType(types=choices), _:
            return reduce(_known_fields, choices, value)
        case inspect.CollectionType(item_type=item), list():
            return [_known_fields(each, item) for each in value]
        case inspect.StructType(fields=fields, tag_field=tag_field, tag=tag), dict():
            if value.get(tag_field) == tag:
                kinds = {tag_field: inspect.AnyType()} | {each.name: each.type for each in fields}
                return {key: _known_fields(value[key], kinds[key]) for key in value if key in kinds}
    return value


def _tidy_ids(value: Any) -> None:
    """It enters lists, such as `seats`, but not the object of a field, such as `metadata`."""
    for name, field in value.items() if isinstance(value, dict) else ():
        if isinstance(field, list):
            for item in field:
                _tidy_ids(item)
        elif name in ids.FIELDS and isinstance(field, str):
            value[name] = ids.as_made(field)


@cache
def _free_texts(shape: Hashable) -> set[str]:
    """The fields that take any text, and not an id, a number or one of a few words."""
    info: Any = inspect.type_info(shape)
    return {field.name for field in info.fields if _takes_any_text(field.type)} - ids.FIELDS


def _takes_any_text(kind: inspect.Type) -> bool:
    if isinstance(kind, inspect.Metadata):
        return _takes_any_text(kind.type)
    if isinstance(kind, inspect.UnionType):
        return any(map(_takes_any_text, kind.types))
    return isinstance(kind, inspect.StrType)


def _without_nulls(value: Any, shape: type[Any] | None = None) -> Any:
    """Generated models send null for what was not set. A misspelt field must still be refused."""
    if isinstance(value, list):
        return [_without_nulls(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: _without_nulls(item)
        for name, item in value.items()
        if item is not None or (shape and name not in _field_names(shape))
    }


def _explain(error: msgspec.ValidationError, shape: type[Any]) -> str:
    reason = str(error).replace("`$.", "`")
    names = ", ".join(_field_names(shape))
    return f"{reason}. This route takes{f': {names}' if names else ' no fields'}."


def _field_names(shape: type[Any]) -> tuple[str, ...]:
    names: tuple[str, ...] = shape.__struct_fields__
    return names
