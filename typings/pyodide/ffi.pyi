class JsException(Exception):
    name: str

def to_js(value: object) -> object: ...
