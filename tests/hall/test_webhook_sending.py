"""One request to a receiver, and when it is tried again."""

import asyncio
import base64
import contextlib
import socket
import ssl
import threading

import pytest
from standardwebhooks import Webhook

from dicehall.common import receivers
from dicehall.common.clock import DAY_MS, HOUR_MS
from dicehall.features.webhooks.retries import asked_pause_ms, next_try_ms
from dicehall.features.webhooks.sender import Sender
from tests.support.processes import require_program, run
from tests.support.receiver import SECRET, Receiver

BODY = b'{"type": "turn", "data": {}}'


def sender_to(url, secret=SECRET):
    return contextlib.aclosing(Sender(receivers.Receiver(url, secret)))


def send(url, secret=SECRET):
    async def once():
        async with sender_to(url, secret) as sender:
            return await sender.send("msg_1", BODY)

    return asyncio.run(once())


@pytest.fixture
def names(monkeypatch):
    """Stands in for the name server: each name's function gives its addresses."""
    table = {}

    def look_up(name, port, *_, **__):
        addresses = table[name if isinstance(name, str) else name.decode()]()
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (each, port)) for each in addresses]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return table


def test_a_prompt_status_is_a_delivery_however_slow_its_body(launch):
    assert send(launch(Receiver, 200, {"content-length": "10"}).url) is None


def test_each_secret_of_a_list_signs(launch):
    receiver, new = launch(Receiver), "whsec_" + base64.b64encode(bytes(range(24))).decode()
    assert send(receiver.url, (new, SECRET)) is None
    (delivery,) = receiver.deliveries
    assert Webhook(new).verify(delivery.body, delivery.headers)["type"] == "turn"


def test_one_apps_slow_name_server_holds_up_no_other(launch, names):
    receiver, answered = launch(Receiver), threading.Event()
    names["slow.test"] = lambda: answered.wait(20) and ["127.0.0.1"]
    names["fine.test"] = lambda: ["127.0.0.1"]

    async def race():
        async with (
            sender_to(f"http://slow.test:{receiver.server_port}") as slow,
            sender_to(f"http://fine.test:{receiver.server_port}") as fine,
        ):
            stuck = asyncio.gather(*(slow.send(f"msg_{n}", BODY) for n in range(40)))
            await asyncio.sleep(0.1)
            try:
                assert await asyncio.wait_for(fine.send("msg_fine", BODY), 5) is None
                assert [each.id for each in receiver.deliveries] == ["msg_fine"]
            finally:
                answered.set()
            assert await stuck == [None] * 40

    asyncio.run(race())


def test_each_address_is_tried_and_the_certificate_must_be_the_names(
    launch, names, tmp_path, monkeypatch
):
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=hook.test"
    files = "-addext subjectAltName=DNS:hook.test -out cert.pem -keyout key.pem"
    run(require_program("openssl"), *request.split(), *files.split(), cwd=tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    receiver = launch(Receiver, tls=tls)
    port = receiver.server_port
    names["hook.test"] = names["other.test"] = lambda: ["127.0.0.2", "127.0.0.1"]
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.2", port))
        assert send(f"https://hook.test:{port}") is None
        assert "Hostname mismatch" in send(f"https://other.test:{port}").reason
    assert [each.headers["Host"] for each in receiver.deliveries] == [f"hook.test:{port}"]


@pytest.mark.parametrize(("status", "pause_ms"), [(429, 120_000), (503, 120_000), (500, 0)])
def test_a_busy_receiver_may_ask_for_a_pause(status, pause_ms, launch):
    assert send(launch(Receiver, status, {"retry-after": "120"}).url).pause_ms == pause_ms


@pytest.mark.parametrize(
    ("header", "pause_ms"),
    [
        ("Thu, 01 Jan 1970 00:02:01 GMT", 120_000),
        ("Thu Jan  1 00:00:00 1970", 0),
        ("0.5", 500),
        ("9" * 5000, HOUR_MS),
        *((nonsense, 0) for nonsense in ("", "soon", "-5", "nan", "1 Jan 99999999999 00:00 GMT")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_retry_after_is_read_in_any_form(header, pause_ms):
    assert asked_pause_ms(header, now_ms=1000) == pause_ms


def test_tries_go_on_for_three_days_and_are_spread_out():
    times = [0]
    while next_ms := next_try_ms(0, len(times), times[-1]):
        times.append(next_ms)
    assert 1600 <= times[1] <= 2000 and 3 * DAY_MS <= times[-1] < 3 * DAY_MS + HOUR_MS
    assert len({next_try_ms(0, 20, 0) for _ in range(20)}) > 10
