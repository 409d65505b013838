"""`/posts`: paging through a player's posts, and removing one's own."""

from functools import partial

from core.engine.events import Refused
from core.store.posts import SeatPosts
from core.table import post_pages, posts
from core.table.loaded_game import LoadedGame
from core.table.posts import Post
from tgbot import callbacks
from tgbot.handlers import debate
from tgbot.handlers.context import Context
from tgbot.handlers.parsing import phrases
from tgbot.handlers.parsing.names import Names
from tgbot.render import posts as pages
from tgbot.render import welcome
from tgbot.render.screen import Screen

LONGEST_WORD = 32  # bytes: each button of its pages carries it
_LONGEST_NAME = 8  # words


def _named(context: Context, loaded: LoadedGame, typed: str) -> tuple[int | None, str]:
    """The longest name that the words begin with, and the rest. A reply names its author."""
    table, words = loaded.table, typed.split()
    names, roster = Names(table.seats, table.language), loaded.heading.roster
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        # Signs after a name are words to look for, though a name is read without them.
        name = " ".join(words[:length])
        is_whole = length == 1 or name in roster or any(map(str.isalnum, words[length - 1]))
        if is_whole and (called := names.called(name.strip("#"))):
            return roster.index(called[0]) if len(called) == 1 else None, " ".join(words[length:])
    answered = context.message and not context.is_private and phrases.answered_by(context.message)
    seat = table.seat_of(answered.from_user.id) if answered and answered.from_user else None
    return (roster.index(seat.label) if seat else None), typed


def read_posts(context: Context, typed: str) -> None:
    """Wherever it is typed, the answer is private."""
    asked = [(loaded, *_named(context, loaded, typed)) for loaded in debate.games_to_read(context)]
    for loaded, place, words in [each for each in asked if each[1] is not None] or asked:
        context.about, word = loaded, post_pages.searched(words)
        if place is not None and len(word.encode()) > LONGEST_WORD:
            raise Refused("word-too-long", most=LONGEST_WORD)
        if not context.is_private:
            texts = context.texts()
            if context.is_anonymous or not context.person.has_started:
                start = ("debate", loaded.table.id, *([] if place is None else [str(place)]))
                context.reply(
                    welcome.open_chat(texts, texts("ask-in-private"), context.bot, *start)
                )
                return
            context.react(texts("answered-in-private"))
        if place is None:
            screen = debate.players(context, loaded, unknown=typed[:40])
        else:
            screen = _page(context, loaded, place, "", word)
        context.send_private(debate.headed(context, loaded, screen))


def _page(context: Context, loaded: LoadedGame, place: int, cursor: str, word: str) -> Screen:
    """`cursor` is a direction and the number to start from. With none, the latest posts."""
    if not posts.are_kept(loaded.table):
        return debate.players(context, loaded)
    own = SeatPosts(context.work, loaded.table.id, place)
    start = callbacks.number(cursor[1:]) if cursor else own.index.count - 1
    walk = partial(own.walk, among=own.pages_with(word))
    page = post_pages.page_from(walk, start, 1 if cursor[:1] == pages.ONWARDS else -1, word)
    view = pages.View(loaded.table, place, own.index, page, word, context.member.id)
    return pages.draw(debate.texts_for(context, loaded), view)


def tap_posts(context: Context, game: str, seat: str, cursor: str, word: str) -> None:
    loaded = debate.game_to_read(context, game)
    screen = _page(context, loaded, debate.place_in(loaded, seat), cursor, word)
    context.show(debate.headed(context, loaded, screen))


def _own_post(
    context: Context, loaded: LoadedGame, seat: str, number: str
) -> tuple[SeatPosts, Post]:
    own = SeatPosts(context.work, loaded.table.id, debate.place_in(loaded, seat))
    if (post := own.get(callbacks.number(number))) is None:
        raise Refused("unknown-button")
    if post.user != context.member.id:
        raise Refused("not-your-post")
    if not post.versions:
        raise Refused("post-already-removed")
    return own, post


def tap_ask_removal(context: Context, game: str, seat: str, number: str) -> None:
    loaded = debate.game_to_read(context, game)
    _, post = _own_post(context, loaded, seat, number)
    screen = pages.confirm_removal(debate.texts_for(context, loaded), loaded.table, int(seat), post)
    context.show(debate.headed(context, loaded, screen))


def tap_remove(context: Context, game: str, seat: str, number: str) -> None:
    loaded = debate.game_to_read(context, game)
    own, post = _own_post(context, loaded, seat, number)
    own.remove(post)
    page = post_pages.page_from(own.walk, post.number, -1)
    view = pages.View(loaded.table, int(seat), own.index, page, "", context.member.id)
    context.show(
        debate.headed(context, loaded, pages.draw(debate.texts_for(context, loaded), view))
    )
    context.toast("toast-post-removed")


def open_link(context: Context, subject: str) -> None:
    game, _, seat = subject.partition("_")
    if seat:
        tap_posts(context, game, seat, "", "")
    else:
        debate.tap_open(context, game)
