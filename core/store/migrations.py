"""The way up from each stored format to the next. A record takes it as it is read."""

from collections.abc import Callable
from typing import Any

from core.engine.time.extensions import LONGEST_PAUSE


def _from_1(kind: str, data: Any) -> Any:
    """Most fields that format 2 adds have a default."""
    if kind == "game":
        at_table = [seat["member"] for seat in data["seats"]] + data["bench"]
        is_seated = any(member["id"] == data["host"]["id"] for member in at_table)
        data["host_is_mj"] &= not is_seated  # format 1 let a seated host become the MJ
        for mark in data["state"]["marks"] if data["state"] else []:  # Vétérini's are announced
            mark["public"] |= (mark["kind"], data["settings"]["book"]) == (
                "extra-vote",
                "ankh-morpork",
            )
        data["talk_is_in_journal"] = data["stage"] == "running"
        if data["stage"] in ("signup", "running", "over"):  # its players were not told
            data["settings"]["options"]["posts"] = False
        if data.get("state"):
            data["state"]["older_rulings"] = True
    elif kind == "person":
        data["held"] = [_held_from_1(**held) for held in data["held"]]
        if (dictation := data["dictation"]) and (text := dictation.pop("text")):
            data["held"].append(_held_from_1(dictation["message"], text, False) | {"to": dictation})
    # Format 1 took the bot's privacy setting for proof that it reads a group where it is no admin.
    if kind in ("game", "group") and (rights := data.get("rights")):
        rights["reads"] = rights["pins"] or rights["deletes"]
    if kind == "letter" and data.get("kind") == "poster" and data["stage"] != "setup":
        data["settings"]["options"]["posts"] = False
    for event in data.get("events", []) if kind == "letter" else []:
        if event["kind"] == "bot-removed":  # it now gives the day on which the pause ends
            event["fact"]["until"] = event["at"] + LONGEST_PAUSE
    return data


def _held_from_1(message: int, text: str, is_media: bool) -> dict[str, Any]:
    content = {"text": text, "media": "unknown" if is_media else ""}
    return {"written": {"message": message, "content": content}}


# MIGRATIONS[n] takes the kind of a record and its data in format n, and returns it in format n + 1.
MIGRATIONS: dict[int, Callable[[str, Any], Any]] = {1: _from_1}
