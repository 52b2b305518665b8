from fate_pwa.table.characters import Character
from fate_pwa.table.records import Deed, put
from tests.means import run
from tests.phone import Phone


def do(phone, action):
    run(phone.app.run(lambda app: app.do(action)))
    return phone


def gm_with(**people):
    """A GM's phone with heroes who have just these skills."""
    heroes = [
        Character(id=name.lower(), name=name, skills=each, fate_points=3) for name, each in people.items()
    ]
    phone = Phone(seed=1)
    return do(phone, lambda _: Deed("The heroes arrived", list(map(put, heroes)))) if heroes else phone
