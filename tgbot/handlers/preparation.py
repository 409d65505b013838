"""The host's private pages before the deal, and the MJ's charter."""

import secrets
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from core.engine.events import Refused
from core.table import preparation, start_date
from core.table.lines import Written
from core.table.loaded_game import LoadedGame
from core.table.people import Dictation, Held
from tgbot import callbacks
from tgbot.handlers import held_messages, second_mj
from tgbot.handlers.context import Context
from tgbot.render import preparation as screens
from tgbot.render.screen import Screen

CHARTER = "charter"  # in place of the act of a dictation
_CHARTER_AWAITED = 1800


def open_link(context: Context, game: str) -> None:
    context.reply(screens.main(context.texts(loaded := context.hosted(game)), loaded.table))


def tap_page(context: Context, game: str, page: str, value: str) -> None:
    context.require_private()
    if _awaited(context):
        context.person.dictation = None
    if page in second_mj.PAGES:
        second_mj.PAGES[page](context, second_mj.game_of(context, game), value)
    else:
        context.show(_turn_to(context, context.hosted(game), page, value))


def _turn_to(context: Context, loaded: LoadedGame, page: str, value: str) -> Screen:
    texts, table = context.texts(), loaded.table
    match page.split():
        case ["days"]:
            return screens.days(texts, table, list(_moments(loaded)), callbacks.number(value))
        case ["hours"] if moments := _moments(loaded).get(callbacks.number(value)):
            return screens.hours(texts, table, moments)
        case ["hours"]:
            raise Refused("start-date", days=start_date.DAYS_AHEAD)
        case ["start"]:
            moment = callbacks.number(value) if value else None
            start_date.choose(loaded, moment, secrets.token_hex(16))
        case ["hands" | "cards" | "charter", *_] if not table.mj:
            raise Refused("mj-prepares")
        case ["hands"]:
            return screens.hands(texts, table, preparation.objection(loaded))
        case ["cards", user]:
            if (seat := table.seat_of(callbacks.number(user))) is None:
                raise Refused("not-on-the-list")
            free = preparation.cards_for(loaded, seat.member.id)
            return screens.cards(texts, table, seat, free, callbacks.number(value))
        case ["charter"]:
            until = context.work.now + _CHARTER_AWAITED
            context.person.dictation = Dictation(game=table.id, act=CHARTER, until=until)
            return screens.charter(texts, table, preparation.LONGEST_CHARTER)
        case ["no-charter"]:
            preparation.write_charter(loaded, "")
    return screens.main(texts, table)


def _moments(loaded: LoadedGame) -> dict[int, list[int]]:
    """By the midnight of each day: its hours to come, and the game's own."""
    settings, days = loaded.table.settings, {}
    zone = ZoneInfo(settings.timezone)
    today = datetime.fromtimestamp(loaded.now, zone).date()
    clock = [*(time(hour) for hour in range(24)), time.fromisoformat(settings.hour)]
    for day in (today + timedelta(days=ahead) for ahead in range(start_date.DAYS_AHEAD - 1)):
        moments = sorted({int(datetime.combine(day, at, zone).timestamp()) for at in clock})
        if coming := [moment for moment in moments if moment > loaded.now]:
            days[moments[0]] = coming
    return days


def tap_hand(context: Context, game: str, user: str, card: str) -> None:
    loaded = context.hosted(game)
    context.require_private()
    preparation.deal_by_hand(loaded, callbacks.number(user), card or None)
    context.show(_turn_to(context, loaded, "hands", ""))


def _awaited(context: Context) -> Dictation | None:
    last = context.person.dictation
    return last if last and last.act == CHARTER else None


def take_charter(context: Context, written: Written, is_a_reply: bool) -> bool:
    """It is shown back first. For someone who is in another game, only one message can be it."""
    if (to := _awaited(context)) is None:
        return False
    tables = (loaded.table for loaded in context.hosted_games())
    is_open = any(table.id == to.game and table.is_gathering for table in tables)
    context.person.dictation = None  # a refusal below brings it back
    if is_a_reply or not is_open or context.work.now > to.until:
        return False
    if written.content.media:
        raise Refused("mj-text-only")
    preparation.check_charter(written.content.text)
    draft, dropped = held_messages.keep(context, written)
    draft.to = to
    if not (context.my_seats() or context.games_as_mj()):
        context.person.dictation = to.model_copy()
    context.reply(charter_draft(context, draft, to).under(dropped))
    return True


def charter_draft(context: Context, draft: Held, to: Dictation) -> Screen:
    loaded = context.hosted(to.game)
    return screens.charter_draft(context.texts(), loaded.table, draft)


def adopt_charter(context: Context, draft: Held, to: Dictation) -> None:
    loaded = context.hosted(to.game)
    preparation.write_charter(loaded, draft.written.content.text)
    context.person.held.remove(draft)
    if _awaited(context):
        context.person.dictation = None
    context.show(screens.main(context.texts(), loaded.table))
