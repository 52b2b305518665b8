"""The fate-pwa command."""

import argparse
import errno
import socket
import sys
from collections.abc import Sequence
from pathlib import Path

import segno
from aiohttp import web
from yarl import URL

from fate_pwa.host import lan
from fate_pwa.host.files import built_site, export
from fate_pwa.host.server import make_app

# Browsers keep saved games per port, so a busy port is an error and never a reason to pick another.
DEFAULT_PORT = 8000


def main(argv: Sequence[str] | None = None) -> None:
    args = _parser().parse_args(argv)
    site = built_site()
    if not (site / "index.html").is_file():
        sys.exit("fate-pwa: the site isn't built yet. Run `make site`.")
    try:
        if args.command == "serve":
            _serve(site, args.port, args.lan)
        else:
            export(site, args.dir, args.relay)
            print(f"Wrote the site to {args.dir}. Any static host can serve it, under any path.")
            if args.relay and args.relay.startswith("ws:"):
                print("A page served over HTTPS can't reach a ws:// relay on another computer. Use wss://.")
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        sys.exit(
            f"fate-pwa: port {args.port} is in use. Choose another with --port."
            if busy
            else f"fate-pwa: {error}"
        )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="fate-pwa", description="Serve or export Four Dice.")
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser("serve", help="serve the app from this computer")
    serve.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, help="default %(default)s; 0 picks a free one"
    )
    serve.add_argument("--lan", action="store_true", help="let phones on this network connect")
    static = commands.add_parser("export", help="write the static site to a folder")
    static.add_argument("dir", type=Path, metavar="DIR")
    static.add_argument(
        "--relay", type=_relay, metavar="URL", help="an MQTT broker for live tables, as wss://HOST/PATH"
    )
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _relay(text: str) -> str:
    try:
        url = URL(text)
    except ValueError:
        url = URL()
    if url.scheme not in ("ws", "wss") or not url.host or url.fragment or any(map(str.isspace, text)):
        raise argparse.ArgumentTypeError("a relay's address looks like wss://relay.example/mqtt")
    if url.user or url.password:
        raise argparse.ArgumentTypeError("a relay's address is public, so it can't hold a name or password")
    return str(url)


def _serve(site: Path, port: int, on_lan: bool) -> None:
    addresses = lan.best_addresses(lan.interfaces()) if on_lan else []
    if on_lan and not addresses:
        sys.exit(
            "fate-pwa: this computer isn't on a network. Join one or start a hotspot, or leave out --lan."
        )
    with socket.create_server(("0.0.0.0" if on_lan else "127.0.0.1", port)) as listener:
        port = listener.getsockname()[1]
        urls = [f"http://{address}:{port}/" for address in addresses]
        print(f"Four Dice is at http://localhost:{port}/")
        if urls:
            _invite_phones(urls)
        else:
            print("Only this computer can open it. Add --lan to let phones on this network in.")
        print("Press Ctrl+C to stop.", flush=True)
        web.run_app(make_app(site, urls[0] if urls else None), sock=listener, print=None, shutdown_timeout=1)


def _invite_phones(urls: list[str]) -> None:
    print(f"Phones on this network can open {urls[0]}")
    segno.make(urls[0], micro=False).terminal(compact=True)
    if urls[1:]:
        print("If they can't, try", " or ".join(urls[1:]))
    print("That code only opens the app. For the one that seats players, tap Table, then Invite players.")
