"""Attachments. Those that tests merely describe, such as a voice message, have no content."""

import mimetypes
import struct
from dataclasses import dataclass, field

from tgbot.fake_telegram.wire import Json, present

MEGABYTE = 1024 * 1024
LARGEST_PHOTO = 10 * MEGABYTE
LARGEST_UPLOAD = 50 * MEGABYTE
LARGEST_DOWNLOAD = 20 * MEGABYTE

DESCRIPTIONS: dict[str, Json] = {
    "photo": {"width": 800, "height": 600},
    "animation": {"width": 320, "height": 240, "duration": 2},
    "voice": {"duration": 3, "mime_type": "audio/ogg"},
    "sticker": {
        "type": "regular",
        "width": 512,
        "height": 512,
        "is_animated": False,
        "is_video": False,
    },
}
_PNG = b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"
_GIF = (b"GIF87a", b"GIF89a")
_JPEG = b"\xff\xd8"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


@dataclass(frozen=True)
class Upload:
    """A file, as a multipart request carries it."""

    name: str
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class Attachment:
    kind: str
    serial: int
    file: Upload | None = None

    @property
    def takes_caption(self) -> bool:
        return self.kind != "sticker"

    @property
    def file_id(self) -> str:
        return f"{self.kind}-{self.serial}"

    @property
    def path(self) -> str:
        return f"{self.kind}s/file_{self.serial}"

    def identity(self) -> Json:
        size = present(file_size=self.file and len(self.file.data))
        return {"file_id": self.file_id, "file_unique_id": self.file_id, **size}

    def as_json(self) -> Json:
        described = self.identity() | self._description()
        if self.kind == "animation":  # for older bots, it is a document as well
            return {"animation": described, "document": self.identity()}
        return {self.kind: [described] if self.kind == "photo" else described}

    def _description(self) -> Json:
        if self.file is None:
            return DESCRIPTIONS[self.kind]
        if self.kind == "photo":
            return dict(zip(("width", "height"), picture_size(self.file.data), strict=True))
        if self.kind == "animation":
            width, height = struct.unpack_from("<HH", self.file.data, len(_GIF[0]))
            return {"width": width, "height": height, "duration": 0}
        media_type = mimetypes.guess_type(self.file.name)[0] or "application/octet-stream"
        return {"file_name": self.file.name, "mime_type": media_type}


def is_gif(data: bytes) -> bool:
    return data.startswith(_GIF) and len(data) >= len(_GIF[0]) + 4


def picture_size(data: bytes) -> tuple[int, int]:
    """The width and height of a PNG or a JPEG. Anything else raises ValueError."""
    try:
        if data.startswith(_PNG):
            width, height = struct.unpack_from(">II", data, len(_PNG))
            return width, height
        position = len(_JPEG)
        while data.startswith(_JPEG):
            marker, length = struct.unpack_from(">xBH", data, position)
            if marker in _JPEG_FRAMES:
                height, width = struct.unpack_from(">HH", data, position + 5)
                return width, height
            position += 2 + length
    except struct.error:
        raise ValueError("the picture is cut short") from None
    raise ValueError("a picture is a PNG or a JPEG")
