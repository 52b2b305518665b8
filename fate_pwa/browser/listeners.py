"""One listener for each type of event, on the document, however often the screen is drawn."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

from js import adapters
from pyscript import document, window
from pyscript.ffi import create_proxy

from fate_pwa.text import _
from fate_pwa.ui.app import App
from fate_pwa.ui.loop import Loop

LARGEST_FILE = 100_000_000


class Listeners:
    def __init__(self, app: Loop) -> None:
        self.app = app
        self._tasks: set[asyncio.Future[None]] = set()

    def attach(self) -> None:
        listeners: list[tuple[Any, str, Callable[[Any], None]]] = [
            (window, "click", self._click),  # the last to hear, since it may draw over what was clicked
            (document, "input", self._input),
            (document, "change", self._change),
            (document, "keydown", self._keydown),
            (document, "scanned", self._scanned),
            (document, "chosen", self._chosen),
            (document, "tick", self._tick),
            (document, "visibilitychange", self._woke),
            (window, "painted", self._painted),
            (window, "pulse", self.pulse),
            (window, "hashchange", self._hashchange),
            (window, "offlinechange", self._redraw),
            (window, "widthchange", self._redraw),
            (window, "storechange", self._catch_up),
        ]
        for target, event, listener in listeners:
            target.addEventListener(event, create_proxy(listener))
        adapters.stopPyScriptWatching()
        self.app.hears_of_paints = True

    def start(self, work: Coroutine[Any, Any, None], *, at_once: bool = False) -> None:
        """`data-busy` stands on <html> until all work has been saved and drawn.

        Work that waits for the event loop may wait for a frame too. `at_once` begins it within this event,
        unless that would overtake other work.
        """
        document.documentElement.setAttribute("data-busy", "")
        task = _begun(work) if at_once and not self._tasks else asyncio.ensure_future(work)
        self._tasks.add(task)
        if task.done():
            self._finished(task)
        else:
            task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Future[None]) -> None:
        self._tasks.discard(task)
        if not self._tasks:
            document.documentElement.removeAttribute("data-busy")
        _report(task)

    def _painted(self, event: Any) -> None:
        _begun(self.app.painted()).add_done_callback(_report)  # at once, as the page may be closing

    def _click(self, event: Any) -> None:
        if control := event.target.closest("[data-tap]"):
            number = int(control.getAttribute("data-tap"))
            adapters.leaveField()
            self.start(self.app.answer(number), at_once=True)

    def _input(self, event: Any) -> None:
        if number := event.target.getAttribute("data-type") or event.target.getAttribute("data-change"):
            self.app.typed(int(number), _value(event.target))
        elif number := event.target.getAttribute("data-live"):
            self.start(self.app.answer(int(number), _value(event.target)))

    def _change(self, event: Any) -> None:
        field = event.target
        if number := field.getAttribute("data-change"):
            self.start(self.app.answer(int(number), _value(field)))
        elif (number := field.getAttribute("data-file")) and field.files.length:
            handler, file = self.app.handlers[int(number)], field.files.item(0)
            field.value = ""  # so that the same file can be picked again

            async def read(app: App) -> None:
                if file.size > LARGEST_FILE:
                    app.say(_("That file is over 100 MB, far more than any of ours."), bad=True)
                elif step := handler.run(app, await file.text()):
                    await step

            self.start(self.app.run(read))

    def _chosen(self, event: Any) -> None:
        handler, shrinking = self.app.handlers[int(event.target.getAttribute("data-chosen"))], event.detail

        async def take() -> None:
            answer = str(await shrinking)
            await self.app.run(lambda app: handler.run(app, answer))

        self.start(take())

    def _keydown(self, event: Any) -> None:
        number = event.target.getAttribute("data-enter")
        if number and event.key == "Enter" and not event.isComposing:
            self.start(self.app.answer(int(number)))

    def _scanned(self, event: Any) -> None:
        self._unasked(event.target.getAttribute("data-scan"), str(event.detail))

    def _tick(self, event: Any) -> None:
        self._unasked(event.target.getAttribute("data-tick"))

    def _unasked(self, number: str, value: str = "") -> None:
        handler = self.app.handlers[int(number)]
        self.start(self.app.run(lambda app: handler.run(app, value), own=False))

    def pulse(self, event: Any = None) -> None:
        self.start(self.app.pulse())

    def _woke(self, event: Any) -> None:
        if not document.hidden:
            self.start(self.app.pulse(woke=True))

    def _hashchange(self, event: Any) -> None:
        adapters.leaveField()
        self.start(self.app.visit(window.location.hash), at_once=True)

    def _redraw(self, event: Any) -> None:
        self.start(self.app.run(lambda app: None, own=False))

    def _catch_up(self, event: Any) -> None:
        self.start(self.app.run(App.catch_up, own=False))


def _begun(work: Coroutine[Any, Any, None]) -> asyncio.Future[None]:
    # Pyodide's Python is newer than the one that types are checked for.
    return asyncio.Task(work, loop=asyncio.get_event_loop(), eager_start=True)  # type: ignore[call-arg]


def _report(task: asyncio.Future[None]) -> None:
    if error := task.exception():
        window.reportError(window.Error.new("".join(traceback.format_exception(error))))


def _value(field: Any) -> str:
    # A length limit can cut an emoji in half, and half of one can't be stored.
    return str(field.value).encode(errors="replace").decode()
