"""A line goes where its author meant, or the bot asks."""

import re
from random import Random

import pytest

from core.engine import commands
from core.store.unit_of_work import transact
from core.table import play
from tests.support.party import find_button

DECK = "maverick,maverick,maverick,cupidon,voyante,habitant,habitant,habitant,habitant,habitant"
ROOMS = ("Canal des Mavericks", "Ligne des amoureux", "Cimetière", "Ligne privée du MJ")


def command(game, order):
    def act(work):
        play.command(work.table(game.table.id), order)

    transact(game.harness.redis, game.harness.now, act)
    game.harness.wait_idle()


def in_love(game):
    wolf, lover = game["maverick"], game["voyante"]
    couple = (game.label(wolf), game.label(lover))
    command(game, commands.Give(game.label(game["cupidon"]), "couple", couple))
    game.next_phase()
    return game, wolf, lover, game.holders("maverick")[1]


@pytest.fixture
def romance(party):
    return in_love(party(DECK.replace(",", " "), book="city-wars"))


def test_a_second_line_follows_the_reply_under_that_rooms_sign(romance):
    game, wolf, lover, ally = romance
    game.whisper(lover, "Qui es-tu ?")
    question = wolf.private.messages[-1]
    game.whisper(wolf, "Salut la meute")
    game.tap(wolf, "Canal")
    to_the_pack = game.whisper(wolf, "On y va")
    game.whisper(wolf, "Un loup", reply_to=question)
    assert "Ligne des amoureux" in game.last(wolf)
    second = game.whisper(wolf, "Je les trahirai")
    assert game.last(lover).endswith("Je les trahirai")
    assert game.last(ally).endswith("On y va")
    game.telegram.wait_for(lambda: second.reactions)
    assert (to_the_pack.reactions, second.reactions) == (["😈"], ["💘"])


def test_a_line_after_word_from_another_room_is_asked_about(romance):
    game, wolf, lover, ally = romance
    game.whisper(wolf, "Salut la meute")
    game.tap(wolf, "Canal")
    game.whisper(lover, "Tu m’aimes ?")
    game.whisper(wolf, "Plus que la meute")
    game.whisper(wolf, f"Je cible #{game.label(game['habitant'])}#, mon amour")
    assert game.last(wolf).startswith("Dans quel salon")
    assert "la meute" in game.heard(ally) and "Plus que" not in game.heard(ally)
    assert "mon amour" not in game.heard(ally)


@pytest.mark.parametrize("minutes", [1, 11])
def test_no_line_falls_through_to_the_only_room_left(romance, minutes):
    game, wolf, _, ally = romance
    game.whisper(wolf, "Mon amour")
    game.tap(wolf, "amoureux")

    def part(work):
        work.table(game.table.id).table.state.couple = []

    transact(game.harness.redis, game.harness.now, part)
    game.harness.advance_to(game.harness.now + 60 * minutes)
    for text in ("Je les trahirai", "Tu es là ?"):
        game.whisper(wolf, text)
        assert "transmis à personne" in game.last(wolf)
        assert text not in game.heard(ally)


class Talkers:
    """Random talk, and for each line the room that its author chose or replied to."""

    def __init__(self, game, random):
        self.game, self.random = game, random
        self.players = [game["voyante"], game["cupidon"], *game.holders("maverick")[:2]]
        self.meant, self.latest, self.own, self.edits = {}, {}, [], set()

    def word(self):
        return f"mot{len(self.meant)}x"

    def shown(self, message):
        """The room and the word of a line that the bot relayed."""
        found = re.fullmatch(r"💬 (.+?) · .*\n(mot\d+x)", message.text, re.DOTALL)
        return found.groups() if found and message.from_bot else None

    def write(self, user, answered=None):
        word, seen = self.word(), len(user.private.messages)
        self.own.append(self.game.whisper(user, word, reply_to=answered))
        room = self.latest.get(user)
        if answered:
            room = (self.shown(answered) or [self.meant.get(answered.text)])[0]
        answers = user.private.messages[seen + 1 :]
        if answers and find_button(answers[-1], "Ne pas envoyer"):
            offered = [each for each in ROOMS if find_button(answers[-1], each)]
            room = self.random.choice([*offered, *offered, None])
            self.game.tap(user, room or "Ne pas envoyer", message=answers[-1])
        elif room is None and not answered:  # the only place that they have ever had
            assert not any(
                " t’est ouvert" in m.text or "ligne privée." in m.text
                for m in user.private.messages
            )
            room = ROOMS[-1]
        self.meant[word] = self.latest[user] = room

    def reply(self, user):
        messages = user.private.messages
        lines = [each for each in messages if self.shown(each) or each.text in self.meant]
        self.write(user, self.random.choice([*lines[-5:], *lines, self.random.choice(messages)]))

    def edit(self, _):
        if self.own:
            own, word = self.random.choice(self.own), self.word()
            self.meant[word] = self.meant[own.text]
            self.edits.add(word)
            own.sender.edit(own, word)
            self.game.harness.wait_idle()

    def upset(self, user):
        name, side = self.game.label(user), self.random.choice(["mavericks", "habitants"])
        acts = [("kill", (name,)), ("side", (name, side))] if self.game.is_alive(user) else []
        command(self.game, commands.Intervene(*self.random.choice(acts or [("revive", (name,))])))

    def wait(self, _):
        self.game.harness.advance_to(self.game.harness.now + self.random.choice([60, 900]))

    def act(self):
        """Return each line that appeared or changed, with its reader."""
        chats = [user.private for user in self.game.users]
        before = {message: message.text for chat in chats for message in chat.messages}
        acts = [self.write, self.reply, self.edit, self.upset, self.wait]
        self.random.choices(acts, [8, 6, 3, 2, 1])[0](self.random.choice(self.players))
        changed = (m for chat in chats for m in chat.messages if before.get(m) != m.text)
        return [(m, *self.shown(m), m in before) for m in changed if self.shown(m)]


@pytest.mark.parametrize("seed", range(3))
def test_no_line_reaches_a_room_that_its_author_did_not_choose_or_reply_to(with_mj, seed):
    game = in_love(with_mj("city-wars", DECK))[0]
    talkers, rooms = Talkers(game, Random(seed)), set()
    names = dict(zip(ROOMS, ("pack", "couple", "graveyard", "mj"), strict=True))
    for _ in range(100):
        for message, room, word, was_there in talkers.act():
            assert room == talkers.meant[word], word
            assert was_there == (word in talkers.edits)
            rooms.add(room)
            if (reader := message.chat.owner) is not game.host:
                members = game.state.rooms
                spectators = members.get("wings", []) if room != ROOMS[-1] else []
                assert game.label(reader) in (*members.get(names[room], []), *spectators)
    assert len(rooms) >= 3 and not game.state.outcome
