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


class Counted:
    made = 0

    def __init__(self):
        Counted.made += 1

    def choose(self, view):
        return view.legal_actions()[0]


ready_made = Counted()


class MisusesOurs:
    def choose(self, view):
        return view.parse("no such action")


class MisusesALibrary:
    def choose(self, view):
        return random.choice([])
