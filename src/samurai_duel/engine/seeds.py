"""From a seed of any size to the 64-bit keys that compiled code draws from."""

import hashlib
import secrets

from samurai_duel.common import checks
from samurai_duel.common.messages import InputError, Message, shown
from samurai_duel.engine import native


def checked_seed(seed: object) -> int:
    """The seed as an integer, or a secret one for None."""
    if seed is None:
        return secrets.randbits(128)
    number = checks.as_integer(seed)
    if number is None:
        raise InputError(
            Message("{what} must be a whole number, not {value}.", what="seed", value=shown(seed))
        )
    return number


def key_for(seed: int) -> int:
    """A seed that fits a word is its own key, so compiled loops can seed games as `Game` does."""
    return seed if 0 <= seed <= native.WORD else derive(seed, "key")


def derive(seed: int, purpose: str) -> int:
    """A key that tells nothing of the seed, nor of the keys for other purposes."""
    digest = hashlib.blake2b(f"{purpose}:{seed:x}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, "little")
