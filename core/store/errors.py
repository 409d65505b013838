"""Why Redis cannot be used just now, in words that quote nothing of what was sent to it."""

import re

from redis import exceptions

AWAY = "Redis cannot be reached."
LOADING = "Redis is loading its data."


class Unusable(exceptions.RedisError):
    """Redis answers, but must not be worked on yet. The message says why, and what to do."""


class Unfit(Unusable):
    """Only a person can mend it: a process that is starting gives up, and one that runs waits."""


HALF_RESTORED = (
    "A restore into this Redis is not finished. If `conseil restore` is no longer running, "
    "run it again."
)

# By their words, since a refusal that comes from within a script has no class of its own.
_PASSING = {
    "OOM command|used memory > 'maxmemory'": (
        "Redis is out of memory: raise its `maxmemory`, or free some."
    ),
    "MISCONF": "Redis cannot write to its disk: free some space there, or read its log.",
    "READONLY|read only replica|MASTERDOWN|UNBLOCKED": (
        "Redis has become a read-only replica: make it a primary again, or change REDIS_URL."
    ),
    "NOREPLICAS": "Redis refuses writes until its replicas are back.",
    "BUSY Redis|BUSY Valkey": "Redis is busy with another client's script.",
    "max number of clients": "Redis has too many clients: raise its `maxclients`.",
}
_LASTING = {
    "CERTIFICATE_VERIFY_FAILED": (
        "The certificate of Redis is not trusted. Add ?ssl_ca_certs=/path/to/its/authority.pem to "
        "REDIS_URL or, if it is self-signed as on Heroku, set CONSEIL_CHECK_REDIS_CERTIFICATE=no."
    ),
    "WRONG_VERSION_NUMBER|RECORD_LAYER_FAILURE": (
        "What answers at REDIS_URL does not speak TLS: correct its port, or begin it with redis://."
    ),
    "DB index|SELECT is not allowed": "Redis has no database of that number: correct REDIS_URL.",
    "unknown command .HELLO": "Redis is too old: upgrade it to 6.2 or later.",
    "DENIED": "Redis is in protected mode: give it a password, and put that in REDIS_URL.",
    "NOPERM|no permissions": "Redis denies a key or a channel to the user of REDIS_URL: grant it.",
}


def cause_of(error: BaseException) -> str:
    if isinstance(error, Unusable):
        return str(error)
    if isinstance(error, exceptions.BusyLoadingError):
        return LOADING
    if isinstance(error, exceptions.AuthenticationError):
        return "Redis refuses the password of REDIS_URL: correct it."
    if isinstance(error, exceptions.InvalidResponse):
        return "What answers at REDIS_URL is no Redis: correct it."
    if denied := re.search(r"no permissions to run the '([a-z|]+)' command", str(error)):
        return f"Redis denies the command {denied[1]} to the user of REDIS_URL: grant it."
    if known := _look_up(_PASSING | _LASTING, error):
        return known
    if isinstance(error, exceptions.ConnectionError | exceptions.TimeoutError):
        return AWAY
    return f"Redis refused a command ({type(error).__name__}): read its log."


def needs_a_person(error: BaseException) -> bool:
    lasting = Unfit | exceptions.AuthenticationError | exceptions.InvalidResponse
    return isinstance(error, lasting) or bool(_look_up(_LASTING, error))


def _look_up(causes: dict[str, str], error: BaseException) -> str:
    return next((cause for words, cause in causes.items() if re.search(words, str(error))), "")
