import dataclasses
import json
import os
import re
import time
from types import SimpleNamespace
from urllib.parse import quote

import httpx
import kubernetes_validate
import pytest
import yaml

from dicehall.common.settings import Settings
from dicehall.storage.formats import FORMAT
from tests.support.api import Game, Person, ok, refused
from tests.support.databases import PASSWORD
from tests.support.history import duel
from tests.support.processes import (
    ROOT,
    Node,
    Process,
    RedisServer,
    eventually,
    free_port,
    require_program,
    run,
)
from tests.support.receiver import Receiver, app_flags
from tests.support.wire import Wire, head

DEPLOY = ROOT / "deploy"
NGINX_CONFIG = (DEPLOY / "nginx.conf").read_text()


class Nginx(Process):
    """The shipped configuration, changed only in its addresses and in where it writes files."""

    def __init__(self, folder, nodes, changes=()):
        super().__init__(folder)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {self.folder / kind};" for kind in kinds)
        config = NGINX_CONFIG
        for shipped, here in {
            "listen 8080": f"listen 127.0.0.1:{self.port}",
            "node1:8000": f"127.0.0.1:{nodes[0].port}",
            "node2:8000": f"127.0.0.1:{nodes[1].port}",
            "/tmp/nginx.pid": f"{self.folder}/nginx.pid",
            "http {": "http {" + temporary,
            **dict(changes),
        }.items():
            assert shipped in config
            config = config.replace(shipped, here)
        (self.folder / "nginx.conf").write_text(config)
        as_root = "user root;" if os.geteuid() == 0 else ""
        self.command = [require_program("nginx"), "-e", "stderr", "-c", self.folder / "nginx.conf"]
        self.command += ["-g", f"daemon off; {as_root}"]

    @property
    def requests(self):
        return [json.loads(line) for line in self.output.splitlines() if line.startswith("{")]


@pytest.mark.slow
def test_games_are_played_through_nginx(launch):
    store = launch(RedisServer)
    nodes = [launch(Node, store.url, "--trusted-proxies", "127.0.0.1") for _ in range(2)]
    nginx = launch(Nginx, nodes)
    http = httpx.Client(base_url=f"http://127.0.0.1:{nginx.port}", timeout=15, verify=False)
    game = Game.started(SimpleNamespace(http=http))
    ticket = game.access["events_url"].partition("ticket=")[2]

    with game.stream(ticket=ticket) as stream:
        stream.until("presence")
        game.do(game.host, "roll")
        assert next(stream).type == "rolled"
        time.sleep(int(re.search(r"proxy_read_timeout (\d+)s", NGINX_CONFIG)[1]) + 2)
        game.do(game.host, "roll")
        assert stream.next_event().type == "rolled"

    assert {http.get(path).status_code for path in ("/metrics", "/metrics/")} == {404}
    assert refused(http.post("/v1/players", content=b" " * 2**21)) == (413, "body_too_large")

    assert refused(game.host.post("/v1/codes/K7QMX4/join")) == (404, "code_not_found")

    nodes[0].kill()
    for _ in range(2):
        with game.stream(ticket=ticket) as stream:
            assert next(stream).type == "snapshot"
    nodes[1].kill()
    unanswered = http.get(f"{game.path}/events", params={"ticket": ticket})
    assert refused(unanswered) == (503, "shutting_down")
    assert unanswered.headers["access-control-allow-origin"] == "*"
    nginx.stop()
    assert "Date" in unanswered.headers["access-control-expose-headers"]
    line = nginx.requests[-1]
    assert (line["path"], line["status"]) == ("/v1/rooms/-/events", 503)
    assert line["request_id"] == unanswered.headers["x-request-id"]
    assert not [each for each in (game.id, ticket, "K7QMX4") if each in nginx.output]


def test_nginx_logs_each_requests_own_route_and_nothing_that_opens_a_room(launch):
    nobody = SimpleNamespace(port=free_port())
    nginx, secret = launch(Nginx, [nobody, nobody]), "qwerty"
    paths = json.loads((ROOT / "openapi/openapi.json").read_text())["paths"]
    routes = [(method.upper(), path) for path in paths for method in paths[path]]
    routes += [("GET", "/play"), ("HEAD", "/docs"), ("GET", "/editions/{name}")]
    odd = ["/{}", "/v1/{}", "/v1//rooms/{}", "/V1/rooms/{}/", "/v1/rooms%2F{}", "/play/{}"]
    with httpx.Client(base_url=f"http://127.0.0.1:{nginx.port}", trust_env=False) as http:
        for method, path in routes:
            http.request(method, re.sub("{.*?}", secret, path), params={"ticket": secret})
        for path in odd:
            http.get(path.format(secret))
        # A body that nginx cannot store is a critical error, whose message quotes the request.
        (nginx.folder / "client_body").rmdir()
        http.post(f"/v1/rooms/{secret}/join?ticket={secret}", content=b" " * 2**16)
    nginx.stop()
    logged = [(line["method"], line["path"]) for line in nginx.requests]
    assert logged[: len(routes)] == [
        (method, re.sub("{.*?}", "-", path)) for method, path in routes
    ]
    assert (len(logged), nginx.requests[-1]["status"]) == (len(routes) + len(odd) + 1, 500)
    assert secret not in nginx.output


def quota_holders(store):
    return {key.decode().split(":")[-1] for key in store.client.keys("*:quota:players:*")}


def test_until_an_edge_is_named_no_caller_can_pass_for_another(launch):
    store = launch(RedisServer)
    node = launch(Node, store.url, "--trusted-proxies", "127.0.0.1")
    with Wire(launch(Nginx, [node, node])) as wire:
        assert (
            wire.send(head("POST /v1/players", "X-Forwarded-For: 203.0.113.1")).answer()[0] == 201
        )
    assert quota_holders(store) == {"127.0.0.1"}
    assert not re.search(r"^\s*set_real_ip_from", NGINX_CONFIG, re.MULTILINE)


def test_behind_an_edge_each_caller_has_their_own_quotas_and_limits(launch):
    store = launch(RedisServer)
    node = launch(Node, store.url, "--trusted-proxies", "127.0.0.1")
    smaller = {"rate=2000r/s": "rate=1r/m", "burst=4000": "burst=5"}
    edge = {"# set_real_ip_from 192.0.2.1": "set_real_ip_from 127.0.0.1"}
    nginx, game = launch(Nginx, [node, node], smaller | edge), Person(node).create()

    def send(line, forwarded_for, source="127.0.0.1"):
        return Wire(nginx, source).send(head(line, f"X-Forwarded-For: {forwarded_for}"))

    def answer(*request):
        with send(*request) as wire:
            return wire.refusal()

    assert answer("POST /v1/players", "198.51.100.9, 203.0.113.1")[0] == 201
    assert answer("POST /v1/players", "203.0.113.2", "127.0.0.2")[0] == 201
    assert quota_holders(store) == {"127.0.0.1", "203.0.113.1", "127.0.0.2"}

    answers = [answer("GET /healthz", "203.0.113.3") for _ in range(7)]
    assert answers == [(200, None)] * 6 + [(429, "too_many_requests")]
    # Apart, since nginx may count a connection for a moment after its answer.
    nginx = launch(Nginx, [node, node], {"ions 2000": "ions 1"} | edge)
    with send(f"GET {game.path}/events", "203.0.113.4") as stream:
        assert b"200 OK" in stream.socket.recv(99)
        assert answer("GET /healthz", "203.0.113.4") == (429, "too_many_requests")
        assert answer("GET /healthz", "203.0.113.5")[0] == 200


def test_the_kubernetes_manifests_fit_their_schemas_and_probe_real_routes(node):
    manifests = list(yaml.safe_load_all((DEPLOY / "kubernetes/dicehall.yaml").read_text()))
    for manifest in manifests:
        kubernetes_validate.validate(
            manifest, kubernetes_validate.utils.latest_version(), strict=True
        )
    assert manifests[0]["spec"]["selector"]["matchLabels"]["stored-format"] == str(FORMAT)
    (container,) = manifests[0]["spec"]["template"]["spec"]["containers"]
    for probe in ("startupProbe", "livenessProbe", "readinessProbe"):
        ok(node.http.get(container[probe]["httpGet"]["path"]))


@pytest.mark.slow
def test_redis_and_a_node_start_with_composes_settings(launch, postgres):
    text = (DEPLOY / "compose.yaml").read_text()
    given = {"REDIS_PASSWORD": "secret", "API_KEYS": """'{"KEY": {"app": "tavern"}}'"""}
    given["POSTGRES_PASSWORD"] = quote(PASSWORD, safe="")
    filled = re.sub(r"\$\{(\w+)(?::.(.*?))?\}", lambda use: given.get(use[1], use[2]), text)
    services = yaml.safe_load(filled)["services"]
    assert all(each["logging"]["options"]["max-size"] for each in services.values())

    lines = " ".join(services["redis"]["command"]).split(" --")[1:]
    store = launch(RedisServer, "appendonly no", *lines, password="secret")
    assert store.client.info("memory")["maxmemory"] == 2**30
    environment = {name: value or "" for name, value in services["node1"]["environment"].items()}
    environment["DICEHALL_METRICS_HOST"] = "127.0.0.1"
    environment["DICEHALL_METRICS_PORT"] = str(free_port())
    url = environment["DICEHALL_REDIS_URL"].replace("redis:6379", f"127.0.0.1:{store.port}")
    in_compose, here = "postgres:5432/dicehall", postgres.new_database().url.rpartition("@")[2]
    environment["DICEHALL_DATABASE_URL"] = environment["DICEHALL_DATABASE_URL"].replace(
        in_compose, here
    )
    node = launch(Node, url, **environment)
    assert Person(node).history() == []
    assert node.http.post("/v1/players", headers={"X-API-Key": "KEY"}).status_code == 201
    assert [line for line in node.log_lines if line["level"] != "info"] == []


def test_the_images_data_is_in_a_private_volume():
    dockerfile = (DEPLOY / "Dockerfile").read_text()
    folder = re.search(r"DICEHALL_DATA_DIR=(\S+)", dockerfile)[1]
    assert re.search(rf"install -d -m 700 .*{folder}\n(.*\n)*VOLUME {folder}\n", dockerfile)


def test_the_files_name_only_settings_and_paths_that_exist():
    files = [DEPLOY / name for name in ("Dockerfile", "compose.yaml", "kubernetes/dicehall.yaml")]
    named = {name for file in files for name in re.findall(r"DICEHALL_(\w+)", file.read_text())}
    assert {"REDIS_URL"} <= named <= {field.name.upper() for field in dataclasses.fields(Settings)}

    copies = re.findall(r"^COPY (?!--from)(.+) \S+$", files[0].read_text(), re.MULTILINE)
    sent_to_docker = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert sorted(" ".join(copies).split()) == sorted(sent_to_docker)
    assert all((ROOT / name).exists() for name in sent_to_docker)

    services = yaml.safe_load(files[1].read_text())["services"]
    proxy = services["nginx"]["networks"]["default"]["ipv4_address"]
    for name in re.findall(r"server (\w+):8000", NGINX_CONFIG):
        assert services[name]["environment"]["DICEHALL_TRUSTED_PROXIES"] == proxy


def test_the_alert_rules_are_valid_and_use_metrics_that_exist(node):
    rules = DEPLOY / "alerts.yaml"
    run(require_program("promtool"), "test", "rules", ROOT / "tests/hosting/alerts_test.yaml")
    Person(node).create()
    used = set(re.findall(r"dicehall_\w+", rules.read_text()))
    eventually(lambda: used <= set(re.findall(r"dicehall_\w+", node.http.get("/metrics").text)))


class Prometheus(Process):
    def __init__(self, folder, node):
        super().__init__(folder)
        job = {"job_name": "nodes", "static_configs": [{"targets": [f"127.0.0.1:{node.port}"]}]}
        config = {"global": {"scrape_interval": "1s"}, "scrape_configs": [job]}
        (self.folder / "prometheus.yml").write_text(yaml.safe_dump(config))
        self.command = [require_program("prometheus"), "--config.file=prometheus.yml"]
        self.command += ["--storage.tsdb.path=data", f"--web.listen-address=127.0.0.1:{self.port}"]

    def series(self, query):
        url = f"http://127.0.0.1:{self.port}/api/v1/query"
        answer = httpx.get(url, params={"query": query}, trust_env=False)
        assert answer.status_code in (200, 503), answer.text
        return answer.json()["data"]["result"] if answer.is_success else []


@pytest.mark.slow
def test_every_query_of_the_dashboard_finds_a_real_nodes_metrics(launch):
    node = launch(Node, None, *app_flags(tavern=launch(Receiver)))
    duel(Person(node, api_key="TAVERN"), Person(node))
    node.http.get("/v1/me")
    prometheus = launch(Prometheus, node)
    panels = json.loads((DEPLOY / "dashboard.json").read_text())["panels"]
    assert len(panels) > 10
    for target in (target for panel in panels for target in panel["targets"]):
        query = target["expr"].replace("$__rate_interval", "1m")
        series, *_ = eventually(lambda query=query: prometheus.series(query), 40)
        assert set(re.findall(r"{{(\w+)}}", target["legendFormat"])) == series["metric"].keys()
