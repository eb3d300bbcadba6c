"""Routes that keep the photos of a match's sheet, which only the director can see."""

from typing import Any

from flask import Blueprint, Response, request
from sqlalchemy import Connection

from schemas.answers import paper_responses as answers
from schemas.answers.league_responses import timestamp
from schemas.league_requests import DIRECTOR, SCORER
from schemas.record.shapes import TEXT
from service.api import paper_work, queries
from service.api.context import context, json_response
from service.api.operations import AS_PICTURE, FILE, parameter
from service.api.routes.league import permissions
from service.api.routes.league.descriptions import FOR_WRITERS, NAME, describe_keyed
from service.storage import changes, history, matches, photos
from service.storage.leagues import Grant
from service.storage.photos import Photo

routes = Blueprint("photos", __name__, url_prefix="/v1/leagues/<league_id>/matches/<name>/photos")
_IN_PATH = [NAME, parameter("photo", "The photo's id.", TEXT, "path")]


def _described(photo: Photo) -> dict[str, Any]:
    made = {"time": timestamp(photo.time), "by": photo.sender}
    return {"id": photo.id, **made, "version": photo.version}


def _listed(db: Connection, grant: Grant, name: str) -> dict[str, Any]:
    matches.find(db, grant.league, name)
    return {"photos": [*map(_described, photos.of_league(db, grant.league, name=name))]}


@routes.post("")
@describe_keyed(
    "keep_photo",
    "Keep a reduced copy of a photo with a match. It changes no score",
    body=AS_PICTURE,
    parameters=[NAME],
    returns=answers.KeptPhotoSchema,
    statuses=[201],
    errors=[409],
    description=FOR_WRITERS,
)
def post_photo(league_id: str, name: str) -> Response:
    name, server = permissions.match_name(name), context().settings
    claim = permissions.claim(league_id, SCORER, name)
    permissions.read(claim, lambda db, grant: matches.find(db, grant.league, name))
    queries.read(request)
    content = paper_work.reduced_photo()

    def add(db: Connection, grant: Grant) -> Photo:
        league, kept = grant.league, photos.of_league(db, grant.league)
        changes.check_may_write(stored := matches.find(db, league, name), grant)
        new = Photo.of(content, name, stored.latest.version, history.now(), grant.sender)
        if same := [photo for photo in kept if photo.id == new.id]:
            return same[0]
        photos.check_room(league, kept, new, server)
        photos.add(db, league, new, content, server)
        history.record(db, league.id, grant.sender, "photo_added", name)
        return new

    response = json_response(_described(permissions.write(claim, add)))
    response.status_code = 201
    return response


@routes.get("")
@describe_keyed(
    "list_photos", "A match's photos", parameters=[NAME], returns=answers.KeptPhotosSchema
)
def get_photos(league_id: str, name: str) -> Response:
    queries.read(request)
    name, claim = permissions.match_name(name), permissions.claim(league_id, DIRECTOR)
    return json_response(permissions.read(claim, lambda db, grant: _listed(db, grant, name)))


@routes.get("/<photo_id>")
@describe_keyed(
    "get_photo", "One photo", parameters=_IN_PATH, returns={"image/jpeg": {"schema": FILE}}
)
def get_photo(league_id: str, name: str, photo_id: str) -> Response:
    queries.read(request)
    name = permissions.match_name(name)

    def fetch(db: Connection, grant: Grant) -> bytes:
        digest = photos.find(db, grant.league, name, photo_id).digest
        return matches.contents(db, grant.league, [digest])[digest]

    content = permissions.read(permissions.claim(league_id, DIRECTOR), fetch)
    return Response(content, content_type="image/jpeg")


@routes.delete("/<photo_id>")
@describe_keyed(
    "delete_photo",
    "Delete one photo for good, and list the others",
    parameters=_IN_PATH,
    returns=answers.KeptPhotosSchema,
)
def delete_photo(league_id: str, name: str, photo_id: str) -> Response:
    queries.read(request)
    name = permissions.match_name(name)

    def delete(db: Connection, grant: Grant) -> dict[str, Any]:
        photos.remove(db, grant.league, photos.find(db, grant.league, name, photo_id))
        history.record(db, grant.league.id, grant.sender, "photo_deleted", name)
        return _listed(db, grant, name)

    return json_response(permissions.write(permissions.claim(league_id, DIRECTOR), delete))
