"""HTTP on a bare socket, for requests that an ordinary client would not send."""

import http.client
import json

from tests.samples import LOG

BODY = LOG.encode()


def request_head(*headers, path="/v1/verdicts"):
    return "\r\n".join([f"POST {path} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


def read_response(connection):
    response = http.client.HTTPResponse(connection)
    response.begin()
    return response.status, json.loads(response.read())
