"""Bots as users write them, good and bad."""

import os
import random
import time


class Chatty:
    def choose(self, view):
        print("thinking")
        return random.choice(view.legal_actions())


class Raises:
    def choose(self, view):
        raise KeyError("oops")


class Cheats:
    def choose(self, view):
        return view.parse("attack champion shogun")


class Hangs:
    def choose(self, view):
        time.sleep(60)


class Dies:
    def choose(self, view):
        os._exit(3)
