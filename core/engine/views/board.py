"""All that leaves the engine besides events: the public board, and each player's own view."""

from core.engine import council, couple, pack
from core.engine.events import Value
from core.engine.game import Game
from core.engine.state import BLANK, Phase, Player, Record, Step
from core.engine.tally import Cast, Tally
from core.engine.time import extensions, review
from core.engine.views.choices import Prompt, prompts_for


class Board(Record):
    """What anyone may know. At night it is the same whatever has been ordered."""

    phase: Phase
    step: Step
    turn: int
    until: float
    paused: bool
    over: bool
    living: list[str]
    dead: dict[str, dict[str, Value]]  # what was shown of each card
    leader: str | None
    notices: list[tuple[str, str]]  # public marks: their kind and their bearer
    verb: str | None  # the public vote, while there is one
    options: list[str]
    manner: str = "public"  # or "secret", "drawn" or "talk"
    ballots: dict[str, str]  # as cast
    ready: bool
    leader_weight: float = 1
    barred: list[str] = []  # the living who may not vote today
    hides_votes: bool = False  # the ballots may not be the whole count
    weights: dict[str, float] = {}  # of the ballots that do not count for one
    extra_votes: list[str] = []
    blanks_prevail: bool = False  # as things stand, nobody is condemned
    votes_to_close: int = 0  # on one name, where votes can end the day
    by_testament: list[str] = []  # the voters whose ballots do not count towards that
    under_review: bool = False  # the result waits for the MJ, until `until` at the latest

    @property
    def tally(self) -> Tally:
        cast = [
            Cast(voter=voter, target=target, weight=self.weights.get(voter, 1))
            for voter, target in self.ballots.items()
        ]
        choice = self.ballots.get(self.leader or "")
        return Tally(phase=self.phase, ballots=cast, extra=self.extra_votes, leaders_choice=choice)


class RoomView(Record):
    name: str
    may_write: bool
    masked: bool
    erased_at_dawn: bool


class PlayerView(Record):
    name: str
    card: str
    face: str
    side: str
    alive: bool
    ready: bool
    away_until: float | None
    prompts: list[Prompt]
    rooms: list[RoomView]
    has_turned: bool = False  # the side is no longer the card's
    lost_power: bool = False
    hunts: bool = False
    spent: list[str] = []
    lover: str | None = None  # while their fates are bound


def board_of(game: Game) -> Board:
    state = game.state
    power = council.ballot_power(game)
    is_public = council.is_public(game)
    is_open = is_public and state.step in power.when.steps and not state.outcome
    living = [player.name for player in game.living]
    eligible = [name for name in living if not game.book.council_rules.vote_objection(game, name)]
    ballots = {order.player: order.target for order in game.orders(power)} if is_public else {}
    weights = {name: game.book.council_rules.vote_weight(game, game[name]) for name in ballots}
    blanks = sum(ballots.get(name, BLANK) == BLANK for name in living)
    is_council = is_open and power is council.VOTE
    to_close = game.book.council_rules.votes_to_close(game) if is_council else 0
    notices = (m for m in state.marks if m.public and m.kind != council.EXTRA_VOTE)
    return Board(
        phase=state.phase,
        step=state.step,
        turn=state.turn,
        until=state.schedule.ends[Step.LATE if state.step is Step.HUNT else state.step],
        paused=state.schedule.paused_at is not None,
        over=state.outcome is not None,
        living=living,
        dead={player.name: _shown(game, player) for player in game.dead},
        leader=state.leader,
        notices=[(m.kind, m.on) for m in notices if game[m.on].alive],
        verb=power.verb if is_open else None,
        manner=council.manner_of_vote(game),
        options=[*eligible, BLANK] if is_open else [],
        ballots=ballots,
        ready=extensions.offers_ready(game),
        leader_weight=game.book.council_rules.vote_weight(game, game[state.leader])
        if state.leader
        else 1,
        barred=[p.name for p in game.living if game.book.council_rules.voter_objection(game, p)],
        hides_votes=game.book.council_rules.hides_votes(game),
        weights={name: weight for name, weight in weights.items() if weight != 1},
        extra_votes=council.public_votes(game),
        blanks_prevail=is_council and game.book.council_rules.blanks_prevail(game, blanks),
        votes_to_close=to_close,
        under_review=review.is_under_way(game),
        by_testament=[o.player for o in game.orders(power) if o.by_testament] if to_close else [],
    )


def _shown(game: Game, player: Player) -> dict[str, Value]:
    if player.death and player.death.stands:
        return {**game.book.card_rules.card_fact(game, player), "face": player.face}
    return {}


def _spent(game: Game, player: Player) -> list[str]:
    if game.state.step is Step.LATE:  # it would tell before dawn that an order was blocked
        return []
    powers = (game.book.powers[grant.power] for grant in player.grants)
    return [power.name for power in powers if game.uses_left(player, power) == 0]


def view_of(game: Game, name: str) -> PlayerView:
    player = game[name]
    rooms = [] if game.state.outcome else game.book.rooms(game)
    lover = None if game.marks(couple.OUTLIVED, name) else couple.lover_of(game, player)
    return PlayerView(
        name=name,
        card=player.card,
        face=player.face,
        side=player.side,
        alive=player.alive,
        ready=player.ready,
        away_until=player.seen if game.is_away(player) else None,
        has_turned=game.book.card_rules.side_of(game.book, player.card, player.side) != player.side,
        lost_power=bool(game.card_of(player).powers) and not player.grants,
        hunts=player.alive and pack.is_hunter(game, player),
        spent=_spent(game, player),
        lover=lover.name if lover else None,
        prompts=prompts_for(game, player),
        rooms=[
            RoomView(
                name=room.name,
                may_write=name in room.writers,
                masked=room.masked,
                erased_at_dawn=room.erased_at_dawn,
            )
            for room in rooms
            if name in room.members
        ],
    )
