import re

import pytest
import redis

from service.settings import SettingsError, from_environment
from tests.samples import HAND
from tests.servers import eventually
from tests.service.cli.command import cardref_process
from tests.service.storage.league_client import numbered_match

KEYS = {"CARDREF_API_KEYS": "first-secret, second-secret"}


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def test_every_post_needs_a_key_and_a_link_needs_none(start_app):
    app = start_app(**KEYS)
    wrong = [{}, bearer("first"), bearer(""), bearer("é"), {"Authorization": "Basic first-secret"}]
    for path in ("/v1/verdicts", "/v1/batches", "/v1/standings", "/v1/repairs"):
        for headers in wrong:
            response = app.post(path, json=HAND, headers=headers)
            assert (response.status_code, response.headers["WWW-Authenticate"][:6]) == (
                401,
                "Bearer",
            )
    link = app.post(json=HAND, headers=bearer("first-secret")).headers["Content-Location"]
    for path in (link, "/", "/v1/games", "/healthz"):
        response = app.get(path)
        assert (response.status_code, response.headers["Referrer-Policy"]) == (200, "no-referrer")
    assert app.get(link).headers["Cache-Control"] == "no-store"


def test_one_client_cannot_detect_anothers_verdict(start_app):
    app = start_app(**KEYS)
    first, second = (
        app.post(json=HAND, headers=bearer(f"{n}-secret")) for n in ("first", "second")
    )
    assert second.headers["X-Cache"] == "miss"
    assert first.json()["id"] != second.json()["id"]


def test_replicas_share_a_rate_limit_for_each_key_and_fail_open(start_server, start_redis):
    redis = start_redis()
    first, second = (
        start_server(workers=1, REDIS_URL=redis.url, CARDREF_RATE_LIMIT="3/day", **KEYS)
        for _ in "ab"
    )
    responses = [
        server.post(json=HAND, headers=bearer("first-secret")) for server in (first, second) * 2
    ]
    assert [response.status_code for response in responses] == [200, 200, 200, 429]
    assert 0 < int(responses[-1].headers["Retry-After"]) <= 86400
    assert first.post(json=HAND, headers=bearer("second-secret")).ok
    assert [first.post(headers=bearer(f"guess{n}")).status_code for n in range(4)] == [
        401,
        401,
        401,
        429,
    ]
    assert first.get("/healthz").ok
    redis.stop()
    assert first.post(json=HAND, headers=bearer("first-secret")).ok


@pytest.mark.slow
def test_a_rate_limit_lapses(start_server):
    server = start_server(CARDREF_RATE_LIMIT="1/second")
    eventually(lambda: server.get("/v1/games").status_code == 429)
    eventually(lambda: server.get("/v1/games").ok)


@pytest.mark.parametrize(
    ("proxies", "first", "second", "status"),
    [
        ("", "192.0.2.1", "192.0.2.2", 429),
        ("127.0.0.0/8", "192.0.2.1", "192.0.2.2", 200),
        ("127.0.0.0/8", "198.51.100.1, 192.0.2.1", "198.51.100.2, 192.0.2.1:99, 127.0.0.5", 429),
        ("127.0.0.1", "2001:db8::1", "[2001:db8::2]:99", 429),
    ],
)
def test_forwarded_addresses_count_only_from_a_trusted_proxy(
    start_app, proxies, first, second, status
):
    app = start_app(CARDREF_RATE_LIMIT="1/day", CARDREF_TRUSTED_PROXIES=proxies)
    assert app.get("/v1/games", headers={"X-Forwarded-For": first}).ok
    assert app.get("/v1/games", headers={"X-Forwarded-For": second}).status_code == status


def test_cors_for_configured_origins_only(start_app, app):
    allowed = {"Origin": "https://scores.example"}
    allowing = start_app(CARDREF_CORS_ORIGINS="https://Scores.example/", **KEYS)
    preflight = allowing.request("OPTIONS", "/v1/verdicts", headers=allowed)
    assert preflight.ok
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
    refused = allowing.post(json=HAND, headers=allowed)
    assert refused.headers["Access-Control-Allow-Origin"] == allowed["Origin"]
    assert "Content-Location" in refused.headers["Access-Control-Expose-Headers"]
    for response in (
        allowing.post(headers={"Origin": "https://other.example"}),
        app.post(headers=allowed),
    ):
        assert "Access-Control-Allow-Origin" not in response.headers


def test_an_origin_loses_its_usual_port_as_it_does_in_a_browser():
    written = "https://a.example:443, http://b.example:80/, http://c.example:443, https://d:4430"
    origins = from_environment({"CARDREF_CORS_ORIGINS": written}).cors_origins
    assert origins == {
        "https://a.example",
        "http://b.example",
        "http://c.example:443",
        "https://d:4430",
    }


def test_logs_and_metrics_hold_no_secret(start_server, start_redis):
    redis = start_redis(password="redis-secret")
    server = start_server(REDIS_URL=redis.url, **KEYS)
    headers = bearer("first-secret") | {"X-Request-Id": "from-the-proxy"}
    verdict_id = server.post(json=HAND, headers=headers).json()["id"]
    for method, path in [("GET", ""), ("PUT", ""), ("GET", "/more"), ("GET", "?key=first-secret")]:
        server.request(method, f"/v1/verdicts/{verdict_id}{path}")
    for broken in (
        f"GET /v1/verdicts/{verdict_id} HTTP/9\r\n",
        "GET / HTTP/1.1\r\nBearer first-secret\r\n",
    ):
        with server.connect() as connection:
            connection.sendall(broken.encode() + b"\r\n")
            assert b" 400 " in connection.recv(99)
    redis.stop()
    odd = server.post(
        json=HAND | {"game": "Anna"}, headers=bearer("wrong-secret") | {"X-Request-Id": '"}'}
    )
    server.post(json=HAND, headers=headers)
    seen = server.get("/metrics").text + server.log.read_text()
    assert not re.search(f"{verdict_id}|-secret|Anna", seen)
    requests = {entry.get("request_id"): entry for entry in server.logged()}
    assert requests["from-the-proxy"]["route"] == "/v1/verdicts"
    assert requests[odd.headers["X-Request-Id"]]["status"] == 401
    assert re.fullmatch("[0-9a-f]{16}", odd.headers["X-Request-Id"])


@pytest.mark.slow
def test_metrics_add_up_over_the_workers(start_server):
    server = start_server(workers=4)
    for count in range(60):
        server.post(json=numbered_match(count % 40))
    for _ in range(8):
        lines = server.get("/metrics").text.splitlines()
        assert (
            'cardref_requests_total{method="POST",route="/v1/verdicts",status="200"} 60.0' in lines
        )
        assert 'cardref_cache_total{result="hit"} 20.0' in lines
        assert 'cardref_request_seconds_bucket{le="30.0",route="/v1/verdicts"} 60.0' in lines
        assert 'cardref_request_seconds_count{route="/v1/verdicts"} 60.0' in lines


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("REDIS_URL", "http://:secret@localhost"),
        ("REDIS_URL", "redis://:secret@localhost:port"),
        ("REDIS_URL", "redis://:secret@localhost?socket_timeout=soon"),
        ("REDIS_URL", "redis://:secret@localhost?sockettimeout=1"),
        ("REDIS_URL", "redis://:secret@localhost?ssl_ca_certs=ca.pem"),
        ("REDIS_URL", "redis://:secret@localhost?db=1.5"),
        ("REDIS_URL", "redis://:secret@localhost?db=-1"),
        ("REDIS_URL", "redis://:secret@localhost?socket_timeout=0"),
        ("REDIS_URL", "redis://:secret@localhost?socket_connect_timeout=nan"),
        ("REDIS_URL", "rediss://:secret@localhost?ssl_cert_reqs=never"),
        ("CARDREF_CACHE_TTL", "0"),
        ("CARDREF_API_KEYS", ","),
        ("CARDREF_API_KEY", "secret"),
        ("CARDREF_RATE_LIMIT", "60"),
        ("CARDREF_TRUSTED_PROXIES", "proxy"),
        ("CARDREF_CORS_ORIGINS", "scores.example"),
        ("CARDREF_LOG_LEVEL", "debug"),
    ],
)
def test_a_bad_setting_is_named_without_its_value(variable, value):
    with pytest.raises(SettingsError, match=variable) as caught:
        from_environment({variable: value})
    assert "secret" not in str(caught.value)


def test_redis_takes_the_parameters_that_are_let_through():
    tls = "keyfile certfile password ca_certs ca_path check_hostname"
    names = ["db", "username", "password", "client_name", "socket_timeout"]
    names += ["socket_connect_timeout", *(f"ssl_{name}" for name in tls.split())]
    url = f"rediss://127.0.0.1?ssl_cert_reqs=required&{'=1&'.join(names)}=1"
    pool = redis.ConnectionPool.from_url(from_environment({"REDIS_URL": url}).redis_url)
    assert pool.make_connection().ca_certs == "1"  # made, but never opened


def test_a_platforms_own_variables_are_left_alone():
    kubernetes = {"CARDREF_PORT": "tcp://", "CARDREF_SERVICE_HOST": "x", "CARDREF_REDIS_PORT": "x"}
    assert from_environment(kubernetes) == from_environment({})


def test_a_bad_setting_stops_the_server():
    result = cardref_process("serve", CARDREF_CACHE_TTL="week")
    assert result.returncode == 2
    assert (
        result.stderr == "CARDREF_CACHE_TTL must be a number of seconds from 1 to 1,000,000,000.\n"
    )
