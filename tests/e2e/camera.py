"""Chromium's make-believe camera, which plays a file."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

SIZE = (640, 640)


class Camera:
    def __init__(self, file: Path) -> None:
        self.file = file
        self.args = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={file}"]
        self.film([])

    def film(self, pictures: list[bytes]) -> None:
        """Chromium reads the file anew each time that the camera starts."""
        frames = [Image.new("L", SIZE, 90) for _ in pictures or [None]]
        for frame, picture in zip(frames, pictures, strict=False):
            frame.paste(Image.open(io.BytesIO(picture)).convert("L").resize((520, 520)), (70, 50))
        grey = bytes([128]) * (SIZE[0] * SIZE[1] // 2)
        header = f"YUV4MPEG2 W{SIZE[0]} H{SIZE[1]} F4:1 Ip A1:1 C420jpeg\n".encode()
        self.file.write_bytes(header + b"".join(b"FRAME\n" + frame.tobytes() + grey for frame in frames))


def photo(page: Page) -> bytes:
    return page.locator(".qr").screenshot()
