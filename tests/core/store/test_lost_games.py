from core.engine.state import Settings
from core.store import keys
from core.store.lost_games import LossWatch
from core.store.unit_of_work import transact
from core.table.model import Member, Table


def test_a_game_that_is_gone_or_set_back_is_noticed_and_no_other(redis):
    for chat, game in enumerate(("kept", "gone", "back"), -3):
        host, settings = Member(id=1, first_name="Ana"), Settings(book="ankh-morpork")
        table = Table(
            id=game, chat=chat, title="", language="fr", created=0, host=host, settings=settings
        )
        transact(redis, 0, lambda work, table=table: work.create(table))
        redis.incr(keys.revision(game))
    watch = LossWatch(redis)
    assert watch.look() == []
    redis.delete(*keys.of_game("gone"))
    redis.decr(keys.revision("back"))
    redis.incr(keys.revision("kept"))
    losses = {(loss.game, loss.sighting.chat, loss.is_gone) for loss in watch.look()}
    assert losses == {("gone", -2, True), ("back", -1, False)}
