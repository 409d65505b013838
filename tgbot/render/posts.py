"""A page of `/posts`: one player's posts by day, each as first written, then as edited."""

import re
from dataclasses import dataclass
from itertools import groupby

from core.table.lines import Content
from core.table.model import Table
from core.table.outgoing.types import Button
from core.table.post_pages import Page
from core.table.posts import Post, SeatIndex
from locales.catalog import Html, escape, join
from locales.translator import Translator
from tgbot.render import debate
from tgbot.render.formatting import folded
from tgbot.render.screen import Keyboard, Screen, button, dialog

ONWARDS, BACK = "+", "<"  # in a button, before the number that its page starts from

_SUPERGROUPS = -1_000_000_000_000  # their ids count down from here
_FOLDED_PAST, _FOLDED_PAST_LINES = 400, 6
_DAYS_ACROSS, _MOST_DAYS = 6, 60
_REMOVALS_ACROSS = 4
_QUOTED = 300  # letters of a post that is about to be removed


@dataclass(frozen=True)
class View:
    table: Table
    place: int
    index: SeatIndex
    page: Page
    word: str
    reader: int


def draw(texts: Translator, view: View) -> Screen:
    seat, page, full_since = view.table.seats[view.place], view.page, view.index.full_since
    head = [
        texts("posts-title", who=seat.label, count=view.index.count),
        texts("posts-with-word", word=view.word) if view.word else "",
    ]
    days = (
        join(
            [
                texts("history-heading", phase=texts.phase(phase)),
                *(_post(texts, view.table, post, post.user in seat.former) for post in posts),
            ]
        )
        for phase, posts in groupby(page.posts, key=lambda post: post.phase)
    )
    is_long = (page.has_older or page.has_newer) and not view.word
    foot = [
        "" if page.posts else texts("posts-none"),
        debate.gaps(texts, view.table),
        texts("posts-full", at=full_since) if full_since is not None else "",
        texts("posts-how-to-search", who=seat.label) if is_long else "",
    ]
    return Screen(join([join(head), *days, *foot], "\n\n"), _keyboard(texts, view))


def _post(texts: Translator, table: Table, post: Post, is_a_formers: bool) -> Html:
    time = texts.date(post.at, "time-of-a-post")
    if post.chat < _SUPERGROUPS and post.versions:
        path = filter(None, (_SUPERGROUPS - post.chat, table.thread, post.message))
        time = Html(f'<a href="https://t.me/c/{"/".join(map(str, path))}">{time}</a>')
    notes = [
        texts("post-heading", number=str(post.number + 1), time=time),
        texts("post-of-a-former-holder") if is_a_formers else "",
        texts("post-forwarded") if post.is_forwarded else "",
        texts("post-lacks-its-first") if post.lacks_its_first else "",
        "" if post.versions else texts("post-removed"),
    ]
    lines = [join(notes, " · ")]
    for rank, version in enumerate(post.versions):
        if rank == 1 and post.dropped:
            lines.append(texts("post-versions-dropped", count=post.dropped))
        if rank:
            lines.append(texts("post-edited", time=texts.date(version.at, "time-of-a-post")))
        is_another = bool(rank) and version.content.media != post.versions[rank - 1].content.media
        lines.append(_quoted(texts, version.content, is_another))
    return join(lines)


def _quoted(texts: Translator, content: Content, has_other_media: bool = False) -> Html:
    """Within a quotation, nobody's words can pass for the bot's. Quotations do not nest."""
    words = re.sub(r"<blockquote[^>]*>", "❝", content.html).replace("</blockquote>", "❞")
    media = texts("post-attachment", other=int(has_other_media)) if content.media else ""
    is_long = len(content.text) > _FOLDED_PAST or content.text.count("\n") >= _FOLDED_PAST_LINES
    body = join([media, Html(words) or escape(content.text)])
    return folded(body) if is_long else Html(f"<blockquote>{body}</blockquote>")


def _turn(label: Html, game: str, place: int, way: str, number: int, word: str = "") -> Button:
    return button(label, "posts", game, place, f"{way}{number}", word)


def _keyboard(texts: Translator, view: View) -> Keyboard:
    game, place, page, word = view.table.id, view.place, view.page, view.word
    turns = []
    if page.posts and page.has_older:
        first = page.posts[0].number
        turns.append(_turn(texts("button-older-posts"), game, place, BACK, first - 1, word))
    if page.posts and page.has_newer:
        last = page.posts[-1].number
        turns.append(_turn(texts("button-newer-posts"), game, place, ONWARDS, last + 1, word))
    starts = list(view.index.days.items())[-_MOST_DAYS:] if turns and not word else []
    days = [_turn(texts("day-in-short", day=d, bis=0), game, place, ONWARDS, n) for d, n in starts]
    removals = [
        button(texts("button-remove-post", number=str(n + 1)), "unpost", game, place, n)
        for n in (post.number for post in page.posts if post.user == view.reader and post.versions)
    ]
    rows = [
        turns,
        *_rows(days, _DAYS_ACROSS),
        *_rows(removals, _REMOVALS_ACROSS),
        [button(texts("button-all-posts"), "posts", game, place, "", "")] if word else [],
        [debate.votes_button(texts, game, place), debate.players_button(texts, game)],
    ]
    return list(filter(None, rows))


def _rows(buttons: list[Button], across: int) -> Keyboard:
    return [buttons[start : start + across] for start in range(0, len(buttons), across)]


def confirm_removal(texts: Translator, table: Table, place: int, post: Post) -> Screen:
    first = post.versions[0].content
    text = first.text[:_QUOTED] + "…" * (len(first.text) > _QUOTED)
    lines = [
        texts("ask-post-removal", number=str(post.number + 1)),
        _quoted(texts, Content(text=text, media=first.media)),
        texts("post-removal-explained"),
    ]
    remove = button(
        texts("button-confirm-post-removal"),
        "unpost!",
        table.id,
        place,
        post.number,
        style="danger",
    )
    keep = _turn(texts("button-keep-post"), table.id, place, BACK, post.number)
    return dialog(join(lines), remove, keep)
