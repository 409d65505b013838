"""`/posts`, as players use it."""

import json
import zlib

from core.store import backup, inbox, keys, restoration
from core.store.inbox import Received
from core.store.posts import PER_PAGE, SeatPosts
from core.store.unit_of_work import UnitOfWork
from core.table import posts
from tests.support.party import find_button, spaced, texts
from tgbot.updates import redaction

PLAIN = "cavalier citoyen citoyen citoyen citoyen"
HOUR = 3600


def page(game, reader, words):
    game.whisper(reader, f"/posts {words}")
    return game.last(reader)


def links(message):
    return [entity["url"] for entity in message.entities if entity["type"] == "text_link"]


def kept(game, place):
    own = SeatPosts(UnitOfWork(game.harness.redis, 0), game.table.id, place)
    return [[version.content.text for version in post.versions] for post in own.walk(0, 1)]


def test_posts_are_read_back_as_first_written_and_only_their_author_removes_them(party, harness):
    game = party(PLAIN, "lightning=no")
    ana, ben = game.users[:2]
    assert "je garde ce que les joueurs écrivent ici" in game.heard()
    before = len(texts(game.group)), len(texts(ana.private))
    claim = game.say(ana, "Je suis la Voyante <b> &")
    game.say(game.newcomer("Zoé"), "Je regarde")
    game.say(ana, "Sous un masque", anonymous=True)
    harness.advance_to(harness.now + HOUR)
    ana.edit(claim, "Bonjour")
    harness.wait_idle()
    assert before == (len(texts(game.group)), len(texts(ana.private)))

    game.go_to("day 1")
    harness.redis.delete(keys.post(game.group.id, claim.id))  # as after 48 hours
    ben.react(claim)
    for number in range(8):
        ana.say(game.group, f"Les loups rôdent {number}")
    ana.send_media(game.group, "photo", "la preuve")
    command = game.say(ana, "/aide")
    assert len(kept(game, 0)) == 10
    ana.edit(command, "Ni vu ni connu")
    game.tap(ben, "Relire le débat", message=game.board)
    game.tap(ben, "Ana · 11")
    shown = ben.private.messages[-1]
    assert "pièce jointe\nla preuve" in shown.text and "Voyante" not in shown.text
    assert "que je n’avais pas gardé\nNi vu ni connu" in shown.text
    assert not find_button(shown, "🗑") and not find_button(shown, "récents")
    game.tap(ben, "J0")
    assert spaced(shown.text).startswith(
        "💬 Ana · 11 messages\n\n· jour 0 ·\nnº 1 · lun. 4 janv., 20h45\nJe suis la Voyante <b> &\n"
        "✏️ modifié lun. 4 janv., 21h45\nBonjour\n\n· jour 1 ·\nnº 2"
    )
    assert links(shown)[0] == f"https://t.me/c/{str(game.group.id)[4:]}/{claim.id}"

    game.whisper(ben, "/moi")
    game.tap(ben, "Relire le débat")
    assert find_button(ben.private.messages[-1], "Ana · 11")
    assert "loups" not in page(game, ben, "ana VOYANTE") and "Bonjour" in game.last(ben)
    assert "Aucun message" in page(game, ben, "Ana licorne")
    assert "trop long" in page(game, ben, f"Ana {'a' * 33}")
    assert "qui désigne « Zoé »" in page(game, ben, "Zoé")
    asked = game.say(ben, "/posts voyante", reply_to=claim)
    assert game.telegram.wait_for(lambda: asked.reactions) and "Bonjour" in game.last(ben)

    page(game, ana, "Ana voyante")
    game.tap(ana, "🗑")
    removal = find_button(ana.private.messages[-1], "Oui").data
    assert "ses propres messages" in game.forge(ben, shown, removal)
    assert game.tap(ana, "Oui") == "Message retiré."
    assert "déjà retiré" in game.forge(ana, ana.private.messages[-1], removal)
    ana.edit(claim, "Me revoilà")
    game.tap(ben, "Plus récents", message=shown)
    game.tap(ben, "J0", message=shown)
    assert "nº 1 · lun. 4 janv., 20h45 · retiré\n\n" in spaced(shown.text)
    assert kept(game, 0)[0] == []
    talk = harness.redis.hgetall(keys.talk(game.table.id))
    stored = b"".join(zlib.decompress(each) for field, each in talk.items() if field != b"posts")
    assert b"preuve" in stored and b"voyante" not in stored.lower()


def test_posts_follow_the_seat_and_outlast_the_game_until_someone_is_forgotten(party, harness):
    game = party(f"{PLAIN} citoyen", "lightning=no")
    victim, leaver = [user for user in game.holders("citoyen") if user is not game.host][:2]
    substitute, stranger = game.newcomer("Zoé"), game.telegram.user("Yann")
    game.group.promote(admin := game.newcomer("Wanda"))
    seat, name = game.users.index(leaver), game.label(leaver)
    game.tap(substitute, "🪑", game.group)
    game.say(leaver, "Avant")
    game.say(admin, f"/remplacer {name}")
    game.go_to("day 1")
    game.users[seat] = substitute
    game.say(leaver, "Du dehors")
    game.say(substitute, "Après")
    assert kept(game, seat) == [["Avant"], ["Après"]]
    assert "avant le remplacement\nAvant" in page(game, substitute, name)
    assert [b.text for b in substitute.private.messages[-1].buttons if "🗑" in b.text] == ["🗑 nº 2"]
    page(game, leaver, name)
    assert [b.text for b in leaver.private.messages[-1].buttons if "🗑" in b.text] == ["🗑 nº 1"]

    link = find_button(game.board, "Relire").url
    stranger.open_link(link)
    harness.wait_idle()
    assert "Seuls les membres du groupe" in game.last(stranger)
    assert "pas de partie à relire" in page(game, stranger, name)
    onlooker = game.newcomer("Xavier")
    game.say(onlooker, f"/posts {name}")
    game.tap(onlooker, "Ouvrir la conversation", game.group)
    assert "Après" in game.last(onlooker)

    last_words = game.say(victim, "Adieu")
    game.burn(victim)
    game.say(victim, "Le loup est Ben")
    victim.edit(last_words, "Le loup est Ben")
    harness.wait_idle()
    assert kept(game, game.users.index(victim)) == [["Adieu"]]

    game.say(admin, "/arreter")
    game.tap(admin, "arrêter", game.group)
    game.say(substitute, "Trop tard")
    talk = keys.talk(game.table.id)
    assert game.table.stage == "over" and harness.redis.ttl(talk) > 0
    assert "2 messages" in page(game, victim, name)
    game.whisper(leaver, "/oublier")
    game.tap(leaver, "effac")
    assert not harness.redis.exists(talk)
    assert "ont été effacés" in page(game, victim, "")


def test_without_admin_rights_the_bot_says_what_it_misses_and_a_basic_group_has_no_links(party):
    game = party(admin=False, supergroup=False)
    ana, ben = game.users[:2]
    game.say(ana, "/nouvelle ankh-morpork")
    assert "ne me parviennent pas : je ne garde que ceux" in game.heard()
    game.sign_up()
    game.say(ana, "/lancer")
    game.say(ana, "Personne ne m’entend")
    game.say(ana, "En réponse au tableau", reply_to=game.board)
    assert "ne me parviennent pas" in page(game, ben, "Ana")
    assert kept(game, 0) == [["En réponse au tableau"]] and not links(ben.private.messages[-1])

    game.group.upgrade()
    game.group.add_bot(by=ana, admin=True)
    game.harness.wait_idle()
    heard = game.say(ana, "Et maintenant ?")
    assert "il peut en manquer" in page(game, ben, "Ana")
    assert [link.rpartition("/")[2] for link in links(ben.private.messages[-1])] == [str(heard.id)]


def test_only_the_games_thread_is_kept_and_an_option_keeps_nothing(party, harness):
    game = party(forum=True)
    ana, ben = game.users[:2]
    thread = game.group.open_topic("Partie")
    game.say(ana, "/nouvelle lang=en", thread=thread)
    game.sign_up()
    game.say(ana, "Too early", thread=thread)
    assert "has not begun" in page(game, ben, "Ana")
    game.say(ana, "/begin", thread=thread)
    game.say(ana, "Elsewhere")
    post = game.say(ana, "Here", thread=thread)
    assert "1 post\n\n· day 0 ·" in page(game, ben, "Ana")
    assert links(ben.private.messages[-1])[0].endswith(f"/{thread}/{post.id}")

    other = party(PLAIN, "posts=non")
    other.say(other.host, "Je suis la Voyante")
    assert "gardés pour /posts : non" in other.heard() and "je garde ce que" not in other.heard()
    assert "je ne garde pas les messages" in page(other, other.host, "Ana")
    assert not harness.redis.exists(keys.talk(other.table.id))


def test_posts_come_through_the_inbox_a_backup_and_the_cap(party, harness, monkeypatch):
    game = party(PLAIN)
    ana, ben = game.users[:2]
    aside = game.say(game.newcomer("Zoé"), "Mot de passage")

    def stored(message):
        received = Received(id=1, at=harness.now, update={"message": message.as_json()})
        return redaction.to_store(harness.redis, received).update

    harness.stop_bot()
    answer = ana.say(game.group, "Je suis la Voyante", reply_to=aside)
    waiting = stored(answer)
    assert "Voyante" in json.dumps(waiting)
    assert "passage" not in json.dumps([waiting, stored(aside)])
    harness.start_bot()
    harness.wait_idle()
    emptied = waiting["message"] | {"message_id": answer.id + 100}
    inbox.accept(
        harness.redis, [Received(id=7, at=harness.now, update={"update_id": 7, "message": emptied})]
    )
    harness.wait_idle()
    game.say(ana, "a" * 4096, forwarded=True)
    assert kept(game, 0) == [["Je suis la Voyante"]] * 2 + [["a" * 4096]]
    page(game, ben, "Ana")
    assert "transféré" in game.heard(ben) and game.heard(ben).count("a" * 1024) >= 3

    monkeypatch.setattr(posts, "MOST_LETTERS", 4500)
    monkeypatch.setattr(posts, "SEATS_SHARE", 1000)
    game.say(ana, "Je vote Ben")
    game.say(ben, "Moi, on me garde")
    assert game.state.orders and len(kept(game, 0)) == 3 and len(kept(game, 1)) == 1
    assert "mémoire de la partie est pleine" in page(game, ben, "Ana voyante")

    harness.stop_bot()
    before, taken = kept(game, 0), backup.take(harness.redis)
    taken = backup.Backup(**vars(taken) | {"entries": list(taken.entries)})
    harness.redis.delete(*backup.names(harness.redis))
    restoration.put_back(harness.redis, taken)
    assert kept(game, 0) == before


def test_an_edit_and_a_search_reach_back_over_stored_pages(party, harness):
    game = party(PLAIN)
    ana, ben = game.users[:2]
    written = [ana.say(game.group, f"Propos {number}") for number in range(PER_PAGE + 2)]
    ana.edit(written[1], "Le cœur y est")
    harness.wait_idle()
    assert "nº 2 " in page(game, ben, "Ana COEUR y") and "Propos 1\n" in game.last(ben)
    assert f"nº {PER_PAGE + 2} " in page(game, ben, "Ana propos")
    game.tap(ben, "Plus anciens")
    assert f"nº {PER_PAGE - 6} " in game.last(ben) and "« propos »" in game.last(ben)
