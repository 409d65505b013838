"""The buttons of a private prompt, and the phrases that stand for them."""

from collections.abc import Sequence
from itertools import takewhile

from core.engine.events import Refused
from core.engine.prompts import Offer, Prompt
from core.engine.state import BLANK, NONE
from core.store import lines
from core.table import panels, play, talk
from core.table.change import Change
from core.table.table import Draft, Seat
from locales.narration import describe
from tgbot import callbacks
from tgbot.handlers import phrases
from tgbot.handlers.phrases import Phrase
from tgbot.handlers.visit import Visit
from tgbot.render.panels import is_complete, needs_confirming, next_slot
from tgbot.render.screen import button, grid


def _seat(visit: Visit, game: str, turn: str) -> tuple[Change, Seat]:
    change = visit.game(game)
    seat = change.seated(visit.member.id)
    if callbacks.number(turn) not in (-1, change.board().turn):
        raise Refused("old-button")
    return change, seat


def find_offer(change: Change, seat: Seat, verb: str) -> tuple[Prompt, Offer] | None:
    for prompt in panels.open_prompts(change, seat).values():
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
        panels.set_draft(change, seat, prompt.choice, draft)
    elif needs_confirming(prompt, offer, picks) and action != callbacks.CONFIRM:
        if picks != [NONE] and not is_complete(offer, picks):
            raise Refused("unknown-button")
        draft.confirming = True
        panels.set_draft(change, seat, prompt.choice, draft)
        visit.toast(voice("toast-confirm"))
    else:
        # An order that could take more names counts at once, so that walking away loses nothing.
        for event in play.give(change, seat, verb, picks, then=draft if could_go_on else None):
            if event.kind == "overhears":
                said = lines.latest_first(visit.work.redis, change)
                tonight = takewhile(lambda line: line.phase == change.board().phase, said)
                talk.catch_up(change, event, reversed(list(tonight)))
        what = voice("panel-nothing") if picks == [NONE] else describe(voice, offer.power, picks)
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
    panels.set_draft(*_seat(visit, game, turn), choice, Draft())


def tap_rest(visit: Visit, game: str, turn: str, choice: str) -> None:
    panels.set_draft(*_seat(visit, game, turn), choice, None)


def tap_open(visit: Visit, game: str, choice: str) -> None:
    change = visit.game(game)
    panels.reopen(change, change.seated(visit.member.id), choice)


def typed_hunt(visit: Visit, change: Change, seat: Seat, said: Sequence[Phrase]) -> bool:
    """The last target of a message, then its validation. False if the name is not known."""
    visit.about = change
    target, validation = phrases.last(said, "target"), phrases.last(said, "validate")
    prompt, offer = _offer(change, seat, "target")
    if prompt.capitals and not all(each.in_capitals for each in (target, validation) if each):
        raise Refused("capitals")
    if target:
        name = phrases.identify(target.name, change.table.seats)
        if name is None or name == BLANK:
            _offer_nearest(visit, change, offer, target.name)
            return False
        play.give(change, seat, "target", [name])
    if validation:
        play.give(change, seat, "validate", [])
    if panels.open_prompt(change, seat, prompt.choice):
        panels.reopen(change, seat, prompt.choice)
    return True


def _offer_nearest(visit: Visit, change: Change, offer: Offer, name: str) -> None:
    game, roster, turn = change.table.id, change.heading.roster, change.board().turn
    buttons = [
        button(label, callbacks.pack(callbacks.PICK, game, turn, offer.verb, code))
        for label in phrases.nearest(name, offer.slots[0].options)
        for code in [callbacks.encode_picks([label], roster, [])]
    ]
    visit.reply(visit.voice()("unknown-name"), grid(buttons))
