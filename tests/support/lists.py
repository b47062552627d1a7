"""A host's file, as the desk sends it."""

import json
from base64 import b64encode


def upload_of(data, name=""):
    return json.dumps({"data": b64encode(data).decode(), "name": name, "choices": {}}).encode()
