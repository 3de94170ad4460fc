"""Finds the changes between two OpenAPI documents that would break a program written against the older one.

`library` does the same for the Python API.
"""

# For a request, a bound may only widen.
LOWER, UPPER = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems", "maxProperties")


def breaks(old, new):
    return sorted(set(Comparison(old, new).documents()))


class Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def documents(self):
        for path, methods in self.old["paths"].items():
            for method, before in methods.items():
                where = f"{method.upper()} {path}"
                if after := self.new["paths"].get(path, {}).get(method):
                    yield from (f"{where}: {change}" for change in self.operations(before, after))
                else:
                    yield f"{where} is gone"

    def operations(self, old, new):
        if old["operationId"] != new["operationId"]:
            yield "the operation is renamed"
        if any(way not in new.get("security", [{}]) for way in old.get("security", [{}])):
            yield "it needs other credentials"
        yield from self.schemas(_parameters(old), _parameters(new), "parameters", sent=True)
        if new.get("requestBody", {}).get("required") and not old.get("requestBody", {}).get("required"):
            yield "a body is required"
        yield from self.contents(old.get("requestBody", {}), new.get("requestBody", {}), "request", sent=True)
        for status, response in old["responses"].items():
            if status in new["responses"]:
                yield from self.contents(response, new["responses"][status], status, sent=False)
                yield from (f"the code {code} is gone" for code in _codes(response) - _codes(new["responses"][status]))
            else:
                yield f"the status {status} is gone"

    def contents(self, old, new, where, sent):
        for media_type, before in old.get("content", {}).items():
            if after := new.get("content", {}).get(media_type):
                yield from self.schemas(before["schema"], after["schema"], where, sent)
            else:
                yield f"{where} is no longer {media_type}"

    def schemas(self, old, new, where, sent):
        """What is `sent` to the server may only allow more, and what it answers only less."""
        old, new = _flat(old, self.old), _flat(new, self.new)
        if where.startswith("parameters.query.") and "items" in new and "items" not in old:
            # A list in a query is the parameter repeated, so a single value is sent as before.
            new = _flat(new["items"], self.new)
        narrow, wide = (old, new) if sent else (new, old)
        if not narrow["type"] <= wide["type"] or old.get("format") != new.get("format"):
            yield f"{where} has another type"
        if old.get("default") != new.get("default"):
            yield f"{where} has another default"
        if "enum" in wide and not set(narrow.get("enum", [object()])) <= set(wide["enum"]):
            yield f"{where} has other values"
        tighter = [new[key] > old.get(key, -1e99) for key in LOWER if key in new]
        tighter += [new[key] < old.get(key, 1e99) for key in UPPER if key in new]
        if sent and (any(tighter) or new.get("pattern") not in (None, old.get("pattern"))):
            yield f"{where} allows less"
        for name in set(wide.get("required", ())) - set(narrow.get("required", ())):
            yield f"{where}.{name} is {'now required' if sent else 'no longer always there'}"
        for name, before in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.schemas(before, new["properties"][name], f"{where}.{name}", sent)
            else:
                yield f"{where}.{name} is gone"
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict):
                yield from self.schemas(old[key], new.get(key) or {}, f"{where}[]", sent)


def _parameters(operation):
    named = {f"{one['in']}.{one['name']}": one for one in operation.get("parameters", [])}
    required = [name for name, one in named.items() if one.get("required")]
    return {"properties": {name: one["schema"] for name, one in named.items()}, "required": required}


def _codes(response):
    return set(response.get("description", "").split("`")[1::2])


def _flat(schema, document):
    """With references followed and alternatives merged."""
    parts = [_flat(part, document) for key in ("allOf", "oneOf", "anyOf") for part in schema.get(key, [])]
    if "$ref" in schema:
        parts.append(_flat(document["components"]["schemas"][schema["$ref"].rpartition("/")[2]], document))
    if "discriminator" in schema:
        return _any_of(parts, schema["discriminator"]["propertyName"])
    own = schema.get("type", [])
    types = {own} if isinstance(own, str) else set(own)
    merged = {key: value for part in [*parts, schema] for key, value in part.items()}
    return merged | {"type": types.union(*(part["type"] for part in parts))}


def _any_of(variants, tag):
    """A union as one object, which has the fields of every variant, and requires those that all of them do."""
    properties = {name: field for variant in variants for name, field in variant["properties"].items()}
    properties[tag] = properties[tag] | {"enum": [variant["properties"][tag]["enum"][0] for variant in variants]}
    required = set.intersection(*(set(variant["required"]) for variant in variants))
    return {"type": {"object"}, "properties": properties, "required": required}
