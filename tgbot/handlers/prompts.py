"""The buttons of a private prompt."""

from itertools import takewhile

from core.engine.events import Event, Refused
from core.engine.state import NONE
from core.engine.views.choices import Offer, Prompt
from core.store import lines
from core.table import ballots, play, shown_prompts, talk
from core.table.loaded_game import LoadedGame
from core.table.model import Draft, Seat
from locales.narration import describe
from tgbot import callbacks
from tgbot.handlers.context import Context
from tgbot.render.prompts import is_complete, needs_confirming, next_slot


def find_offer(loaded: LoadedGame, seat: Seat, verb: str) -> tuple[Prompt, Offer] | None:
    for prompt in shown_prompts.open_prompts(loaded, seat).values():
        for offer in prompt.offers:
            if offer.verb == verb:
                return prompt, offer
    return None


def tap_order(
    action: str, context: Context, game: str, turn: str, verb: str, code: str | None
) -> None:
    loaded, seat = context.seat_in(game, turn)
    verbs = (power.verb for power in loaded.book.powers.values())
    verb = next((each for each in verbs if callbacks.short_verb(each) == verb), verb)
    if (found := find_offer(loaded, seat, verb)) is None:
        raise play.why_closed(loaded, seat, verb)
    prompt, offer = found
    roster, texts = loaded.heading.roster, context.private_texts
    words = callbacks.words_of(offer, roster)
    picks = [NONE] if code is None else callbacks.decode_picks(code, roster, words)
    if prompt.until and loaded.now >= prompt.until and not loaded.board().paused:
        raise Refused("too-late")
    could_go_on = action == callbacks.PICK and next_slot(offer, picks) is not None
    draft = Draft(verb=verb, picks=picks)
    if could_go_on and (offer.final or not picks or not is_complete(offer, picks)):
        shown_prompts.set_draft(loaded, seat, prompt.choice, draft)
    elif needs_confirming(prompt, offer, picks) and action != callbacks.CONFIRM:
        if picks != [NONE] and not is_complete(offer, picks):
            raise Refused("unknown-button")
        draft.confirming = True
        shown_prompts.set_draft(loaded, seat, prompt.choice, draft)
        context.toast("toast-confirm")
    else:
        # An order that could take more names counts at once, so that walking away loses nothing.
        events = play.give(loaded, seat, verb, picks, then=draft if could_go_on else None)
        catch_up(context, loaded, events)
        what = texts("panel-nothing") if picks == [NONE] else describe(texts, offer.power, picks)
        if verb == "vote" and picks != [NONE] and ballots.is_void(loaded, seat):
            context.toast("vote-is-void", alert=True)
        else:
            context.toast("toast-noted", what=what)


def catch_up(context: Context, loaded: LoadedGame, events: list[Event]) -> None:
    """Whoever has just begun to eavesdrop reads what was said earlier in the phase."""
    for event in (each for each in events if each.kind == "overhears"):
        said = lines.latest_first(context.work.redis, loaded)
        tonight = takewhile(lambda line: line.phase == loaded.board().phase, said)
        talk.catch_up(loaded, event, reversed(list(tonight)))


def tap_change(context: Context, game: str, turn: str, choice: str) -> None:
    shown_prompts.set_draft(*context.seat_in(game, turn), choice, Draft())


def tap_rest(context: Context, game: str, turn: str, choice: str) -> None:
    shown_prompts.set_draft(*context.seat_in(game, turn), choice, None)


def tap_open(context: Context, game: str, choice: str) -> None:
    shown_prompts.reopen(*context.seat_in(game), choice)
