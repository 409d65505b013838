"""The journal of an MJ who does not play, and the explanation of a death."""

from core.engine.events import Event, Refused
from core.store.unit_of_work import journal
from core.table import explanations, mj_console, mj_journal
from core.table.loaded_game import LoadedGame
from core.table.model import Seat
from locales import chronicle
from locales.catalog import plain
from locales.translator import Translator
from tgbot import callbacks
from tgbot.handlers import console, second_mj
from tgbot.handlers.context import Context
from tgbot.render import explanation
from tgbot.render import journal as screens
from tgbot.render.screen import Screen


def _events(context: Context, loaded: LoadedGame) -> list[Event]:
    return journal(context.work.redis, loaded.table.id)


def seat_numbered(loaded: LoadedGame, number: str) -> Seat:
    if not 0 <= (place := callbacks.number(number)) < len(loaded.table.seats):
        raise Refused("unknown-button")
    return loaded.table.seats[place]


def tap_page(context: Context, game: str, page: str, number: str) -> None:
    loaded = console.game_as_mj(context, game)
    if page == "players":
        context.show(screens.players(context.texts(), loaded))
    elif page == "player":
        context.show(sheet(context, loaded, seat_numbered(loaded, number)))
    else:
        context.show(_phases(context, loaded, page, callbacks.number(number)))


def _phases(context: Context, loaded: LoadedGame, page: str, number: int) -> Screen:
    """`phase -1` is the running one."""
    texts, events = context.texts(), _events(context, loaded)
    past = list(dict.fromkeys(event.phase for event in events))
    which = callbacks.number(page.removeprefix("phase ")) if page != "phases" else len(past)
    if not -len(past) <= which < len(past):
        return screens.phases(texts, loaded.table.id, past, number)
    own = [event for event in events if event.phase == past[which]]
    return screens.phase(texts, loaded, which % len(past), own, number)


def sheet(context: Context, loaded: LoadedGame, seat: Seat) -> Screen:
    death = mj_journal.death_of(loaded, seat, _events(context, loaded))
    return screens.player(context.texts(), loaded, mj_journal.details(loaded, seat), death)


def tap_explain(context: Context, game: str, number: str, code: str) -> None:
    """`code`: the chosen lines as bits, then the fingerprint of the text that the MJ has read."""
    loaded = console.game_as_mj(context, game)
    seat, events, texts = seat_numbered(loaded, number), _events(context, loaded), context.texts()
    if (death := mj_journal.death_of(loaded, seat, events)) is None:
        raise Refused("nothing-to-explain", who=seat.label)
    told = chronicle.standing(loaded.book, events)
    living = [each.label for each in loaded.table.seats if loaded.is_alive(each)]
    lines = explanations.evidence(loaded.book, death, told, living)
    mask, is_sure, agreed = code.partition("!")
    chosen = [
        place
        for place, line in enumerate(lines)
        if (callbacks.number(mask) >> place & 1 if mask else line.is_proposed)
    ]
    in_group = Translator(loaded.table.language, loaded.heading)
    html = explanation.text(in_group, death, [lines[place] for place in chosen])
    if not (is_sure and agreed == explanation.fingerprint(html)):
        if is_sure:
            context.toast("console-changed", alert=True)
        context.show(explanation.preview(texts, loaded, int(number), death, html, lines, chosen))
        return
    if mj_journal.has_published(plain(html), events):
        raise Refused("already-explained")
    done = mj_console.intervene(loaded, "narrate", [plain(html)], html)
    second_mj.tell_the_other(context, loaded, done)
    context.show(explanation.sent(texts, game, int(number), html))
