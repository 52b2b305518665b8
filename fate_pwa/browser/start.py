import htpy
import msgspec
from pyscript import document


async def start() -> None:
    document.getElementById("app").innerHTML = str(htpy.main[htpy.h1["Four Dice"], msgspec.__version__])
    document.documentElement.setAttribute("data-ready", "")
