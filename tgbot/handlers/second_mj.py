"""A second MJ: the host calls for one, someone consents in private, and the host names them."""

from collections.abc import Callable, Sequence
from itertools import product

from core.engine.events import Event, Refused
from core.table import preparation, signup
from core.table.loaded_game import LoadedGame
from core.table.outgoing import routing
from core.table.people import Consent
from locales.translator import Translator
from tgbot import callbacks
from tgbot.handlers import group_members
from tgbot.handlers.context import Context
from tgbot.render import preparation as screens
from tgbot.render.screen import note


def game_of(context: Context, game: str) -> LoadedGame:
    loaded = context.game(game)
    if not loaded.table.is_mj(context.member.id):
        raise Refused("not-mj")
    return loaded


def _texts_for(context: Context, loaded: LoadedGame, user: int) -> Translator:
    return Translator(context.work.person(user).language or loaded.table.language, loaded.heading)


def tell_the_other(context: Context, loaded: LoadedGame, events: Sequence[Event]) -> None:
    """Of this MJ's act, or both might settle the same thing."""
    others = [mj for mj in loaded.table.mjs if mj.id != context.member.id]
    for other, act in product(others, (event for event in events if event.kind == "mj")):
        texts = _texts_for(context, loaded, other.id)
        context.work.send(other.id, note(screens.acted(texts, loaded.table, context.member, act)))


def _show(context: Context, loaded: LoadedGame, _: str) -> None:
    context.show(screens.second_mj(context.texts(), loaded.table, context.member.id))


def _call(context: Context, loaded: LoadedGame, _: str) -> None:
    table = loaded.table
    preparation.check_vacancy(table)
    call = screens.call(Translator(table.language, loaded.heading), table, context.bot)
    context.work.send(table.chat, note(call, table.thread))
    context.show(context.texts()("second-mj-called"))


def _name(context: Context, loaded: LoadedGame, user: str) -> None:
    preparation.check_vacancy(loaded.table)
    person = context.work.person(callbacks.number(user))
    if person.consent is None or person.consent.game != loaded.table.id:
        raise Refused("no-consent")
    member, person.consent = person.consent.member, None
    named = screens.named(_texts_for(context, loaded, member.id), loaded)
    context.work.send(member.id, note(named))
    preparation.name_second_mj(loaded, member)
    _show(context, loaded, "")


def _dismiss(context: Context, loaded: LoadedGame, user: str) -> None:
    second = loaded.table.second_mj
    if second is None or second.id != callbacks.number(user):
        raise Refused("unknown-button")
    signup.dismiss_second_mj(loaded)
    routing.lobby(loaded)
    context.show(context.texts()("second-mj-dismissed"))


PAGES: dict[str, Callable[[Context, LoadedGame, str], None]] = {
    "second": _show,
    "call": _call,
    "name": _name,
    "dismiss": _dismiss,
}


def _open_to(context: Context, game: str) -> LoadedGame:
    loaded = context.game(game)
    preparation.check_second_mj(loaded.table, context.member.id)
    group_members.require_member(context, loaded)
    return loaded


def open_link(context: Context, game: str) -> None:
    table = _open_to(context, game).table
    context.reply(screens.terms(context.texts(), table))


def tap_consent(context: Context, game: str, agrees: str) -> None:
    context.require_private()
    person, table = context.person, context.game(game).table
    has_agreed = person.consent is not None and person.consent.game == game
    if agrees == "1":
        loaded = _open_to(context, game)
        person.consent = Consent(game=game, member=context.member)
        if not has_agreed:
            texts = _texts_for(context, loaded, table.host.id)
            context.work.send(table.host.id, note(screens.candidate(texts, table, context.member)))
        context.show(screens.consented(context.texts(), table))
    elif table.is_mj(context.member.id):
        _show(context, context.game(game), "")
    else:
        person.consent = None if has_agreed else person.consent
        context.show(context.texts()("toast-left"))
