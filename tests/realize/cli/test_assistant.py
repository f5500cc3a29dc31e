import json
import threading
import time
import tomllib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

KEY = "sk-secret-0123456789"
GOOD = '[predicates]\ngrt = "{s} weighs {o} tons"\nncrew = "{s} has {o} hands"\n'


def completion(content, ending="stop"):
    return 200, json.dumps(
        {"choices": [{"message": {"role": "assistant", "content": content}, "finish_reason": ending}]}
    )


class Mock(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.server.requests.append((self.path, self.headers["Authorization"], body))
        status, reply = self.server.replies[min(len(self.server.requests), len(self.server.replies)) - 1]
        if not status:
            time.sleep(1)
            return
        self.send_response(status)
        self.send_header("Location", f"http://127.0.0.1:{self.server.server_port}/elsewhere")
        self.end_headers()
        self.wfile.write(reply.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def ask(run, monkeypatch):
    monkeypatch.setenv("FACTFLOW_API_KEY", KEY)
    Path("boats.csv").write_text("name,grt,ncrew\nTern,412,6\nSkua,907,17\n")
    with ThreadingHTTPServer(("127.0.0.1", 0), Mock) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def asked(*replies, options=()):
            server.requests, server.replies = [], [completion(it) if isinstance(it, str) else it for it in replies]
            url = f"http://127.0.0.1:{server.server_port}/v1"
            result = run("lexicon", "boats.csv", "--assistant", url, "--assistant-model", "small", *options)
            assert KEY not in result.stdout + result.stderr
            return result, server.requests

        yield asked
        server.shutdown()


def test_the_request_is_the_prompt_and_the_answer_is_marked_for_review(ask, run):
    result, [(path, authorization, body)] = ask(f"Here you are:\n```toml\n{GOOD}```\nEnjoy!")
    assert (path, authorization) == ("/v1/chat/completions", f"Bearer {KEY}")
    prompt = run("lexicon", "boats.csv", "--prompt").stdout
    assert json.loads(body) == {"model": "small", "messages": [{"role": "user", "content": prompt}]}
    assert tomllib.loads(result.stdout) == tomllib.loads(GOOD)
    assert "# REVIEW: adds the unit 'tons'; the word 'weighs'\ngrt = " in result.stdout
    assert "sending 127.0.0.1" in result.stderr


def test_errors_go_back_until_they_are_mended(ask):
    result, requests = ask(GOOD.replace("{o} tons", "a lot"), GOOD)
    assert len(requests) == 2 and "lacks the value" in requests[1][2]
    assert tomllib.loads(result.stdout) == tomllib.loads(GOOD)


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ('grt = "{s} weighs a lot"', "lacks the value"),
        ('grt = "{s} weighed {o} tons in 1947"', "it states 1947"),
        ('grt = { labels = { 412 = "over 400" }, say = "{s} weighs {o}" }', "it states 400"),
        ('grt = [\n  "{s} weighs {o},\n  "{s} is {o}",\n]', "not valid TOML"),
        ('speed = "{s} makes {o} knots"', "no such column"),
        ('"caf\\u00e9" = "{s} serves {o}"', "no such column"),
        ('[predicates.grt]\nsay = "{s} weighs {o}"\nformat = "wide"', "unknown format"),
        ('ncrew = "{s} has {o} sailors"', "not valid TOML"),
        ('[rows]\ntype = "boat of 1947"', "it states 1947"),
        ('[rows]\nname = "title"', "no column 'title'"),
        ('[columns]\ngrt = "{s} weighs {o}"', "neither [rows] nor [predicates]"),
    ],
)
def test_what_still_fails_is_commented_out_with_the_reason(ask, entry, reason):
    result, requests = ask(f'[predicates]\nncrew = "{{s}} has {{o}} hands"\n{entry}\n')
    assert result.exit_code == 0 and len(requests) == 3
    live = {name: table for name, table in tomllib.loads(result.stdout).items() if table}
    assert live == {"predicates": {"ncrew": "{s} has {o} hands"}}
    assert any(line.startswith("# LEFT OUT") and reason in line for line in result.stdout.splitlines())


def test_with_no_rows_no_value_is_sent_even_in_an_error(ask):
    failing = '[predicates]\ngrt = { if = "[name] > 1", say = "{s} weighs {o}" }\nncrew = "{s} is crewed"'
    _, requests = ask(failing, options=("--sample-rows", "0"))
    assert len(requests) == 3
    assert not any(value in body for _, _, body in requests for value in ("Tern", "Skua", "412", "907"))


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((429, '{"error": {"message": "slow down"}}'), "429: too many requests"),
        ((401, f'{{"error": {{"message": "wrong key {KEY}"}}}}'), "FACTFLOW_API_KEY"),
        ((307, ""), "a redirect is not followed"),
        ((302, ""), "a redirect is not followed"),
        ((200, "<html>"), "no chat completion"),
        ((0, ""), "timed out"),
        (completion(GOOD, "length"), "cut off"),
        (completion(None), "empty answer"),
    ],
)
def test_a_failure_is_one_clear_error(ask, reply, cause):
    result, requests = ask(reply, options=("--assistant-timeout", "0.3" if not reply[0] else "60"))
    assert result.exit_code == 1 and cause in result.stderr and not result.stdout and len(requests) == 1


def test_a_lexicon_for_another_table_is_refused(ask):
    result, _ = ask('[rows]\ntype = "holiday home"\n[predicates]\nPets = "{s} allows pets"\nVillage = "{s} is in {o}"')
    assert result.exit_code == 1 and "none of the assistant's 2 entries" in result.stderr and not result.stdout


def test_prose_is_no_lexicon(ask):
    result, _ = ask("I am sorry, I cannot do that.")
    assert result.exit_code == 1 and "holds no lexicon" in result.stderr


@pytest.mark.parametrize(
    ("reply", "cause"), [((429, ""), "429"), ("again\n" * 2000, "1,500 lines")], ids=["busy", "long"]
)
def test_a_late_failure_keeps_the_earlier_answer(ask, reply, cause):
    result, _ = ask('[predicates]\ngrt = "{s} weighs {o} tons"', reply)
    assert result.exit_code == 0 and cause in result.stderr and "grt" in tomllib.loads(result.stdout)["predicates"]


def test_a_url_is_http_and_holds_no_password(run):
    for url in ("file:///nowhere", "http://me:word@127.0.0.1/v1", "localhost"):
        result = run("lexicon", "-", "--assistant", url, "--assistant-model", "small")
        assert result.exit_code == 2 and "word@" not in result.stderr
