"""The computers together: they fill each sign-up, and play the seats that they were given."""

from core.store.unit_of_work import journal
from core.table.loaded_game import Change
from tgbot.demo.computer import NEVER, Computer
from tgbot.demo.group import Village
from tgbot.demo.tapping import Hands


class Company:
    def __init__(self, village: Village) -> None:
        self._village = village
        self._game = ""
        self._joined: set[int] = set()
        self._players: dict[int, Computer] = {}
        self.next_moment = NEVER

    def act(self, change: Change, for_visitor: bool) -> bool:
        """Let one computer do one thing that is due. False when none has anything to do."""
        if change.table.id != self._game:
            self._game, self._joined, self._players = change.table.id, set(), {}
        self.next_moment = NEVER
        if change.table.stage == "signup":
            return self._join(change)
        return change.is_running and self._play(change, for_visitor)

    def _join(self, change: Change) -> bool:
        """Fill the table, but for the visitor's seat. A host may change its size meanwhile."""
        village, table = self._village, change.table
        size = len(table.deck) if table.deck else village.size
        mj = village.person(table.mj.id) if table.mj else None
        wanted = village.gather(size - (mj is not village.visitor), but=mj)
        for user in village.computers:
            # Once only, so that the visitor can make one leave, or come back.
            if (user in wanted) != (user.id in self._joined):
                self._joined ^= {user.id}
                hands = Hands(village, user, change.heading)
                return hands.join() if user in wanted else hands.leave()
        return False

    def _play(self, change: Change, for_visitor: bool) -> bool:
        village = self._village
        events, board = journal(village.stage.redis, self._game), change.board()
        for seat in change.table.seats:
            user = village.person(seat.member.id)
            if user is None or (user is village.visitor and not for_visitor):
                continue
            if user.id not in self._players:
                self._players[user.id] = Computer(village, user, change, seat)
            player = self._players[user.id]
            player.hear(events)
            if player.act(change, board):
                return True
            self.next_moment = min(self.next_moment, player.next_moment)
        return False
