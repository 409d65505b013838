"""Reading the debate back: who may, the list of players, and the pages of votes."""

from core.engine.events import Refused
from core.store import archive
from core.store.posts import read_index
from core.store.unit_of_work import journal
from core.table import forgetting, vote_history
from core.table.loaded_game import LoadedGame
from core.table.vote_history import Council
from locales.translator import Translator
from tgbot import callbacks
from tgbot.handlers import group_members
from tgbot.handlers.context import Context
from tgbot.render import debate as screens
from tgbot.render import vote_grid, votes
from tgbot.render.screen import Screen, about_game

# Which game, and who may read it


def games_to_read(context: Context) -> list[LoadedGame]:
    """The group's. In private, this person's running games, or else their last one."""
    work = context.work
    if not context.is_private:
        if (here := work.latest_in(context.chat.id)) is None:
            raise Refused("no-game")
        if here.table.state is None:
            raise Refused("not-begun" if here.table.is_gathering else "no-game")
        return [here]
    joined = work.tables_of(context.member.id)
    if running := [loaded for loaded in joined if loaded.is_running]:
        return running
    past = filter(None, map(work.table, archive.past_game_ids(work.redis, context.member.id)))
    known = (each for each in past if context.member.id in forgetting.everyone_in(each.table))
    if dealt := [loaded for loaded in known if loaded.table.state]:
        return [max(dealt, key=lambda loaded: loaded.table.created)]
    raise Refused("not-begun" if joined else "nothing-to-read")


def game_to_read(context: Context, game: str) -> LoadedGame:
    """What was said in a group is for its members, and a link can be passed on."""
    context.require_private()
    loaded = context.work.table(game)
    if loaded is None or loaded.table.state is None:
        raise Refused("unknown-button")
    if context.member.id not in forgetting.everyone_in(loaded.table):
        member = context.services.membership(loaded.table.chat, context.member.id)
        if member is None or group_members.is_out(member):
            raise Refused("not-a-reader", checked=int(member is not None))
    context.about = loaded
    return loaded


def place_in(loaded: LoadedGame, part: str) -> int:
    if not 0 <= (place := callbacks.number(part)) < len(loaded.table.seats):
        raise Refused("unknown-button")
    return place


def headed(context: Context, loaded: LoadedGame, screen: Screen) -> Screen:
    """Unless it is the one game that its reader is in."""
    is_theirs = context.work.game_ids_of(context.member.id) == [loaded.table.id]
    return about_game(texts_for(context, loaded), "" if is_theirs else loaded.table.title, screen)


def texts_for(context: Context, loaded: LoadedGame) -> Translator:
    return context.texts(loaded, for_one=True)


# The list of players


def players(context: Context, loaded: LoadedGame, unknown: str = "") -> Screen:
    index = read_index(context.work, loaded.table.id)
    return screens.players(texts_for(context, loaded), loaded.table, index, unknown)


def tap_players(context: Context, game: str) -> None:
    loaded = game_to_read(context, game)
    context.show(headed(context, loaded, players(context, loaded)))


def tap_open(context: Context, game: str) -> None:
    """From a message that stays."""
    loaded = game_to_read(context, game)
    context.send_private(headed(context, loaded, players(context, loaded)))


# Votes


def councils_of(context: Context, loaded: LoadedGame) -> list[Council]:
    return vote_history.councils(journal(context.work.redis, loaded.table.id), loaded.board())


def tap_votes(context: Context, game: str, seat: str) -> None:
    loaded = game_to_read(context, game)
    texts, place = texts_for(context, loaded), place_in(loaded, seat)
    name = loaded.table.seats[place].label
    text = votes.of_a_player(texts, loaded.board(), name, councils_of(context, loaded))
    context.show(headed(context, loaded, screens.with_buttons(texts, text, loaded.table, place)))


def tap_grid(context: Context, game: str, page: str) -> None:
    loaded = game_to_read(context, game)
    texts, councils = texts_for(context, loaded), councils_of(context, loaded)
    screen = vote_grid.draw(texts, loaded.heading, loaded.board(), councils, callbacks.number(page))
    context.show(headed(context, loaded, screen))


def open_grid(context: Context, game: str) -> None:
    tap_grid(context, game, "-1")
