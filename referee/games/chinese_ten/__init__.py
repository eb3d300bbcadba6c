"""Chinese Ten: fish for red cards by making ten. Rules: docs/games/chinese-ten.md."""

from referee.games.chinese_ten.rules import ChineseTen

__all__ = ["ChineseTen"]
