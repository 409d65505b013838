"""One use of a power, and whom it reaches (W8)."""

from dataclasses import dataclass, field

from core.books.written import terms
from core.books.written.terms import CardPower
from core.engine.game import Game
from core.engine.state import Player


@dataclass
class Fate:
    """Why a player is about to die."""

    cause: str  # the one that is stored
    causes: set[str] = field(default_factory=set)  # all that `if` goes by
    culprit: str = ""


@dataclass
class Pending:
    """What effects leave for the moment's deaths (W13)."""

    fates: dict[str, Fate] = field(default_factory=dict)
    news: list[tuple[str, str, int]] = field(default_factory=list)  # a public mark, on whom, votes
    scapegoat: str = ""  # whom a `tie` power has condemned
    empties_office: bool = False  # the leader has been banned for good

    def doom(self, name: str, cause: str, causes: set[str], culprit: str = "") -> None:
        fate = self.fates.setdefault(name, Fate(cause))
        fate.causes |= causes
        fate.culprit = fate.culprit or culprit


@dataclass(eq=False)
class Use:
    """An order that stands, or a trigger that has fired."""

    game: Game
    holder: Player
    held: CardPower
    pending: Pending
    picks: list[str] = field(default_factory=list)  # as the order named them
    culprit: str = ""
    targets: list[str] = field(init=False)  # where the picks lead, once moved (W12)
    blocked: bool = False
    saves: bool = False  # its holder, from what it answers
    reaches: list["Use"] = field(default_factory=list)  # the actions that it may still change
    visits: list[tuple[str, str]] = field(default_factory=list)  # of the night, that can be seen
    _drawn: list[Player] | None = None

    def __post_init__(self) -> None:
        self.targets = list(self.picks)

    @property
    def name(self) -> str:
        return self.held.power.name

    @property
    def causes(self) -> set[str]:
        card = self.held.card
        if self.name == terms.book(self.game).hunt.power.name:
            return {terms.HUNT, card.side}
        return {card.side, self.game.book.pack} if card.with_pack else {card.side}

    def subjects(self) -> list[Player]:
        rule, game, holder = self.held.rule, self.game, self.holder
        match rule.on:
            case "me":
                return [holder]
            case "picked":
                return [game[name] for name in self.targets if game[name].alive]
            case "neighbours":
                names = _neighbours(game, holder.name)
            case "around":
                centres = self.targets or [holder.name]
                names = {*centres, *(name for each in centres for name in _neighbours(game, each))}
            case "culprit":
                names = {self.culprit}
            case "random":
                return self._draw()
            case "side":
                names = {player.name for player in game.living if player.side == rule.on_word}
            case "tag":
                names = {n for n in game.names if terms.bears(game, n, rule.on_word, holder.name)}
        return [player for player in game.living if player.name in names]

    def _draw(self) -> list[Player]:
        """One roll serves every effect."""
        if self._drawn is None:
            rule, game = self.held.rule, self.game
            faces = [p.name for p in game.living if p.side == rule.on_word and p is not self.holder]
            self._drawn = [game[game.draw(rule.name, faces)]] if faces else []
        return self._drawn

    def calls(self, subject: Player) -> str:
        """W10: a result gives the name that was picked, even if the action was moved."""
        if self.held.rule.on in ("picked", "around") and subject.name in self.targets:
            return self.picks[self.targets.index(subject.name)]
        return subject.name


def fire(game: Game, holder: Player, held: CardPower, pending: Pending, culprit: str = "") -> Use:
    """W6: a trigger spends its use, even if it finds no subject."""
    terms.spend(game, holder, held)
    game.chronicle("triggered", who=holder.name, power=held.power.name)
    return Use(game, holder, held, pending, culprit=culprit)


def _neighbours(game: Game, name: str) -> set[str]:
    seat = game.names.index(name)
    players = game.state.players
    others = [player.name for player in (*players[seat + 1 :], *players[:seat]) if player.alive]
    return {*others[:1], *others[-1:]}
