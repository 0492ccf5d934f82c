"""Generates the client's types from the server's OpenAPI schema: python -m tools.api_types"""

import json
import tempfile
from pathlib import Path

from monstertable.server.app import create_app

from . import node

WEB = Path(__file__).parent.parent / "web"
TYPES = WEB / "src" / "api" / "schema.d.ts"


def generate() -> str:
    with tempfile.TemporaryDirectory() as folder:
        schema, types = Path(folder, "openapi.json"), Path(folder, "schema.d.ts")
        # The client names its few routes itself, and takes only the shapes from here.
        schema.write_text(json.dumps({**create_app(lambda: None).openapi(), "paths": {}}))
        node.npm(
            WEB,
            "exec",
            "--no",
            "--",
            "openapi-typescript",
            str(schema),
            "--empty-objects-unknown",
            "-o",
            str(types),
        )
        return types.read_text(encoding="utf-8")


if __name__ == "__main__":
    TYPES.write_text(generate(), encoding="utf-8", newline="\n")
