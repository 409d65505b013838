"""The webhook setting. It stops polling, but nothing is ever delivered to it."""

import re
from urllib.parse import urlsplit

from tgbot.standin.errors import bad_request
from tgbot.standin.wire import Json, present
from tgbot.standin.world import World

_PORTS = (None, 443, 80, 88, 8443)


def set_webhook(world: World, parameters: Json) -> bool:
    if url := parameters["url"]:
        _check_address(url)
    secret = parameters.get("secret_token")
    if secret is not None and not re.fullmatch("[A-Za-z0-9_-]{1,256}", secret):
        raise bad_request("secret token contains unallowed characters or is too long")
    delete_webhook(world, parameters)
    world.webhook = url
    world.updates.allowed = parameters.get("allowed_updates", world.updates.allowed)
    return True


def delete_webhook(world: World, parameters: Json) -> bool:
    world.webhook = ""
    if parameters.get("drop_pending_updates"):
        world.updates.clear()
    return True


def get_webhook_info(world: World, parameters: Json) -> Json:
    return {
        "url": world.webhook,
        "has_custom_certificate": False,
        "pending_update_count": len(world.updates.pending()),
        **present(allowed_updates=world.updates.allowed),
    }


def _check_address(url: str) -> None:
    try:
        address = urlsplit(url)
        port = address.port
    except ValueError:
        raise bad_request("invalid webhook URL specified") from None
    if address.scheme != "https" or not address.hostname:
        raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
    if port not in _PORTS:
        raise bad_request("bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443")
