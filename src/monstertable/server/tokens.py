"""Tokens. Only their hashes are kept."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_id() -> str:
    """Unguessable too, since knowing a game's or monster's id is what lets one look at it."""
    return secrets.token_hex(12)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
