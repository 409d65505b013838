"""The webhook setting. It stops polling, but only a loopback address is ever delivered to."""

import re
import time
from ipaddress import ip_address
from urllib.parse import urlsplit

from tgbot.fake_telegram.errors import bad_request, too_many_requests
from tgbot.fake_telegram.wire import Json, present
from tgbot.fake_telegram.world import WebhookSetting, World

_PORTS = (None, 443, 80, 88, 8443)


def set_webhook(world: World, parameters: Json) -> bool:
    url, secret = parameters["url"], parameters.get("secret_token")
    if url:
        if time.monotonic() < world.webhook_asked + 1:
            raise too_many_requests(1)
        world.webhook_asked = time.monotonic()
    hook = _read_address(url, secret) if url else None
    if secret is not None and not re.fullmatch("[A-Za-z0-9_-]{1,256}", secret):
        raise bad_request("secret token contains unallowed characters or is too long")
    # The same one again changes nothing: what it holds back is tried no sooner.
    is_same = world.webhook and (world.webhook.url, world.webhook.secret) == (url, secret)
    if not is_same or parameters.get("drop_pending_updates"):
        delete_webhook(world, parameters)
        world.webhook = hook
    world.updates.allowed = parameters.get("allowed_updates", world.updates.allowed)
    return True


def delete_webhook(world: World, parameters: Json) -> bool:
    world.webhook = None
    if parameters.get("drop_pending_updates"):
        world.updates.clear()
    return True


def get_webhook_info(world: World, parameters: Json) -> Json:
    hook = world.webhook
    date, message = hook.last_error if hook and hook.last_error else (None, None)
    return {
        "url": hook.url if hook else "",
        "has_custom_certificate": False,
        "pending_update_count": len(world.updates.pending()),
        **present(
            allowed_updates=world.updates.allowed, last_error_date=date, last_error_message=message
        ),
    }


def _read_address(url: str, secret: str | None) -> WebhookSetting:
    try:
        address = urlsplit(url)
        port = address.port
    except ValueError:
        raise bad_request("invalid webhook URL specified") from None
    # A local Bot API server takes plain HTTP, on any port.
    if address.scheme in ("http", "https") and _is_loopback(address.hostname or ""):
        return WebhookSetting(url, secret, is_local=True)
    if address.scheme != "https" or not address.hostname:
        raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
    if port not in _PORTS:
        raise bad_request("bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443")
    return WebhookSetting(url, secret, is_local=False)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
