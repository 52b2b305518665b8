"""Counts, lists and names, as a sentence has them."""


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def first_name(name: str) -> str:
    words = name.split() or [""]
    return " ".join(words[: 1 + words[0].endswith(".")])


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
