"""The host's private pages before the deal: start date, cards by hand, charter, second MJ."""

from collections.abc import Sequence

from core.engine.events import Event, Refused
from core.table.loaded_game import LoadedGame
from core.table.model import Member, Seat, Table
from core.table.outgoing.types import Button
from core.table.people import Held
from core.table.seat_names import plain_name
from locales import mj_acts
from locales.catalog import Html, join
from locales.translator import Translator
from tgbot.render.screen import Screen, button, dialog, grid, link, paged, titled

_DAYS_A_PAGE, _CARDS_A_PAGE = 15, 40
_HOURS_ACROSS = 4


def open_button(texts: Translator, game: str, bot: str, has_mj: bool) -> Button:
    return link(texts("button-prepare", mj=int(has_mj)), bot, "prepare", game)


def _to(label: str, game: str, page: str = "", value: str | int = "") -> Button:
    return button(label, "prepare", game, page, value)


def second_mj_button(texts: Translator, game: str) -> Button:
    return _to(texts("button-second-mj"), game, "second")


def _back(texts: Translator, table: Table, page: str = "") -> Button:
    if not table.is_gathering:
        return button(texts("button-back"), "mj", table.id, "")
    return _to(texts("button-back"), table.id, page)


def main(texts: Translator, table: Table) -> Screen:
    game, start = table.id, table.start
    lines = [
        texts("prepare-title", title=table.title),
        texts("lobby-start", at=start.at) if start else texts("prepare-no-start"),
    ]
    pages = [_to(texts("button-start-date"), game, "days", 0)]
    if table.mj:
        second = plain_name(table.second_mj) if table.second_mj else ""
        lines += [
            texts("prepare-by-hand", count=len(table.by_hand)),
            texts("prepare-charter", has_one=int(bool(table.charter))),
            texts("lobby-second-mj", who=second) if second else Html(),
        ]
        pages += [
            _to(texts("button-by-hand"), game, "hands"),
            _to(texts("button-charter"), game, "charter"),
            second_mj_button(texts, game),
        ]
    return dialog(join(lines), *pages)


def days(texts: Translator, table: Table, midnights: Sequence[int], page: int) -> Screen:
    game = table.id
    shown, tabs = paged(midnights, page, _DAYS_A_PAGE, "prepare", game, "days")
    choices = [_to(texts.date(day, "start-day"), game, "hours", day) for day in shown]
    drop = [_to(texts("button-no-start-date"), game, "start")] if table.start else []
    rows = [*grid(choices), tabs, drop, [_back(texts, table)]]
    return Screen(texts("start-which-day"), list(filter(None, rows)))


def hours(texts: Translator, table: Table, moments: Sequence[int]) -> Screen:
    choices = [_to(texts.date(each, "start-hour"), table.id, "start", each) for each in moments]
    rows = [choices[n : n + _HOURS_ACROSS] for n in range(0, len(choices), _HOURS_ACROSS)]
    day, zone = texts.date(moments[0], "start-day"), table.settings.timezone
    back = _to(texts("button-back"), table.id, "days", 0)
    return Screen(texts("start-which-hour", day=day, zone=zone), [*rows, [back]])


def hands(texts: Translator, table: Table, objection: Refused | None) -> Screen:
    chosen = [
        texts("hand-chosen", who=seat.label, card=card)
        for seat in table.seats
        if (card := table.by_hand.get(seat.member.id))
    ]
    sections = [
        texts("hands-title", count=len(table.seats)),
        join(chosen),
        join(["⚠️", texts.refusal(objection)], " ") if objection else "",
    ]
    seats = [_to(seat.label, table.id, f"cards {seat.member.id}", 0) for seat in table.seats]
    return dialog(join(sections, "\n\n"), _back(texts, table), among=seats)


def cards(texts: Translator, table: Table, seat: Seat, free: Sequence[str], page: int) -> Screen:
    game, user = table.id, seat.member.id
    shown, tabs = paged(free, page, _CARDS_A_PAGE, "prepare", game, f"cards {user}")
    choices = [button(titled(texts.card(card)), "hand", game, user, card) for card in shown]
    chance = button(texts("button-by-chance"), "hand", game, user, "")
    rows = [*grid(choices), tabs, [chance], [_back(texts, table, "hands")]]
    return Screen(texts("hand-which-card", who=seat.label), list(filter(None, rows)))


def charter(texts: Translator, table: Table, most: int) -> Screen:
    current = texts("lobby-charter", text=table.charter) if table.charter else Html()
    drop = [_to(texts("button-no-charter"), table.id, "no-charter")] if table.charter else []
    text = join([current, texts("charter-how", most=most)], "\n\n")
    return dialog(text, *drop, _back(texts, table))


def charter_draft(texts: Translator, table: Table, draft: Held) -> Screen:
    message, words = draft.written.message, texts("lobby-charter", text=draft.written.content.text)
    return dialog(
        join([texts("charter-sure", title=table.title), words], "\n\n"),
        button(texts("button-adopt-charter"), "dictated", f"{message}.{draft.version}"),
        button(texts("button-discard"), "discard", message),
    )


def second_mj(texts: Translator, table: Table, user: int) -> Screen:
    game, second = table.id, table.second_mj
    if second is None:
        call = _to(texts("button-call-second-mj"), game, "call")
        return dialog(texts("second-mj-how"), call, _back(texts, table))
    label = texts("button-dismiss", own=int(user == second.id), who=plain_name(second))
    dismiss = button(label, "prepare", game, "dismiss", second.id, style="danger")
    return dialog(texts("second-mj-is", who=plain_name(second)), dismiss, _back(texts, table))


def call(texts: Translator, table: Table, bot: str) -> Screen:
    offer = link(texts("button-be-second-mj"), bot, "assist", table.id)
    return dialog(texts("second-mj-wanted", host=plain_name(table.host)), offer)


def terms(texts: Translator, table: Table) -> Screen:
    text = texts("second-mj-terms", title=table.title, host=plain_name(table.host))
    return dialog(text, button(texts("button-consent"), "assist", table.id, 1))


def consented(texts: Translator, table: Table) -> Screen:
    withdraw = button(texts("button-leave"), "assist", table.id, 0)
    return dialog(texts("second-mj-consented", host=plain_name(table.host)), withdraw)


def candidate(texts: Translator, table: Table, member: Member) -> Screen:
    who = join([plain_name(member), f"(@{member.username})" if member.username else ""], " ")
    name = _to(texts("button-name-second-mj", who=plain_name(member)), table.id, "name", member.id)
    return dialog(texts("second-mj-candidate", who=who, title=table.title), name)


def named(texts: Translator, loaded: LoadedGame) -> Screen:
    table = loaded.table
    prepare = [_to(texts("button-prepare", mj=1), table.id)] if table.is_gathering else []
    return dialog(texts("second-mj-named", title=table.title), *prepare)


def acted(texts: Translator, table: Table, mj: Member, act: Event) -> Html:
    what = mj_acts.told(texts, str(act.fact["act"]), act.words()[2:])
    return texts("other-mj-acted", who=plain_name(mj), title=table.title, what=what)
