from typing import Any

adapters: Any  # static/js/adapters/index.js
