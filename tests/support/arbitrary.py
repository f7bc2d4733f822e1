"""Arbitrary requests: shaped by a JSON schema so that they get past the door, then damaged."""

import copy
import os
from functools import reduce

# Another seed explores other requests: FUZZ_SEED=7 make test ARGS="-k arbitrary"
SEED = os.environ.get("FUZZ_SEED", "0")
NASTY = [
    *(None, True, False, 0, 1, -1, 2, 10_000, 2**31, 2**63, 10**400, 0.5, 1e-320, 1e308, -1e308),
    *(
        "",
        " ",
        "A",
        "0",
        "-1",
        "1/0",
        "1/3",
        "1e999999999",
        "nan",
        "inf",
        "9" * 5_000,
        "x" * 70_000,
    ),
    *("<b>", "=1+1", "' OR 1=1 --", "../..", "%s", "é😀", "\n", "\u202e", "constructor"),
    *([], [[]], [None], [0] * 3_000, {}, {"": {}}),
    reduce(lambda inner, _: [inner], range(150), []),
]


class Arbitrary:
    """`known` has values that mean something to the server, by "field" or by "Model.field"."""

    def __init__(self, chooser, known):
        self.chooser, self.known = chooser, known

    def request(self, schema):
        request = self._shaped(schema, schema.get("$defs", {}))
        for _ in range(self.chooser.choice([0, 1, 1, 2])):
            request = self._damaged(request)
        return request

    def _shaped(self, schema, definitions, name=None, model=None):
        choose, chance = self.chooser.choice, self.chooser.random
        known = self.known.get(f"{model}.{name}") or self.known.get(name)
        if known and chance() < 0.9:
            return copy.deepcopy(choose(known))
        if "$ref" in schema:
            return self._shaped(definitions[schema["$ref"].split("/")[-1]], definitions)
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self._shaped(choose(options), definitions)
        if "const" in schema or "enum" in schema:
            return choose(schema.get("enum") or [schema["const"]])
        match schema.get("type"):
            case "object":
                return {
                    field: self._shaped(inner, definitions, field, schema.get("title"))
                    for field, inner in schema.get("properties", {}).items()
                    if field in schema.get("required", []) or chance() < 0.5
                }
            case "array":
                size = min(schema.get("minItems", 0) + choose([0, 1, 2]), schema.get("maxItems", 9))
                items = schema.get("prefixItems") or [schema.get("items", {})] * size
                return [self._shaped(item, definitions) for item in items]
            case "integer" | "number":
                least = schema.get("minimum", schema.get("exclusiveMinimum", 0))
                return choose([least, least + 1, schema.get("default", least + 2)])
            case "boolean":
                return chance() < 0.5
            case "string":
                return choose(["A", "B", "1", "a,b\n1,2"])
        return None

    def _damaged(self, value):
        if not isinstance(value, dict | list) or not value or self.chooser.random() < 0.1:
            return copy.deepcopy(self.chooser.choice(NASTY))
        key = self.chooser.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if self.chooser.random() < 0.1:
            del value[key]
        else:
            value[key] = self._damaged(value[key])
        return value
