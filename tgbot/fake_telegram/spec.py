"""Checks values against the copied Bot API specification."""

import json
import re
from importlib.resources import files
from typing import Any

from tgbot.fake_telegram.errors import bad_request
from tgbot.fake_telegram.media import Upload
from tgbot.fake_telegram.wire import Json

_SPEC: Json = json.loads(files("tgbot.fake_telegram").joinpath("bot-api.json").read_text("utf-8"))
METHODS: Json = _SPEC["methods"]
TYPES: Json = _SPEC["types"]

_ARRAY = "Array of "
_SCALARS: dict[str, type] = {"Integer": int, "String": str, "Boolean": bool, "InputFile": Upload}
_IRREGULAR_TAGS = {"ChatMemberOwner": "creator", "ChatMemberBanned": "kicked"}
_SURROGATE = re.compile("[\ud800-\udfff]")


def read_parameters(method: str, received: Json) -> Json:
    """Give each parameter its declared type where possible, since forms carry only strings."""
    fields = METHODS[method]["fields"]
    return {
        name: _decode(value, fields[name]["types"]) if name in fields else value
        for name, value in received.items()
        if value is not None
    }


def check_parameters(method: str, parameters: Json) -> None:
    if reason := _fields_mismatch(parameters, METHODS[method]["fields"], ""):
        raise bad_request(reason)


def mismatch(value: Any, types: list[str], path: str) -> str | None:
    """Say why the value is of none of these types, or return None if it is of one."""
    reasons = [_type_mismatch(value, name, path) for name in types]
    if None in reasons:
        return None
    if isinstance(value, dict):
        # The alternative that shares the most fields is the one that the caller meant.
        shared = [len(value.keys() & TYPES.get(name, {}).get("fields", {})) for name in types]
        return reasons[shared.index(max(shared))]
    return reasons[0]


def _decode(value: Any, types: list[str]) -> Any:
    if not isinstance(value, str):
        return value
    if "Integer" in types and re.fullmatch(r"-?[0-9]{1,19}", value):
        return int(value)
    if "String" in types:
        return value
    if "Boolean" in types:
        return {"true": True, "1": True, "false": False, "0": False}.get(value.lower(), value)
    try:
        return json.loads(value)
    except ValueError:
        return value


def _type_mismatch(value: Any, name: str, path: str) -> str | None:
    wrong_type = f'field "{path}" must be of type {name}'
    if name in _SCALARS:
        if type(value) is not _SCALARS[name]:
            return wrong_type
        if isinstance(value, str) and _SURROGATE.search(value):
            return "strings must be encoded in UTF-8"
        return None
    if name.startswith(_ARRAY):
        if not isinstance(value, list):
            return wrong_type
        for index, item in enumerate(value):
            if reason := _type_mismatch(item, name.removeprefix(_ARRAY), f"{path}[{index}]"):
                return reason
        return None
    if not isinstance(value, dict):
        return wrong_type
    if "subtypes" not in TYPES[name]:
        return _fields_mismatch(value, TYPES[name]["fields"], f"{path}.")
    subtypes = [subtype for subtype in TYPES[name]["subtypes"] if _tagged(value, name, subtype)]
    return mismatch(value, subtypes, path) if subtypes else wrong_type


def _tagged(value: Json, union: str, subtype: str) -> bool:
    """The specification omits the constant that tells subtypes apart; their names spell it."""
    for field in ("type", "status"):
        if field in TYPES[subtype]["fields"]:
            spelled = re.sub("(?<=.)(?=[A-Z])", "_", subtype.removeprefix(union)).lower()
            return bool(value.get(field) == _IRREGULAR_TAGS.get(subtype, spelled))
    return True


def _fields_mismatch(value: Json, fields: Json, prefix: str) -> str | None:
    for name, item in value.items():
        if name not in fields:
            return f'unknown field "{prefix}{name}"'
        if reason := mismatch(item, fields[name]["types"], prefix + name):
            return reason
    for name, field in fields.items():
        if field["required"] and name not in value:
            return f'field "{prefix}{name}" is required'
    return None
