"""The service in this process, through Flask's test client, with the interface of a `Server`."""

import io
from pathlib import Path
from urllib.parse import urlsplit

import requests

from service.api.app import create_app
from service.settings import from_environment


class App:
    """Starts in milliseconds. It has no socket, log file or workers: use a `Server` for those."""

    def __init__(self, folder, **variables):
        """`variables` are the environment variables that a `Server` would be given."""
        if "CARDREF_DATABASE_URL" not in variables:
            variables = {"CARDREF_DATA": str(Path(folder, "cardref"))} | variables
        settings = from_environment({"CARDREF_LOG_LEVEL": "error"} | variables)
        self.flask_client = create_app(settings, Path(folder, "cache")).test_client()
        self._session = requests.Session()  # only to encode requests
        self._session.trust_env = False

    def request(self, method, path, **options):
        """Takes the options of `requests.request`, and returns a `requests.Response`."""
        request = requests.Request(method, f"http://localhost{path}", **options)
        request = self._session.prepare_request(request)
        url = urlsplit(request.url)
        reply = self.flask_client.open(
            url.path,
            method=method,
            query_string=url.query,
            headers=dict(request.headers),
            data=request.body,
            buffered=True,
        )
        response = requests.Response()
        response.status_code, response.raw = reply.status_code, io.BytesIO(reply.data)
        response.headers.update(reply.headers)
        response.encoding = requests.utils.get_encoding_from_headers(response.headers)
        return response

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path="/v1/verdicts", **options):
        return self.request("POST", path, **options)
