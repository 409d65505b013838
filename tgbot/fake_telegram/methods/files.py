"""The files that the bot uploads, sends again by their id, or asks to download."""

from tgbot.fake_telegram.errors import ApiError, bad_request
from tgbot.fake_telegram.media import (
    LARGEST_DOWNLOAD,
    LARGEST_PHOTO,
    LARGEST_UPLOAD,
    Attachment,
    Upload,
    is_gif,
    picture_size,
)
from tgbot.fake_telegram.wire import Json
from tgbot.fake_telegram.world import World

MOST_PIXELS_AROUND = 10_000  # width and height together
STEEPEST_RATIO = 20


def read_attachment(world: World, kind: str, given: Upload | str) -> Attachment:
    if isinstance(given, str):
        if (known := world.files.get(given)) is None:
            raise bad_request("wrong file identifier/HTTP URL specified")
        if known.kind != kind:
            raise bad_request("type of file mismatch")
        return known
    if len(given.data) > LARGEST_UPLOAD:
        raise ApiError(413, "Request Entity Too Large")
    if not given.data:
        raise bad_request("file must be non-empty")
    if kind == "photo":
        _check_photo(given.data)
    elif kind == "animation" and not is_gif(given.data):
        kind = "document"  # Telegram would also play an MP4, which the stand-in cannot read
    return world.attach(kind, given)


def _check_photo(data: bytes) -> None:
    if len(data) > LARGEST_PHOTO:
        raise bad_request(f"file of size {len(data)} bytes is too big for a photo")
    try:
        shorter, longer = sorted(picture_size(data))
    except ValueError:
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if not shorter or shorter + longer > MOST_PIXELS_AROUND or longer > STEEPEST_RATIO * shorter:
        raise bad_request("PHOTO_INVALID_DIMENSIONS")


def get_file(world: World, parameters: Json) -> Json:
    attachment = world.files.get(parameters["file_id"])
    if attachment is None:
        raise bad_request("invalid file_id")
    if attachment.file is None:
        raise bad_request("wrong file_id or the file is temporarily unavailable")
    if len(attachment.file.data) > LARGEST_DOWNLOAD:
        raise bad_request("file is too big")
    world.downloads[attachment.path] = attachment.file.data
    return {**attachment.identity(), "file_path": attachment.path}
