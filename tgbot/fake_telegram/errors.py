"""The refusals that the Bot API sends."""

from tgbot.fake_telegram.wire import Json


class ApiError(Exception):
    def __init__(self, status: int, description: str, parameters: Json | None = None) -> None:
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def as_json(self) -> Json:
        body: Json = {"ok": False, "error_code": self.status, "description": self.description}
        if self.parameters:
            body["parameters"] = self.parameters
        return body


class NoReply(ApiError):
    """The connection is closed with no answer, after that many seconds of silence."""

    def __init__(self, seconds: float = 0) -> None:
        super().__init__(0, "no reply")
        self.seconds = seconds


class ProxyPage(ApiError):
    """An answer from something in front of Telegram, which is not JSON."""

    def __init__(self, status: int) -> None:
        super().__init__(status, f"<html><body><h1>{status}</h1></body></html>")


def bad_request(reason: str, parameters: Json | None = None) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", parameters)


def forbidden(reason: str) -> ApiError:
    return ApiError(403, f"Forbidden: {reason}")


def conflict(reason: str) -> ApiError:
    return ApiError(409, f"Conflict: {reason}")


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {seconds}", {"retry_after": seconds})
