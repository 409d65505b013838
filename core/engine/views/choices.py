"""The one model of every choice: who, which verb, which options, how many, until when."""

from collections.abc import Callable

from core.engine import council, orders, pack
from core.engine.game import Game
from core.engine.personal import Words
from core.engine.powers import Manner, Power
from core.engine.state import BLANK, Order, Player, Record


class Slot(Record):
    options: list[str]
    least: int
    most: int
    typed: bool = False  # a word of the player's own will do as well
    done: list[str] = []  # the options that this power has already reached


class Offer(Record):
    """One order that the player may give. Every option of every slot is accepted."""

    power: str
    verb: str
    slots: list[Slot] = []
    final: bool = False
    uses_left: int | None = None
    forbidden: list[str] = []  # accepted, but at a price: ask for a second tap

    @property
    def is_typed(self) -> bool:
        return any(slot.typed for slot in self.slots)


class Answer(Record):
    power: str
    picks: list[Words] = []
    passed: bool = False
    sealed: bool = False
    by_testament: bool = False


class Prompt(Record):
    player: str
    choice: str
    manner: Manner
    offers: list[Offer]  # empty once the answer is final
    opened: float
    until: float | None
    answer: Answer | None = None
    owed: bool = False
    is_testament: bool = False
    is_afterword: bool = False
    about: list[str] = []
    situation: str = ""
    testament: list[str] = []  # what the player's testament will order, if they say no more
    unused_testament: list[str] = []  # one that has been left, and will order nothing here
    void: bool = False  # whatever the answer, the ballot is blank
    time_left: float | None = None  # during a pause, when `until` means nothing
    allies: dict[str, Answer | None] = {}  # the other hunters' choices
    needs_validation: bool = False
    capitals: bool = False
    binding: bool = False  # the answer can be changed, but not withdrawn


def _any(power: Power) -> bool:
    return True


def prompts_for(game: Game, player: Player, wanted: Callable[[Power], bool] = _any) -> list[Prompt]:
    """Listing options is most of the cost of a move, so a caller may want only some choices."""
    choices = _open_choices(game, player, wanted)
    prompts = (_prompt(game, player, powers) for powers in choices.values())
    return [prompt for prompt in prompts if prompt.offers or prompt.answer]


def _open_choices(
    game: Game, player: Player, wanted: Callable[[Power], bool]
) -> dict[str, list[Power]]:
    in_reach = _powers_in_reach(game, player)
    choices = {power.choice for power in in_reach if wanted(power)}
    by_choice: dict[str, list[Power]] = {}
    for power in (power for power in in_reach if power.choice in choices):
        if orders.obstacle(game, player, power) in (None, "final") and game.can_pick(player, power):
            by_choice.setdefault(power.choice, []).append(power)
    return by_choice


def _powers_in_reach(game: Game, player: Player) -> list[Power]:
    """A first sieve, and a quick one: every move asks for every player's prompts."""
    book, state = game.book, game.state
    called = [name for call in state.calls if call.player == player.name for name in call.powers]
    if not (called or player.alive):
        return []
    held = {*called, *(grant.power for grant in player.grants)}
    timely = book.powers.values() if called else book.powers_during[state.step]
    return [power for power in timely if power.held_by or power.name in held]


def _prompt(game: Game, player: Player, powers: list[Power]) -> Prompt:
    first = powers[0]
    order = game.answer(player, first.choice)
    call = game.call_for(player, first.name)
    manner = game.manner_of(first)
    prompt = Prompt(
        player=player.name,
        choice=first.choice,
        manner=manner,
        offers=[_offer(game, player, p) for p in powers if not orders.obstacle(game, player, p)],
        opened=call.opened if call else game.state.schedule.opened,
        until=orders.deadline(game, player, first),
        answer=_answer(order),
        owed=manner in ("ballot", "asked") and order is None,
        is_testament=first.testament_of is not None,
        is_afterword=bool(call and call.until),
        about=call.about if call else [],
        binding=first.binding and order is not None and not order.passed,
        situation=first.situation(game, player) if first.situation else "",
        void=first is council.VOTE and bool(game.marks(council.FORFEIT, player.name)),
    )
    prompt.time_left = _time_left(game, prompt)
    if first is not council.VOTE and (will := game.testament_of(player, first)):
        prompt.testament = _willed(game, prompt, first, will)
        prompt.unused_testament = [] if prompt.testament else will.picks
    if first.choice == pack.CHOICE:
        others = (hunter for hunter in pack.hunters(game) if hunter is not player)
        prompt.allies = {other.name: _choice_of_ally(game, other) for other in others}
        prompt.capitals = game.book.pack_rules.speaks_in_capitals(game, player)
        prompt.needs_validation = not game.book.pack_rules.validates_targets(game)
        if order and prompt.needs_validation and not (order.sealed or order.passed):
            prompt.owed = True
    return prompt


def _time_left(game: Game, prompt: Prompt) -> float | None:
    schedule = game.state.schedule
    if schedule.paused_at is None or prompt.until is None:
        return None
    ends_with_a_step = not prompt.is_afterword and prompt.until in schedule.ends.values()
    return max(0, prompt.until - schedule.paused_at - schedule.slack * ends_with_a_step)


def _willed(game: Game, prompt: Prompt, power: Power, will: Order) -> list[str]:
    """An afterword is asked only of someone whose testament could not serve."""
    player = game[prompt.player]
    if power.choice == pack.CHOICE:
        return [target] if (target := pack.willed(game, player)) else []
    if prompt.answer or prompt.is_afterword:
        return []
    options = power.picks[0].options(game, player, power.name)
    return [pick for pick in will.picks if pick in options][: power.picks[0].limit(game, player)]


def _choice_of_ally(game: Game, ally: Player) -> Answer | None:
    if target := pack.willed(game, ally):
        return Answer(power=pack.TARGET.name, picks=[target], by_testament=True)
    return _answer(game.answer(ally, pack.CHOICE))


def _offer(game: Game, player: Player, power: Power) -> Offer:
    offer = Offer(
        power=power.name,
        verb=power.verb,
        final=power.final and not (power.binding and game.order_of(player, power)),
        uses_left=game.uses_left(player, power),
    )
    for pick in power.picks:
        options = pick.options(game, player, power.name)
        least, most = pick.required(game, player), pick.room(game, player, power.name)
        reached = {mark.on for mark in game.marks(pick.done) if mark.by in ("", player.name)}
        done = [option for option in options if option in reached]
        slot = Slot(options=options, least=least, most=most, typed=pick.typed, done=done)
        offer.slots.append(slot)
    if power is council.VOTE or power is council.WILL:
        names = (name for name in offer.slots[0].options if name != BLANK)
        offer.forbidden = [
            name for name in names if game.book.council_rules.forbids_vote(game, player, name)
        ]
    return offer


def _answer(order: Order | None) -> Answer | None:
    if order is None:
        return None
    return Answer(
        power=order.power,
        picks=order.picks,
        passed=order.passed,
        sealed=bool(order.sealed),
        by_testament=order.by_testament,
    )
