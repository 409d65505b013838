"""The computers together: they fill each sign-up, and play the seats that they were given."""

from core.store.unit_of_work import journal
from core.table.loaded_game import LoadedGame
from tgbot.demo.computer import NEVER, Computer
from tgbot.demo.group import DemoGroup
from tgbot.demo.tapping import Tapper


class Bots:
    def __init__(self, group: DemoGroup) -> None:
        self._group = group
        self._game = ""
        self._joined: set[int] = set()
        self._players: dict[int, Computer] = {}
        self.next_moment = NEVER

    def act(self, loaded: LoadedGame, for_visitor: bool) -> bool:
        """Let one computer do one thing that is due. False when none has anything to do."""
        if loaded.table.id != self._game:
            self._game, self._joined, self._players = loaded.table.id, set(), {}
        self.next_moment = NEVER
        if loaded.table.stage == "signup":
            return self._join(loaded)
        return loaded.is_running and self._play(loaded, for_visitor)

    def _join(self, loaded: LoadedGame) -> bool:
        """Fill the table, but for the visitor's seat. A host may change its size meanwhile."""
        group, table = self._group, loaded.table
        size = len(table.deck) if table.deck else group.size
        mj = group.person(table.mj.id) if table.mj else None
        wanted = group.recruit(size - (mj is not group.visitor), but=mj)
        for user in group.computers:
            # Once only, so that the visitor can make one leave, or come back.
            if (user in wanted) != (user.id in self._joined):
                self._joined ^= {user.id}
                tapper = Tapper(group, user, loaded.heading)
                return tapper.join() if user in wanted else tapper.leave()
        return False

    def _play(self, loaded: LoadedGame, for_visitor: bool) -> bool:
        group = self._group
        events, board = journal(group.harness.redis, self._game), loaded.board()
        for seat in loaded.table.seats:
            user = group.person(seat.member.id)
            if user is None or (user is group.visitor and not for_visitor):
                continue
            if user.id not in self._players:
                self._players[user.id] = Computer(group, user, loaded, seat)
            player = self._players[user.id]
            player.hear(events)
            if player.act(loaded, board):
                return True
            self.next_moment = min(self.next_moment, player.next_moment)
        return False
