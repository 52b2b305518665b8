"""Pictures on a page. The HTML names each one's row, and `pictures.js` fills it in once the row is there."""

from htpy import Node, div, img, span

from fate_pwa.log.facts import field
from fate_pwa.table.album import key_of
from fate_pwa.table.picture import Picture
from fate_pwa.table.state import Table
from fate_pwa.text import _


def picture(table: Table, shown: Picture | None, name: str, kind: str = "") -> Node:
    """Until it arrives, its description stands in."""
    if not (shown and shown.hash):
        return None
    alt = shown.alt or _("Picture: {name}", name=name)
    return div(class_=["picture", kind])[
        img(data_picture=key_of(table.gm, shown.hash), alt=alt),
        span(class_="awaited", dir="auto")[
            shown.alt or None, " ", _("The picture hasn’t reached this phone yet.")
        ],
    ]


def thumbnail(table: Table, record_id: str) -> Node:
    """It has no description, because the name is beside it. Until it arrives, it takes no room."""
    name = field(table.records.get(record_id), ("picture", "hash"))
    return img(class_="thumbnail", data_picture=key_of(table.gm, name), alt="") if name else None
