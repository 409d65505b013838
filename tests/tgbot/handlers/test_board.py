"""Every count shown holds all that is public, and every board is current or plainly closed."""

from tests.support.party import find_button, spaced, texts
from tgbot.render.screen import button, grid

PLAIN = "cavalier citoyen citoyen citoyen citoyen citoyen"


def test_the_count_holds_the_mark_the_leaders_weight_and_a_deflection(party):
    game = party("cavalier veterini detritus citoyen citoyen citoyen citoyen")
    leader, marked, rival = game.holders("citoyen")[:3]
    others = [game["detritus"], game["veterini"], game["cavalier"]]
    game.vote([leader], leader)
    game.next_phase()
    game.tap(game["veterini"], marked)
    game.next_phase()
    assert f"{marked.first_name} (2) ← 2 voix d’office" in game.board.text
    assert "personne n’est condamné" in game.board.text
    game.vote([leader, others[0]], rival)
    game.vote(others[1:2], marked)
    game.vote(others[2:3], leader)
    rows = [line for line in game.board.text.splitlines() if line.startswith("🗳")]
    assert [row.split(" ← ")[0] for row in rows] == [
        f"🗳 {marked.first_name} (3)",
        f"🗳 {rival.first_name} (2,5)",
        f"🗳 {leader.first_name} (1)",
    ]
    assert f"{leader.first_name} ×1,5" in rows[1] and "condamné" not in game.board.text
    game.tap(game["detritus"], others[2])
    game.tap(game["detritus"], rival)
    game.next_step()
    assert (
        game.last().splitlines()[2].startswith(f"📊 {marked.first_name} 3 · {rival.first_name} 2,5")
    )

    board = game.board
    game.go_to("day 2")
    game.say(game.host, "/votes 1")
    page = (game.group if game.is_alive(game.host) else game.host.private).messages[-1]
    assert not game.is_alive(rival)
    for shown in (board.text, page.text):
        assert shown.splitlines()[1].startswith(f"🗳 {rival.first_name} (3,5)")
    assert "expandable_blockquote" in [entity["type"] for entity in page.entities]


def test_a_days_board_keeps_its_count_through_the_night_and_after(party):
    game = party(PLAIN)
    board = game.board
    game.vote([game.host], "Ben")
    game.next_phase()
    count = "📋 Jour 0 · vote clos\n🗳 Ben (1) ← Ana\n"
    assert board.text.startswith(count) and "📋 Nuit 1" in board.text
    game.next_phase()
    assert board.text.startswith(count) and "Nuit" not in board.text
    assert "Ce tableau est clos" in board.text and board.buttons == []
    assert "Jour 0" not in game.board.text


def test_the_status_moves_the_board_or_is_a_copy_that_says_so(party):
    game = party(PLAIN)
    first = game.board
    game.vote([game.host], "Ben")
    game.say(game.host, "/etat")
    moved = game.board
    assert game.group.pinned == [moved] and (first.buttons, "Ben" in first.text) == ([], False)
    game.say(game.host, "/etat")
    game.whisper(game.host, "/etat")
    for copy in (game.group.messages[-1], game.host.private.messages[-1]):
        assert "ne se met pas à jour" in copy.text and not find_button(copy, "Ben")
    game.tap(game.host, "Dan", message=moved)
    assert "Dan (1) ← Ana" in moved.text
    game.tap(game.host, "Voter d’ici")
    assert "Dan" in game.last(game.host)


def test_taps_and_typed_votes_read_in_order(party, harness):
    game = party(PLAIN)
    ana = game.host

    def thread(since):
        said = (spaced(m.text) for m in game.group.messages[since:] if not m.service)
        return [line.split()[-1].strip(".#") for text in said for line in text.splitlines()]

    seen = len(game.group.messages)
    game.vote([ana], "Ben")
    game.say(ana, "Je vote #Dan#")
    game.vote([ana], "Eve")
    assert thread(seen) == ["Ben", "Dan", "Eve"]

    game.say(ana, "Je vote #Dan#")
    harness.stop_bot()  # the tap's line can only come after the typed vote
    seen = len(game.group.messages)
    ana.tap(game.board, "Ben")
    ana.say(game.group, "Je vote #Finn#")
    harness.start_bot()
    harness.wait_idle()
    assert thread(seen)[-1] == "Finn" and "Finn" in texts(game.group)[-1]


def test_names_are_in_alphabetical_order_and_a_long_one_widens_no_other_row(party, harness):
    names = ["Zoé", "émile", "Maximilienne-Honorée", "Ana", "Fred", "Ben", "Cléo"]
    game = party(7, users=[harness.telegram.user(name) for name in names])
    rows = [[each.text for each in row] for row in game.board.keyboard]
    assert rows[:4] == [["Ana", "Ben", "Cléo"], ["émile", "Fred"], [names[2]], ["Zoé"]]
    assert grid([button("x" * 60, "")]) == [[button("x" * 60, "")]]
