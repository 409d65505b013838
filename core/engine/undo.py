"""Taking an act of the MJ back: the step is played again without it.

From the MJ's first act of a step, the state keeps the game as it was, and each move made since.
These are played once with the last act and once without, and what differs is told.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from core.engine import arbitration, cards, commands, council, mj_actions, move_log, rooms, victory
from core.engine.event_kinds import Kind
from core.engine.events import Event, Refused
from core.engine.game import Game
from core.engine.mj_actions import ACTS, UNDO
from core.engine.orders import open_power
from core.engine.state import NONE, Order, PastMove, Rewind, Settings, State, Step
from core.engine.time import extensions

MOST_MOVES = 500  # past this, nothing can be undone; an act starts afresh at half of it
_QUOTED = 80  # letters of the MJ's own texts
# What the clock and the host do stands, whatever the MJ takes back.
_STANDING = {
    *("paused", "new-deadline", "outage", "all-ready", "away", "back", "replaced"),
    *("reminder", "silence-warning", "ordered"),
}
# These would say nothing to their reader once struck out, or far too much.
_UNQUOTED = {
    *("mj-strikes", "mj-voted", "heir-awaited", "you-died", "you-are-back"),
    *("dealt", "card-changed", "room-entered", "unmasked"),
}

Obey = Callable[[Game, commands.Command], None]
Orders = dict[tuple[str, str], list[str]]  # by player and choice: a power, then its picks


def keep_track(before: State, game: Game, command: commands.Command) -> None:
    state = game.state
    is_undo = command == commands.Intervene(UNDO)
    is_act = isinstance(command, commands.Intervene) and not is_undo
    rewind, state.rewind = state.rewind if is_undo else before.rewind, None
    if state.outcome or _place(state) != _place(before):
        return
    if isinstance(command, commands.Intervene) and ACTS[command.act].closes_the_step:
        return
    if is_act and (rewind is None or len(rewind.moves) > MOST_MOVES // 2):
        bare = {"rewind": None, "settings": Settings(book="")}  # which never change
        rewind = Rewind(start=before.model_copy(update=bare).model_copy(deep=True), moves=[])
    if rewind and len(moves := [*rewind.moves, *_as_moves(before, game, command)]) <= MOST_MOVES:
        state.rewind = rewind.model_copy(update={"moves": moves})


def _place(state: State) -> tuple[int, Step, bool]:
    """A review begins as orders close, which is the end of a step for the players."""
    return state.turn, state.step, state.schedule.review_began is None


def _as_moves(before: State, game: Game, command: commands.Command) -> list[PastMove]:
    """No more than a game's record has, so that its replay keeps the same."""
    match command:
        case commands.ShowLife() | commands.Say() | commands.Intervene(mj_actions.UNDO):
            return []
        case commands.Give(player) | commands.Speak(player):
            picks = command.picks if isinstance(command, commands.Give) else ()
            given = [str(e.fact["power"]) for e in game.events if e.kind == "ordered"][:1]
            return [PastMove(at=game.now, words=[player, p, *picks], is_order=True) for p in given]
        case commands.Intervene(mj_actions.EXCUSE, (name,)):  # with the silence that it forgives
            seen = next(player.seen for player in before.players if player.name == name)
            sign = PastMove(at=min(seen, game.now), words=move_log.spell(commands.ShowLife(name)))
            return [sign, PastMove(at=game.now, words=move_log.spell(command))]
        case commands.Intervene(act, (*picks, text)) if ACTS[act].has_text:
            quoted = text if len(text) <= _QUOTED else f"{text[:_QUOTED]}…"
            command = commands.Intervene(act, (*picks, quoted))
    hurries = any(event.kind == "all-ready" for event in game.events)
    return [PastMove(at=game.now, words=move_log.spell(command), hurries=hurries)]


def acts(state: State) -> list[list[str]]:
    """Those that can be taken back, each as its name and its words. The last one goes first."""
    return [
        move.words[1:] for move in (state.rewind.moves if state.rewind else []) if _is_act(move)
    ]


def is_one(event: Event) -> bool:
    return event.kind == "mj" and event.fact["act"] == UNDO


def still_announced(journal: Iterable[Event]) -> list[Event]:
    """The public events, less each that was taken back and its retraction."""
    kept: list[Event] = []
    for event in (each for each in journal if each.to == "public"):
        if event.kind != "retracted":
            kept.append(event)
            continue
        void = event.phase, event.words()[1:]
        if same := [place for place, e in enumerate(kept) if (e.phase, e.words()) == void]:
            del kept[same[-1]]
    return kept


def _is_act(move: PastMove) -> bool:
    return move.words[0] == move_log.MJ and move.words[1] != UNDO


@dataclass
class _Replay:
    game: Game
    obey: Obey
    kept: list[PastMove] = field(default_factory=list)
    void: Orders = field(default_factory=dict)

    def play(self, moves: Sequence[PastMove]) -> None:
        for move in moves:
            game = self.game
            game.now = move.at
            if game.state.outcome:
                return
            who, verb, *_ = move.words
            choice = (who, game.book.powers[verb].choice if move.is_order else "")
            try:
                self._do(move)
            except Refused:
                if move.is_order:
                    self.void[choice] = move.words[1:]
                continue
            self.void.pop(choice, None)
            self.kept.append(move)
            victory.check(game)
            if not game.state.outcome:
                rooms.let_in(game)

    def _do(self, move: PastMove) -> None:
        game, (who, verb, *rest) = self.game, move.words
        if move.is_order:
            power = game.book.powers[verb]
            if open_power(game, game[who], power.verb) is not power:  # another card's, by that verb
                raise Refused("no-power")
            self.obey(game, commands.Give(who, power.verb, tuple(rest)))
        elif (who, verb) == (move_log.MJ, UNDO):
            for call in game.state.calls:
                if call.until and call.player in rest:
                    call.until += move.gives_back
        elif command := move_log.read(move.words, game.names):
            if isinstance(command, commands.SetReady) and not move.hurries:
                game[who].ready = command.ready and game[who].alive  # an undo shortens no step
            else:
                self.obey(game, command)


def take_back(game: Game, rewind: Rewind | None, obey: Obey) -> Game:
    """The game as it would be had the MJ's last act never been, and what everyone is told of it."""
    if rewind is None:
        raise Refused("nothing-to-undo")
    place = max(place for place, move in enumerate(rewind.moves) if _is_act(move))
    earlier, act, later = rewind.moves[:place], rewind.moves[place], rewind.moves[place + 1 :]

    def up_to_the_act() -> _Replay:
        start = rewind.start.model_copy(update={"settings": game.state.settings}, deep=True)
        replay = _Replay(Game(game.book, start, game.now), obey)
        replay.play(earlier)
        replay.game.events, replay.game.count_has_moved = [], False
        return replay

    lived, mended = up_to_the_act(), up_to_the_act()
    lived.play([act])
    # Whoever had an afterword taken from them by the act has the same time left as then.
    robbed = [c.player for c in mended.game.state.calls if c not in lived.game.state.calls]
    lived.play(later)
    words = [move_log.MJ, UNDO, *robbed]
    mended.play([PastMove(at=act.at, words=words, gives_back=game.now - act.at), *later])

    after, happened = mended.game, mended.game.events
    after.now, after.events = game.now, []
    after.chronicle("mj", act=UNDO, words=act.words[1:])
    void = _missing(lived.game.events, happened)
    _retract(after, [event for event in void if not _is_a_standing_vote(after, event)])
    _carry_over(game, lived.game, after, act)
    news = list(_missing(happened, lived.game.events))
    _tell_fates(game, after, news)
    _tell_orders(game, after, mended.void)
    after.events += [e.model_copy(update={"at": game.now}) for e in news if e.kind != "mj"]
    if any(map(_is_act, mended.kept)):
        after.state.rewind = rewind.model_copy(update={"moves": mended.kept})
    return after


def _readers(event: Event) -> list[str]:
    return event.to if isinstance(event.to, list) else [f"@{event.to}"]


def _missing(events: Sequence[Event], others: Sequence[Event]) -> Iterator[Event]:
    """What is told by `events` and not by `others`, with only the readers who miss it."""

    def key(reader: str, event: Event) -> str:
        return repr((reader, event.kind, [v for k, v in event.fact.items() if k != "until"]))

    known = {key(reader, event) for event in others for reader in _readers(event)}
    for event in (each for each in events if each.kind not in _STANDING):
        if readers := [reader for reader in _readers(event) if key(reader, event) not in known]:
            yield event.model_copy(update={"to": readers} if isinstance(event.to, list) else {})


def _is_a_standing_vote(game: Game, event: Event) -> bool:
    """Its author had cast the same before the act."""
    ballots = game.orders(council.ballot_power(game))
    return event.words() in (["voted", order.player, order.target] for order in ballots)


def _retract(game: Game, void: Sequence[Event]) -> None:
    """Each reader gets back, struck out, what they had read, and so learns nothing new."""
    if any(event.to == "public" for event in void):
        game.announce("undone")
    if told := [name for event in void if isinstance(event.to, list) for name in event.to]:
        game.tell(game.in_seating_order(told), "undone")
    for event in (each for each in void if each.kind not in _UNQUOTED):
        if event.to == "public":
            retracted = game.announce("retracted")
        elif not isinstance(event.to, list):
            continue
        elif Kind.DEAD in game.book.kind_of(event):
            retracted = game.tell(event.to, "secret-retracted")
        else:
            retracted = game.tell(event.to, "retracted")
        retracted.fact = {"act": event.kind, **event.fact}
        retracted.detail = {k: v for k, v in event.detail.items() if k != "choice"}


def _carry_over(present: Game, as_lived: Game, game: Game, act: PastMove) -> None:
    """What no act of the MJ's can have caused: signs of life, the bench, the clock."""
    state, now, lived = game.state, present.state, as_lived.state
    for player in state.players:
        was_excused = act.words[1:] == [mj_actions.EXCUSE, player.name]
        if not was_excused or present[player.name].seen != as_lived[player.name].seen:
            player.seen = present[player.name].seen
        if player.alive and not present[player.name].alive:
            player.seen = max(player.seen, game.now)
    state.substitutes = now.substitutes
    if arbitration.DIE in now.dice.rolled:  # or the MJ would know the next throw
        state.dice.rolled[arbitration.DIE] = now.dice.rolled[arbitration.DIE]
    if lived.dice.forced != now.dice.forced:  # a case has gone on to its next phase's dice
        state.dice.forced = now.dice.forced
    if state.schedule.ends == lived.schedule.ends:
        state.schedule = now.schedule
    else:  # all were ready but someone who is now back
        state.schedule.ticked = now.schedule.ticked
        extensions.announce_deadline(game, "extended")


def _tell_fates(present: Game, game: Game, news: Sequence[Event]) -> None:
    have_just_died = [event.fact["who"] for event in news if event.kind == "died"]
    for player in game.state.players:
        was = present[player.name]
        if player.alive and not was.alive:
            game.announce("revived", who=player.name).detail["why"] = ""
            game.tell(player.name, "you-are-back").detail["why"] = ""
        elif was.alive and not player.alive and player.name not in have_just_died:
            game.announce("dead-again", who=player.name)
            game.tell(player.name, "you-are-dead-again")
        if (player.card, player.face, player.side) != (was.card, was.face, was.side):
            cards.tell_card(game, player)


def _tell_orders(present: Game, game: Game, lost: Orders) -> None:
    """No order that was acknowledged goes, and none comes back, unless its author is told."""

    def standing(of: Game) -> Orders:
        return {(order.player, order.choice): _spelt(order) for order in of.state.orders}

    was, now = standing(present), standing(game)
    for (name, choice), (power, *picks) in (was | lost).items():
        if (name, choice) in lost or (name, choice) not in now:
            game.tell(name, "order-void", power=power, picks=picks).detail["choice"] = choice
    for (name, choice), (power, *picks) in now.items():
        if (name, choice) in lost or was.get((name, choice)) != [power, *picks]:
            game.tell(name, "order-restored", power=power, picks=picks).detail["choice"] = choice


def _spelt(order: Order) -> list[str]:
    return [order.power, *([NONE] if order.passed else order.picks)]
