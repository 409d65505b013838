"""The engine's two doors: deal a game, and play one command on it."""

from collections.abc import Sequence

from core.engine import absence, cards, commands, council, mj_actions, orders, rooms, undo, victory
from core.engine.book import Book
from core.engine.decks import Hand
from core.engine.events import Event, Refused
from core.engine.game import Game
from core.engine.state import DiceState, Phase, Player, Schedule, Settings, State
from core.engine.time import extensions, outages, phases


def start(
    book: Book, settings: Settings, hands: Sequence[Hand], dice: DiceState, now: float
) -> tuple[State, list[Event]]:
    state = State(
        settings=settings,
        dice=dice.model_copy(deep=True),
        players=[Player(name=h.player, card=h.card, side=h.side, seen=now) for h in hands],
        schedule=Schedule(opened=now, step_opened=now, ticked=now, ends={}),
    )
    game = Game(book, state, now)
    game.announce("game-opens", count=len(hands))
    if book.announces_deck:
        dealt = [hand.card for hand in hands]
        game.announce("deck", cards=sorted(dealt, key=list(book.card_named).index))
    _give_faces(game)
    for player in state.players:
        cards.deal(game, player)
    book.pack_rules.introduce(game)
    book.after_deal(game)
    phases.open_phase(game, Phase())
    rooms.let_in(game)
    return state, game.events


def _give_faces(game: Game) -> None:
    for card in game.book.cards:
        # Drawn, so that a face shown at a death says nothing of how many copies were dealt.
        faces = game.dice.shuffled("faces", card.faces)
        holders = [player for player in game.state.players if player.card == card.name]
        for player, face in zip(game.dice.shuffled("faces", holders), faces, strict=False):
            player.face = face


def step(
    book: Book, state: State, command: commands.Command, now: float
) -> tuple[State, list[Event]]:
    """Return the next state and what happened, or raise `Refused`. `state` is left as it was."""
    if state.outcome:
        raise Refused("game-over")
    copy = State.model_validate(state.model_dump(exclude={"rewind"}))
    game = Game(book, copy, max(now, state.schedule.recovered))
    forbidden = council.forbidden_wills(game)
    if command == commands.Intervene(mj_actions.UNDO):
        game = undo.take_back(game, state.rewind, _obey)
    else:
        _obey(game, command)
    victory.check(game)
    if game.count_has_moved and not game.state.outcome:
        phases.close_vote_if_settled(game)
    extensions.note_time_left(game)
    if not game.state.outcome:
        rooms.let_in(game)
        if not isinstance(command, commands.Give):  # whoever leaves one has been asked to confirm
            council.warn_of_forbidden_wills(game, forbidden)
    undo.keep_track(state, game, command)
    return game.state, game.events


def _obey(game: Game, command: commands.Command) -> None:
    match command:
        case commands.Give(player, verb, picks):
            absence.show_life(game, game[player])
            orders.give(game, game[player], verb, picks)
        case commands.ShowLife(player):
            absence.show_life(game, game[player])
        case commands.SetReady(player, ready):
            extensions.set_ready(game, game[player], ready)
        case commands.BeAway(player, until):
            absence.declare(game, game[player], until)
        case commands.Say(player, room, text, other_names):
            rooms.say(game, game[player], room, text, other_names)
        case commands.Speak(player, text):
            orders.speak(game, game[player], text)
        case commands.CountSubstitutes(count):
            game.state.substitutes = count
        case commands.Replace(player):
            absence.replace(game, game[player])
        case commands.Tick():
            phases.advance(game)
        case commands.Pause(is_holiday):
            extensions.pause(game, is_holiday)
        case commands.Resume(rounds_up):
            extensions.resume(game, rounds_up)
        case commands.Extend(seconds):
            extensions.extend(game, seconds)
        case commands.Outage(began, cause) if cause:
            outages.make_up(game, began, cause)
        case commands.Outage(began):
            outages.make_up_as_in_format_1(game, began)
        case commands.Hear(hears):
            absence.hear(game, hears)
        case commands.Intervene(act, words):
            mj_actions.intervene(game, act, words)
        case commands.Stop():
            victory.end(game, victory.STOPPED)
