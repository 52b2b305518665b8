"""The phone check's trials, on a make-believe phone. They run until a test says what they found."""

import json


class Trials:
    def __init__(self):
        self.started = {}  # each one's argument
        self.found = {}

    def start(self, name, argument):
        self.started[name] = argument
        self.found[name] = {"outcome": "running"}

    def findings(self):
        return json.dumps(self.found)

    def device(self):
        return "Make-believe/1.0"
