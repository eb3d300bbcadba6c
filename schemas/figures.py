"""Parse whole numbers as people and spreadsheets write them."""

import re
from decimal import Decimal

from languages import card_names
from schemas import limits
from schemas.plain_text import plain
from schemas.problems import Unreadable, fault, sample

# "1.000" means a thousand in some countries and one in others, so both patterns reject it.
_WHOLE = re.compile(r"([+-]?[0-9]{1,30})(?:[.,]0{1,2})?")  # such as 12 or 12.00
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}(?!\.000$)([,. '])[0-9]{3}(?:\1[0-9]{3}){0,3}")
_EXPONENT = re.compile(r"[+-]?[0-9](?:\.[0-9]{1,20})?e\+?[0-9]{1,2}")  # such as 1.2e+3
_NEGATIVE = re.compile(r"\( ?([0-9][0-9,. ]{0,20}?) ?\)|([0-9][0-9,. ]{0,20}?) ?-")  # (12) or 12-
MINUS = "▲ー"  # the minus signs of Japanese accounts and of Japanese keyboards
_UNIT = "|".join([re.escape(plain(word)) for word in card_names.in_any_language(card_names.UNIT)])
_WITH_WORDS = re.compile(f"(?:([{MINUS}]) ?|([+-]))?([0-9]{{1,30}})(?: ?(?:{_UNIT}))?。?")


def number(value: object) -> int:
    result = None
    if type(value) is int or (isinstance(value, float) and value.is_integer()):
        result = int(value)
    elif isinstance(value, str):
        text = plain(value)
        if whole := _WHOLE.fullmatch(text):
            result = int(whole[1])
        elif grouped := _GROUPED.fullmatch(text):
            result = int(text.replace(grouped[1], ""))
        elif worded := _WITH_WORDS.fullmatch(text):
            result = int(("-" if worded[1] else worded[2] or "") + worded[3])
        elif negative := _NEGATIVE.fullmatch(text):
            result = -number(negative[1] or negative[2])
        elif _EXPONENT.fullmatch(text) and Decimal(text) == int(Decimal(text)):
            result = int(Decimal(text))
    if result is None:
        raise Unreadable(fault("not_a_number", found=sample(value)))
    if abs(result) > limits.NUMBER:
        raise Unreadable(fault("number_too_large", most=limits.NUMBER))
    return result
