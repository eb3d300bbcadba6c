"""A league works through Caddy and nginx, with the configurations in deploy/ and with defaults."""

import os
import re
import sqlite3
import subprocess
from contextlib import closing

import pytest
import requests

from tests.servers import DEADLINE, ROOT, eventually, free_port, run
from tests.service.storage.league_client import (
    SHEET,
    League,
    numbered_match,
    status_and_code,
    watching,
)

NGINX = """daemon off; master_process off; pid nginx.pid; error_log error.log; events {{}}
http {{
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other;
    {}
}}"""
NGINX_DEFAULTS = "server { listen 443 ssl; location / { proxy_pass http://127.0.0.1:8000; } }"
OWNER = {"Authorization": "Bearer mine"}


class Proxy:
    """Runs a configuration on loopback with plain HTTP, and has the interface of a `Server`."""

    def __init__(self, executable, text, server, folder):
        self.port = free_port()
        self.url, self.folder = f"http://127.0.0.1:{self.port}", folder
        text = text.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
        if "caddy" in executable:
            text = text.replace("cards.example {", f"{self.url} {{\n\tbind 127.0.0.1")
            text = text.replace("\n{\n", "\n{\n\tadmin off\n\tauto_https off\n")
            command = [executable, "run", "--adapter", "caddyfile", "--config", "proxy.conf"]
        else:
            text = re.sub(r"ssl_certificate.*|/var/log/nginx/", "", text)
            text = NGINX.format(text.replace("443 ssl", f"127.0.0.1:{self.port}"))
            command = [executable, "-p", folder, "-e", "error.log", "-c", "proxy.conf"]
        folder.mkdir()
        (folder / "proxy.conf").write_text(text)
        with (folder / "output.log").open("wb") as log:
            self.process = subprocess.Popen(command, cwd=folder, env={"HOME": folder}, stderr=log)

    def request(self, method, path, **options):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(method, self.url + path, timeout=DEADLINE, **options)

    def post(self, path, **options):
        return self.request("POST", path, **options)

    def logs(self):
        return "".join(path.read_text() for path in self.folder.glob("*.log"))

    def stop(self):
        self.process.kill()
        self.process.wait(DEADLINE)


@pytest.fixture
def upstream(start_server):
    return start_server(workers=1, CARDREF_OWNER_KEY="mine", CARDREF_TRUSTED_PROXIES="127.0.0.1")


@pytest.fixture
def start_proxy(program, upstream, tmp_path, request):
    def start(name, text):
        proxy = Proxy(program(name, f"/usr/sbin/{name}"), text, upstream, tmp_path / name)
        request.addfinalizer(proxy.stop)
        eventually(lambda: proxy.request("GET", "/healthz").ok)
        return proxy

    return start


def assert_needs_the_owners_key(proxy):
    refused = proxy.post("/v1/leagues", json={"name": "Winter", "game": "etori"})
    assert status_and_code(refused) == (401, "owner_key_needed")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "file"), [("caddy", "Caddyfile"), ("nginx", "nginx.conf")])
def test_a_league_through_each_example(start_proxy, upstream, name, file):
    proxy = start_proxy(name, (ROOT / "deploy" / file).read_text())
    assert_needs_the_owners_key(proxy)
    league, saved = League.make(proxy, OWNER), None
    for number in range(3):
        saved = league.put("Tisch 1? 100%", numbered_match(number), over=saved, detail="replay")
        assert saved.ok
    assert "Content-Encoding" in saved.headers
    with watching(proxy.url, league) as events:
        league.put("live", numbered_match(9))
        assert next(events)[1]["match"] == "live"
    league.put("large", numbered_match(os.urandom(1_000_000).hex()[:1_990_000]))
    league.put("larger", numbered_match(os.urandom(500_000).hex()))
    unchanged = {"If-None-Match": league.get("/standings").headers["ETag"]}
    assert league.get("/standings", headers=unchanged).status_code == 304
    export = league.get("/export", "director").content
    copy = League.imported(proxy, export, OWNER)
    assert (len(export) > 1 << 20, copy.totals()) == (True, league.totals())
    assert proxy.request("GET", "/metrics").status_code == 404
    upstream.stop()
    assert (league.get().status_code, league.id in proxy.logs()) == (502, False)


@pytest.mark.slow
def test_behind_nginxs_defaults_an_export_that_fails_is_no_success(start_proxy, tmp_path):
    proxy = start_proxy("nginx", NGINX_DEFAULTS)
    assert_needs_the_owners_key(proxy)
    league = League.make(proxy, OWNER)
    for number in range(5):
        league.put(str(number), numbered_match(os.urandom(450_000).hex()))
    whole = league.get("/export", "director")
    assert int(whole.headers["Content-Length"]) == len(whole.content)
    with closing(sqlite3.connect(tmp_path / "cardref/leagues.sqlite")) as db, db:
        db.execute(
            "DELETE FROM files WHERE digest = (SELECT digest FROM versions WHERE name = '4')"
        )
    assert not league.get("/export", "director").ok


@pytest.mark.slow
def test_the_nginx_example_is_valid_with_its_certificate(program, tmp_path):
    pair = ["-keyout", "privkey.pem", "-out", "fullchain.pem", "-subj", "/CN=cards.example"]
    run(program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", *pair, cwd=tmp_path)
    text = re.sub(r"/etc/\S+/|/var/log/nginx/", "", (ROOT / "deploy/nginx.conf").read_text())
    (tmp_path / "proxy.conf").write_text(
        NGINX.format(text.replace("443", f"127.0.0.1:{free_port()}"))
    )
    nginx = program("nginx", "/usr/sbin/nginx")
    assert (
        "successful" in run(nginx, "-t", "-p", tmp_path, "-e", "stderr", "-c", "proxy.conf").stderr
    )


@pytest.mark.parametrize("form", ['"{}-gzip"', '"{}-zstd"', 'W/"{}-br"', 'W/"{}"'])
def test_an_etag_that_a_compressing_proxy_has_changed(app, form):
    def changed(response):
        return form.format(response.headers["ETag"].strip('"'))

    league = League.make(app)
    stale = {"If-Match": changed(league.put("t3", SHEET))}
    assert league.put("t3", numbered_match(1), headers=stale).status_code == 200
    assert league.put("t3", numbered_match(2), headers=stale).status_code == 412
    assert league.request("PATCH", json={"best": 3}, headers={"If-Match": changed(league.get())}).ok
    unchanged = {"If-None-Match": changed(league.get("/standings"))}
    assert league.get("/standings", headers=unchanged).status_code == 304
