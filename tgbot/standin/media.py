"""The attachments that users can send. They have a description and no content."""

from dataclasses import dataclass

from tgbot.standin.wire import Json

_DESCRIPTIONS: dict[str, Json] = {
    "photo": {"width": 800, "height": 600},
    "voice": {"duration": 3, "mime_type": "audio/ogg"},
    "sticker": {
        "type": "regular",
        "width": 512,
        "height": 512,
        "is_animated": False,
        "is_video": False,
    },
}


@dataclass(frozen=True)
class Attachment:
    kind: str
    serial: int

    def __post_init__(self) -> None:
        if self.kind not in _DESCRIPTIONS:
            raise ValueError(f"media must be one of {', '.join(_DESCRIPTIONS)}, not {self.kind!r}")

    @property
    def takes_caption(self) -> bool:
        return self.kind != "sticker"

    def as_json(self) -> Json:
        name = f"{self.kind}-{self.serial}"
        file = {"file_id": name, "file_unique_id": name, **_DESCRIPTIONS[self.kind]}
        return {self.kind: [file] if self.kind == "photo" else file}
