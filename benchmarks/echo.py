"""A Flask echo on the same gunicorn as Cardref, to show what a request costs with no refereeing."""

import argparse

from service.server.with_gunicorn import Gunicorn
from service.settings import Settings


def make_app(_tallies):
    from flask import Flask, Response, request

    app = Flask(__name__)

    @app.route("/<path:_path>", methods=["GET", "POST"])
    def echo(_path):
        return Response(request.get_data(), content_type="application/json")

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    Gunicorn(make_app, "127.0.0.1", arguments.port, Settings(workers=arguments.workers)).run()
