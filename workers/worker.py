"""The worker process: an RQ worker, with the clock beside it."""

import threading

from redis import Redis
from rq import SimpleWorker
from rq.serializers import JSONSerializer

from workers import clock

# RQ waits this long, less 15 s, for a job. It must stay under the connection's own time-out.
WORKER_TTL = 35


def work(redis: Redis) -> None:
    """Run until SIGINT or SIGTERM."""
    stopping = threading.Event()
    threading.Thread(target=clock.keep_time, args=(redis, stopping), daemon=True).start()
    # A forking worker takes twice as long over small jobs, and the rules need no isolation.
    worker = SimpleWorker(
        [clock.QUEUE], connection=redis, serializer=JSONSerializer, worker_ttl=WORKER_TTL
    )
    try:
        worker.work(logging_level="WARNING")
    finally:
        stopping.set()
