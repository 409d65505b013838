from core.store import keys
from core.store.leases import LEASE_SECONDS, Lease


def test_one_process_holds_a_lease_until_it_lets_go(redis):
    first, second = Lease(redis, "sender"), Lease(redis, "sender")
    assert first.hold()
    assert not second.hold()
    second.release()
    redis.pexpire(keys.lease("sender"), 500)
    assert first.hold()
    assert 500 < redis.pttl(keys.lease("sender")) <= 1000 * LEASE_SECONDS
    first.release()
    first.release()
    assert second.hold()
    assert not first.hold()


def test_a_lease_written_by_an_older_release_is_respected(redis):
    redis.set("conseil:lease:intake", "0123456789abcdef", ex=LEASE_SECONDS)
    lease = Lease(redis, "intake")
    assert not lease.hold()
    lease.release()
    assert redis.get("conseil:lease:intake") == b"0123456789abcdef"
    redis.delete("conseil:lease:intake")
    assert lease.hold()
