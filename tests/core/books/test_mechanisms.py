"""What City Wars and Almuroz ask of Telegram beyond a prompt's buttons."""

import pytest

from core.books import BOOKS
from tests.support.button_orders import ButtonOrders
from tests.support.party import spaced, texts
from tgbot import callbacks

TURNCOATS = "maverick repenti opportuniste voyante habitant habitant"


def play(game, script):
    tapper = ButtonOrders(game)
    for line in script.split(";"):
        tapper.play(line.strip())


def sides(game):
    return {player.card: player.side for player in game.state.players}


def test_a_code_word_counts_only_whole_from_its_owner_and_during_a_council(stacked):
    game = stacked("city-wars", TURNCOATS)
    repenti = game["repenti"]
    game.tap(repenti, "Écrire")
    game.whisper(repenti, "deux mots")
    assert "un seul mot" in game.last(repenti)
    game.whisper(repenti, "Éléphant")
    assert "Éléphant" not in game.heard(game["maverick"])

    game.say(repenti, "éléphant")
    game.go_to("day 1")
    heard = game.heard()
    game.say(game["voyante"], "éléphant")
    game.say(repenti, "Des éléphants ?")
    game.say(repenti, "éléphant", forwarded=True)
    assert game.state.orders == []
    said = game.say(repenti, "Un ELEPHANT, dans ce conseil !")
    assert "J’ai lu ton mot code" in game.last(repenti)
    game.say(repenti, "Oui, un éléphant.")
    assert (game.heard(), said.reactions) == (heard, [])
    assert game.heard(repenti).count("J’ai lu ton mot code") == 1
    game.next_phase()
    assert sides(game)["repenti"] == "habitants"


def test_typed_words_are_an_answer_only_when_their_author_says_so(stacked):
    game = stacked("city-wars", TURNCOATS)
    repenti, ally = game["repenti"], game["maverick"]
    game.whisper(repenti, "Salut à tous")
    assert game.last(ally).endswith("Salut à tous")
    game.whisper(repenti, "bergamote")
    assert "transmis à personne" in game.last(repenti)
    game.tap(repenti, "C’est ma réponse")
    assert "Ton mot code : bergamote" in game.heard(repenti)
    game.whisper(repenti, "cannelle", reply_to=game.with_button(repenti.private, "Modifier"))
    assert "Ton mot code : cannelle" in game.heard(repenti)
    game.whisper(repenti, "Bonsoir")
    assert game.last(ally).endswith("Bonsoir")
    assert "bergamote" not in game.heard(ally)
    assert "cannelle" not in game.heard(ally)


def test_a_turncoat_is_warned_when_the_group_cannot_be_read(stacked):
    game = stacked("city-wars", TURNCOATS, admin=False)
    assert "Je ne peux pas lire ce groupe" in game.heard(game["opportuniste"])
    assert "Je ne peux pas lire ce groupe" not in game.heard(game["voyante"])


def test_the_peste_reads_that_whole_night_unsigned(stacked):
    game = stacked("city-wars", "maverick peste habitant habitant habitant", dice={"peste": [2]})
    wolf, peste = game["maverick"], game["peste"]
    game.whisper(wolf, "La veille")
    game.next_phase()
    game.whisper(wolf, "Avant son arrivée")
    heard = game.heard(wolf)
    play(game, "peste spy yes")
    game.whisper(wolf, "Après")
    wolf.send_media(wolf.private, "voice")
    game.whisper(peste, "Je vous entends", reply_to=peste.private.messages[-1])
    assert game.heard(wolf) == heard
    game.go_to("night 2")
    game.whisper(wolf, "La nuit suivante")
    overheard = [text.split(" · ")[1] for text in texts(peste.private) if text.startswith("💬")]
    assert overheard == ["Une voix\nAvant son arrivée", "Une voix\nAprès"]
    assert not any(message.media for message in peste.private.messages)


def test_the_dead_read_secrets_once_they_owe_nothing_and_can_mute_them(stacked):
    game = stacked("city-wars", "maverick hunter voyante habitant habitant habitant")
    hunter, wolf = game["hunter"], game["maverick"]
    play(game, "night 1:; maverick target hunter; day 1:")
    game.whisper(wolf, "Trop tôt")
    assert "👁" not in game.heard(hunter)
    play(game, "night 2:; voyante probe maverick")
    assert game.last(hunter).endswith("Cléo · ✦ La vision : Ana")
    game.whisper(wolf, "Bien joué")
    assert game.last(hunter).endswith("Ana\nBien joué")
    game.whisper(hunter, "Attention !", reply_to=hunter.private.messages[-1])
    assert "Attention" not in game.heard(wolf)
    game.next_phase()
    assert "À Cléo : 🔮" in game.last(hunter)

    game.whisper(hunter, "/moi")
    game.tap(hunter, "sourdine : Coulisses")
    game.whisper(wolf, "Chut")
    assert not {"Chut", "Trop tôt"} & {text.split("\n")[-1] for text in texts(hunter.private)}
    assert "👁" not in game.heard(game["habitant"])


def test_a_waiting_ghost_reads_only_what_comes_next_and_not_the_graveyard(stacked):
    cards = "maverick cupidon voyante avocat habitant habitant habitant"
    game = stacked("city-wars", cards, "ghost_trick=oui")
    ghost = game["avocat"]
    play(game, "cupidon couple cupidon avocat; night 1:; maverick target cupidon; day 1:")
    play(game, "avocat ghost yes; night 2:; voyante probe habitant")
    game.whisper(game["cupidon"], "Ana est Maverick")
    assert game.last(ghost).endswith("La vision : Eve")
    assert "Ana : Maverick" in game.heard(game["cupidon"])
    assert "Ana : Maverick" not in game.heard(ghost)


def test_an_appeal_brings_the_avocat_his_prompt_again(stacked):
    game = stacked("city-wars-classique", "maverick avocat voyante habitant habitant")
    play(game, "day 1:; maverick vote voyante; late:; voyante appeal")
    prompt = game["avocat"].private.messages[-1]
    assert "en appelle à l’Avocat" in prompt.text
    assert "Cléo" in [button.text for button in prompt.buttons]


def test_hidden_votes_show_nowhere_and_the_board_says_that_they_may_exist(stacked):
    game = stacked("almuroz", "iop/enroles enutrof osamodas cra feca")
    play(game, "day 1:; cra vote feca")
    game.say(game.host, "/votes")
    before = game.board.text, game.last()
    play(game, "enutrof extra iop; osamodas dragonnet-extra iop")
    game.say(game.host, "/votes")
    assert (game.board.text, game.last()) == before
    assert all("le compte final peut en différer" in text for text in before)
    game.next_phase()
    assert game.state.outcome == "bons"


def test_a_testament_that_has_served_still_shows_what_it_said(stacked):
    game = stacked("almuroz", "iop/enroles enutrof osamodas cra feca")
    play(game, "cra testament-vote iop")
    panel = game["cra"].private.messages[-1]
    play(game, "day 1:")
    assert "Ton choix : Ana" in spaced(panel.text)
    assert not panel.buttons


def test_the_board_asks_no_vote_of_the_banned(stacked):
    game = stacked("city-wars", "maverick bouc voyante avocat habitant")
    play(game, "day 1:; voyante vote avocat; avocat vote voyante; night 2:; bouc ban voyante")
    play(game, "day 2:; avocat vote blank")
    assert "Sans vote : Ana et Eve" in spaced(game.board.text)
    assert "droit de vote" in game.tap(game["voyante"], "Ana", message=game.board)


@pytest.mark.parametrize("book", ["city-wars", "city-wars-classique"])
def test_the_sign_up_shows_the_charter(party, book):
    game = party()
    game.say(game.host, f"/nouvelle {book}")
    assert "vous acceptez la charte" in game.with_button(game.group, "Rejoindre").text


def test_rules_that_belong_to_no_card_have_their_page(party):
    game = party()
    game.whisper(game.host, "/regles ghost trick")
    assert "rester en fantôme" in game.last(game.host)
    game.whisper(game.host, "/regles almuroz")
    game.tap(game.host, "Attaques et défenses")
    assert "Dragonnet" in game.last(game.host)


def test_a_button_can_name_every_card_of_a_special_game():
    words = [*BOOKS["city-wars"].card_named, *(f"new-{number}" for number in range(10))]
    code = callbacks.encode_picks(words, ["Ana"], words)
    assert callbacks.decode_picks(code, ["Ana"], words) == words
    assert len(callbacks.encode("p", "0" * 8, -1, "testament heal", code).encode()) <= 64
