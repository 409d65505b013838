"""The buttons of a private prompt."""

from itertools import takewhile

from core.engine.events import Refused
from core.engine.state import NONE
from core.engine.views.choices import Offer, Prompt
from core.store import lines
from core.table import ballots, play, shown_prompts, talk
from core.table.loaded_game import Change
from core.table.model import Draft, Seat
from locales.narration import describe
from tgbot import callbacks
from tgbot.handlers.context import Visit
from tgbot.render.prompts import is_complete, needs_confirming, next_slot


def _seat(visit: Visit, game: str, turn: str) -> tuple[Change, Seat]:
    change = visit.game(game)
    seat = change.seated(visit.member.id)
    if callbacks.number(turn) not in (-1, change.board().turn):
        raise Refused("old-button")
    return change, seat


def find_offer(change: Change, seat: Seat, verb: str) -> tuple[Prompt, Offer] | None:
    for prompt in shown_prompts.open_prompts(change, seat).values():
        for offer in prompt.offers:
            if offer.verb == verb:
                return prompt, offer
    return None


def _offer(change: Change, seat: Seat, verb: str) -> tuple[Prompt, Offer]:
    if found := find_offer(change, seat, verb):
        return found
    raise play.why_closed(change, seat, verb)


def _order(visit: Visit, game: str, turn: str, verb: str, code: str | None, action: str) -> None:
    change, seat = _seat(visit, game, turn)
    prompt, offer = _offer(change, seat, verb)
    roster, voice = change.heading.roster, visit.private_voice
    words = callbacks.words_of(offer, roster)
    picks = [NONE] if code is None else callbacks.decode_picks(code, roster, words)
    if prompt.until and change.now >= prompt.until and not change.board().paused:
        raise Refused("too-late")
    could_go_on = action == callbacks.PICK and next_slot(offer, picks) is not None
    draft = Draft(verb=verb, picks=picks)
    if could_go_on and (offer.final or not picks or not is_complete(offer, picks)):
        shown_prompts.set_draft(change, seat, prompt.choice, draft)
    elif needs_confirming(prompt, offer, picks) and action != callbacks.CONFIRM:
        if picks != [NONE] and not is_complete(offer, picks):
            raise Refused("unknown-button")
        draft.confirming = True
        shown_prompts.set_draft(change, seat, prompt.choice, draft)
        visit.toast(voice("toast-confirm"))
    else:
        # An order that could take more names counts at once, so that walking away loses nothing.
        for event in play.give(change, seat, verb, picks, then=draft if could_go_on else None):
            if event.kind == "overhears":
                said = lines.latest_first(visit.work.redis, change)
                tonight = takewhile(lambda line: line.phase == change.board().phase, said)
                talk.catch_up(change, event, reversed(list(tonight)))
        what = voice("panel-nothing") if picks == [NONE] else describe(voice, offer.power, picks)
        if verb == "vote" and picks != [NONE] and ballots.is_void(change, seat):
            visit.toast(voice("vote-is-void"), alert=True)
        else:
            visit.toast(voice("toast-noted", what=what))


def tap_pick(visit: Visit, game: str, turn: str, verb: str, code: str) -> None:
    _order(visit, game, turn, verb, code, callbacks.PICK)


def tap_give(visit: Visit, game: str, turn: str, verb: str, code: str) -> None:
    _order(visit, game, turn, verb, code, callbacks.GIVE)


def tap_confirm(visit: Visit, game: str, turn: str, verb: str, code: str) -> None:
    _order(visit, game, turn, verb, code, callbacks.CONFIRM)


def tap_nothing(visit: Visit, game: str, turn: str, verb: str) -> None:
    _order(visit, game, turn, verb, None, callbacks.GIVE)


def tap_waive(visit: Visit, game: str, turn: str, verb: str) -> None:
    _order(visit, game, turn, verb, None, callbacks.CONFIRM)


def tap_change(visit: Visit, game: str, turn: str, choice: str) -> None:
    shown_prompts.set_draft(*_seat(visit, game, turn), choice, Draft())


def tap_rest(visit: Visit, game: str, turn: str, choice: str) -> None:
    shown_prompts.set_draft(*_seat(visit, game, turn), choice, None)


def tap_open(visit: Visit, game: str, choice: str) -> None:
    change = visit.game(game)
    shown_prompts.reopen(change, change.seated(visit.member.id), choice)
