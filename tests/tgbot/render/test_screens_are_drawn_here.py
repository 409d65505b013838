"""Handlers and the sender choose a screen and send it. Only `tgbot/render` draws one."""

import ast
from pathlib import Path

import pytest

import tgbot

ROOT = Path(tgbot.__file__).parent
DRAWING = {"Button", "button", "link", "dialog", "grid", "join", "titled", "escape", "encode"}
OUR_TOOLS = {
    "locales.catalog",
    "tgbot.callbacks",
    "tgbot.render.screen",
    "core.table.outgoing.types",
}


def drawing_in(source):
    tree = ast.parse(source)
    imported = {
        alias.asname or alias.name: (node.module, alias.name)
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }
    found = []
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        first, *rest = ast.unparse(call.func).split(".")
        module, _, name = ".".join([*imported.get(first, ("", first)), *rest]).rpartition(".")
        arguments = [*call.args, *(keyword.value for keyword in call.keywords)]
        is_made_here = any(
            isinstance(a, ast.List | ast.ListComp | ast.JoinedStr) for a in arguments
        )
        if module in OUR_TOOLS and (
            name in DRAWING or (name in ("Screen", "Note", "Html") and is_made_here)
        ):
            found.append(ast.unparse(call))
    return found


def test_no_handler_and_no_sender_file_builds_a_button_or_composes_a_message():
    files = [*(ROOT / "handlers").rglob("*.py"), *(ROOT / "sender").rglob("*.py")]
    assert len(files) > 30
    assert {path.name: calls for path in files if (calls := drawing_in(path.read_text()))} == {}


@pytest.mark.parametrize(
    "source",
    [
        "from tgbot.render.screen import button as b\nb('x', 'stop')",
        "from tgbot import callbacks\ncallbacks.encode('stop')",
        "from core.table.outgoing import types\ntypes.Button(text='x')",
        "from locales.catalog import join\njoin(parts)",
        "from tgbot.render.screen import Screen\nScreen(text, [row])",
    ],
)
def test_each_way_of_drawing_is_seen(source):
    assert drawing_in(source)
