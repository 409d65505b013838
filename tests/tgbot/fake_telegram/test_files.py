import io

import httpx
import pytest
from PIL import Image
from telegram.error import BadRequest, NetworkError

from tests.tgbot.fake_telegram.client import png
from tgbot.fake_telegram.media import LARGEST_DOWNLOAD, LARGEST_PHOTO, LARGEST_UPLOAD


def test_a_photo_keeps_its_bytes_size_and_caption(bot, group):
    picture = png(40, 30)
    sent = bot.send_photo(group.id, picture, "<b>Dawn</b>", parse_mode="HTML", filename="a.png")
    message = group.messages[-1]
    assert (message.media, message.file_name, message.file_data) == ("photo", "a.png", picture)
    assert (sent.photo[0].width, sent.photo[0].height, sent.caption) == (40, 30, "Dawn")
    assert [entity["type"] for entity in message.entities] == ["bold"]


def test_a_jpeg_is_measured(bot, group):
    picture = io.BytesIO()
    Image.new("RGB", (50, 20)).save(picture, "JPEG")
    size = bot.send_photo(group.id, picture.getvalue()).photo[0]
    assert (size.width, size.height) == (50, 20)


def test_a_document_can_be_sent_again_by_its_id_but_not_as_a_photo(bot, group):
    document = bot.send_document(group.id, b"<p>", filename="été.html").document
    assert (document.file_name, document.mime_type) == ("été.html", "text/html")
    bot.send_document(group.id, document.file_id)
    assert [message.file_data for message in group.messages[-2:]] == [b"<p>", b"<p>"]
    with pytest.raises(BadRequest, match="mismatch"):
        bot.send_photo(group.id, document.file_id)


def test_an_animation_is_a_document_too_and_goes_again_by_its_id(bot, group, ana):
    ana.send_media(ana.private, "animation")
    [update] = bot.drain()
    file_id = update.message.animation.file_id
    assert update.message.document.file_id == file_id
    assert bot.send_animation(group.id, file_id, has_spoiler=True).has_media_spoiler
    with pytest.raises(BadRequest, match="mismatch"):
        bot.send_photo(group.id, file_id)
    with pytest.raises(BadRequest, match="file identifier"):
        bot.send_animation(group.id, "animation-404")


def test_a_gif_is_measured_and_another_file_is_no_animation(bot, group):
    picture = io.BytesIO()
    Image.new("P", (50, 20)).save(picture, "GIF")
    animation = bot.send_animation(group.id, picture.getvalue()).animation
    assert (animation.width, animation.height) == (50, 20)
    assert bot.send_animation(group.id, b"text", filename="a.txt").animation is None


@pytest.mark.parametrize(
    ("photo", "caption", "reason"),
    [
        (lambda: b"not a picture", None, "process_failed"),
        (lambda: png(4, 3)[:18], None, "process_failed"),
        (lambda: png(210, 10), None, "invalid_dimensions"),
        (lambda: png(9500, 501), None, "invalid_dimensions"),
        (lambda: png(4, 3) + bytes(LARGEST_PHOTO), None, "too big for a photo"),
        (lambda: png(4, 3), "x" * 1025, "caption is too long"),
        (lambda: "photo-404", None, "file identifier"),
    ],
)
def test_bad_photos_are_rejected(bot, group, photo, caption, reason):
    with pytest.raises(BadRequest, match=reason):
        bot.send_photo(group.id, photo(), caption)


def test_a_document_is_neither_empty_nor_huge(bot, group):
    with pytest.raises(BadRequest, match="non-empty"):
        bot.send_document(group.id, io.BytesIO(), filename="a.txt")
    with pytest.raises(NetworkError, match="Too Large"):
        bot.send_document(group.id, bytes(LARGEST_UPLOAD + 1), filename="a.txt")


def test_the_bot_downloads_what_a_user_sends(tg, bot, group, ana):
    ana.send_document(group, "deck.toml", b"deck = []", caption="/nouvelle")
    [update] = bot.drain()
    assert (update.message.caption, update.message.document.file_size) == ("/nouvelle", 9)
    path = group.messages[-1].attachment.path
    assert httpx.get(f"{tg.url}/file/bot{tg.token}/{path}", trust_env=False).status_code == 404
    file = bot.get_file(update.message.document)
    assert bot.run(file.download_as_bytearray()) == b"deck = []"
    assert httpx.get(f"{tg.url}/file/bot1:other/{path}", trust_env=False).status_code == 404


def test_a_large_or_unknown_file_cannot_be_downloaded(bot, group, ana):
    message = ana.send_document(group, "film.mkv", bytes(LARGEST_DOWNLOAD + 1))
    with pytest.raises(BadRequest, match="too big"):
        bot.get_file(message.attachment.file_id)
    with pytest.raises(BadRequest, match="file_id"):
        bot.get_file("document-404")
