"""Tapping in real dice: for a new roll or, given its id, for one that the app has made."""

from htpy import Node, button, div, span

from fate_pwa.rules.dice import total
from fate_pwa.rules.ladder import signed
from fate_pwa.table.rolls import set_faces

from ..app import App
from ..drafts import Draft
from ..parts.controls import heading, hint, primary
from ..parts.rolls import FACE_NAMES
from ..route import Page, url
from ..taps import finish, tap
from .setup import RollSetup, roll

_NEXT = {"0": "+", "+": "-", "-": "0"}


class Faces(Draft):
    kept = False
    own: str = "0000"
    rival: str = "0000"


def page(app: App) -> Page:
    faces, setup, roll_id = app.draft(Faces), app.draft(RollSetup), app.route.arg()
    opposed = setup.opposed and setup.against is not None and not roll_id
    body = [
        hint("Tap each die until it matches yours: blank, plus, minus."),
        _dice(faces, "own", "Your dice"),
        _dice(faces, "rival", "Their dice") if opposed else None,
    ]
    if roll_id:
        back = url(f"{app.route.tab}/invoke", *app.route.args)
        does = finish(back, lambda table: set_faces(table, roll_id, faces.own), Faces)
    else:
        back, does = url("roll"), tap(_use)
    return Page("Real dice", body, primary("Use these dice", does), back)


def _dice(faces: Faces, field: str, title: str) -> Node:
    dice: str = getattr(faces, field)
    return [
        heading(f"{title}: {signed(total(dice))}"),
        div(class_="dice", role="group", aria_label=title)[
            (
                button(tap(_turn, field, index), aria_label=f"Die {index + 1}: {FACE_NAMES[face]}")[
                    span(class_="die", data_face=face)
                ]
                for index, face in enumerate(dice)
            )
        ],
    ]


def _turn(app: App, field: str, index: int) -> None:
    faces = app.draft(Faces)
    dice = getattr(faces, field)
    setattr(faces, field, dice[:index] + _NEXT[dice[index]] + dice[index + 1 :])


async def _use(app: App) -> None:
    faces = app.draft(Faces)
    await roll(app, faces.own, faces.rival)
    app.drafts.forget(Faces)
    app.go(url("roll"), replace=True)
