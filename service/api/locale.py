"""Choose the language of the response."""

from urllib.parse import parse_qs
from wsgiref.types import WSGIEnvironment

from flask import request

from languages.choosing import ENGLISH, best_match
from languages.sentences import Language


def language_of(environ: WSGIEnvironment) -> Language:
    """Uses only ?lang=, because a program that expects English may send any Accept-Language."""
    query = environ.get("QUERY_STRING", "")
    return best_match(parse_qs(query).get("lang", ())[:1]) or ENGLISH if query else ENGLISH


def language() -> Language:
    return language_of(request.environ)
