"""A body is scored whole or not at all, and no client can hold up the others."""

import http.client
import json
import socket
import threading
import urllib.error
import urllib.request
from contextlib import ExitStack

import pytest

from schemas import limits
from service.api.bodies import CHUNK
from tests.raw_http import BODY, read_response, request_head
from tests.samples import HAND
from tests.servers import DEADLINE

FORM = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n' + BODY
MULTIPART = "Content-Type: multipart/form-data; boundary=b"


@pytest.mark.parametrize("path", ["/v1/verdicts", "/v1/batches", "/v1/standings"])
@pytest.mark.parametrize(
    ("headers", "body"),
    [
        ([f"Content-Length: {len(BODY) + 20}"], BODY),
        (["Transfer-Encoding: chunked"], b"%x\r\n%s\r\n" % (len(BODY), BODY)),
        (["Transfer-Encoding: chunked"], b"%x\r\n%s\r\nzz\r\n" % (len(BODY), BODY)),
        ([f"Content-Length: {len(FORM)}", MULTIPART], FORM),
    ],
    ids=["short", "no last chunk", "broken chunk", "form without its end"],
)
def test_a_body_that_is_cut_off(server, path, headers, body):
    with server.connect() as connection:
        connection.sendall(request_head(*headers, path=path) + body)
        connection.shutdown(socket.SHUT_WR)
        assert read_response(connection)[0] == 400


@pytest.mark.parametrize("encoding", ["utf-8", pytest.param("utf-16", marks=pytest.mark.slow)])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_in_a_form_is_whole_wherever_a_chunk_ends(client, encoding, line_end):
    boundary = b"-" * 24 + b"0123456789abcdef"
    part = b'--%s\r\nContent-Disposition: form-data; name="%%s"\r\n\r\n%%s\r\n' % boundary
    text = f"Game: Etori{line_end}" * 3
    file, kind = part % (b"file", text.encode(encoding)), "multipart/form-data; boundary="
    for before in range(CHUNK - 400, CHUNK - 40):
        for after in (b"", part % (b"other", b"")):
            form = part % (b"padding", b"x" * before) + file + after + b"--%s--\r\n" % boundary
            response = client.post("/v1/texts", data=form, content_type=kind + boundary.decode())
            assert response.json.get("text") == text, before


def test_a_declared_length_past_the_limit_is_refused_before_the_body(server):
    with server.connect() as connection:
        connection.sendall(request_head(f"Content-Length: {limits.RECORD_BYTES + 1}"))
        assert read_response(connection)[1]["code"] == "too_large"


@pytest.mark.parametrize(
    ("size", "status"), [(limits.RECORD_BYTES, 200), (limits.RECORD_BYTES + 1, 413)]
)
def test_a_chunked_body_at_and_past_the_limit(server, size, status):
    assert server.post(data=iter([BODY, b" " * (size - len(BODY))])).status_code == status


def test_a_client_that_sends_everything_first_still_sees_the_refusal(server):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with pytest.raises(urllib.error.HTTPError) as caught:
        opener.open(server.url + "/v1/verdicts", b" " * (30 << 20), DEADLINE)
    with caught.value:
        assert caught.value.code == 413


@pytest.mark.slow
def test_a_stalled_body_times_out(start_server):
    with start_server(workers=1, CARDREF_CLIENT_TIMEOUT="1").connect() as connection:
        connection.sendall(request_head("Content-Length: 999") + BODY)
        assert read_response(connection)[0] == 408


@pytest.mark.slow
def test_two_hundred_stalled_clients_do_not_block_the_rest(start_server):
    server = start_server(workers=1, CARDREF_CLIENT_TIMEOUT="600")
    with ExitStack() as stack:
        stalled = [stack.enter_context(server.connect()) for _ in range(200)]
        for connection in stalled:
            connection.sendall(request_head(f"Content-Length: {len(BODY)}") + BODY[:9])
        assert server.post(json=HAND).status_code == 200
        for connection in stalled:  # they were waiting all along, not dropped
            connection.sendall(BODY[9:])
            assert read_response(connection)[0] == 200


@pytest.mark.slow
def test_a_client_that_never_pauses_does_not_block_the_rest(start_server):
    server = start_server(workers=1)
    with server.connect() as eager:
        eager.sendall(b"GET /readyz HTTP/1.1\r\nHost: a\r\n\r\n" * 1500)
        reader = threading.Thread(target=eager.makefile("rb").read)
        eager.shutdown(socket.SHUT_WR)
        eager.recv(1)
        reader.start()
        assert server.post(json=HAND).ok
        reader.join(DEADLINE)
    routes = [entry.get("route") for entry in server.logged()]
    assert routes.count("/readyz") == 1500
    assert routes[-1] == "/readyz"


@pytest.mark.slow
@pytest.mark.parametrize("path", ["/v1/batches", "/v1/standings"])
def test_a_long_batch_does_not_block_the_rest(start_server, path):
    server = start_server(workers=1)
    body = (json.dumps(HAND) + "\n").encode() * 30_000
    with server.connect() as connection:
        connection.sendall(
            request_head(
                f"Content-Length: {len(body)}", "Content-Type: application/x-ndjson", path=path
            )
            + body
        )
        response = http.client.HTTPResponse(connection)
        batch = threading.Thread(target=lambda: (response.begin(), response.read()))
        batch.start()
        statuses = [server.post(json=HAND).status_code for _ in range(10)]
        assert (statuses, batch.is_alive()) == ([200] * 10, True)
        batch.join(DEADLINE)
        assert (batch.is_alive(), response.status) == (False, 200)
