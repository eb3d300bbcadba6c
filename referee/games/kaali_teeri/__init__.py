"""Kaali Teeri: an auction, secret partners and 3♠. Rules: docs/games/kaali-teeri.md."""

from referee.games.kaali_teeri.rules import KaaliTeeri

__all__ = ["KaaliTeeri"]
