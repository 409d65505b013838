"""The failures that the operator must hear of."""

import errno

_SHORTAGES = (errno.ENOSPC, errno.EDQUOT, errno.ENOMEM, errno.EAGAIN, errno.EMFILE, errno.ENFILE)


class OperatorError(Exception):
    """Only a person can mend it. Its message is one line that names the cause and what to do."""

    status = 78  # EX_CONFIG: a restart would fail the same way


class TemporaryError(OperatorError):
    """It may pass by itself: a process waits, and a command may be run again."""

    status = 75  # EX_TEMPFAIL


def kind_of(error: OSError) -> type[OperatorError]:
    return TemporaryError if error.errno in _SHORTAGES else OperatorError
