"""The shape of all that is stored, which a released format never changes."""

import pkgutil
from importlib import import_module

from core import store
from core.store.formats import Codec


def _fields(schema, path, known):
    """A class may be renamed or moved without changing what is stored, so each is spelt out."""
    if "$ref" in schema:
        schema = known[schema["$ref"].rpartition("/")[2]]
    fields = schema.get("properties", {})
    if tag := fields.get("kind", {}).get("const"):
        path = f"{path}({tag})"
    if fields:  # each record once, under the first path that leads to it
        if schema.get("seen"):
            yield f"{path}: as {schema['seen']}"
            return
        schema["seen"] = path
    for name in sorted(fields):
        yield from _fields(fields[name], f"{path}.{name}", known)
    for each in (
        *schema.get("anyOf", []),
        *schema.get("oneOf", []),
        *schema.get("prefixItems", []),
    ):
        yield from _fields(each, path, known)
    for each in (schema.get("items"), schema.get("additionalProperties")):
        if isinstance(each, dict):
            yield from _fields(each, f"{path}[]", known)
    if schema.get("type") not in (None, "object", "array"):
        yield f"{path}: {' '.join(schema['enum']) if 'enum' in schema else schema['type']}"


def current():
    """One line for each stored field."""
    modules = pkgutil.iter_modules(store.__path__, f"{store.__name__}.")
    values = (value for module in modules for value in vars(import_module(module.name)).values())
    codecs = {value._kind: value._adapter for value in values if isinstance(value, Codec)}
    lines = []
    for kind, adapter in sorted(codecs.items()):
        schema = adapter.json_schema()
        lines += _fields(schema, kind, schema.get("$defs", {}))
    return "".join(f"{line}\n" for line in lines)
