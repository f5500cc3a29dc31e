"""Requests a second, latency and memory of `factflow serve`, beside the same calls in this process.

python benchmarks/service.py [--requests 20000] [--clients 16]

Each request is a different set of three to seven facts. The clients are connections of one event loop on loopback,
and each sends its next request when it has its answer. The server's memory and processor time come from /proc.
"""

import argparse
import asyncio
import json
import os
import random
import re
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import realize


@contextmanager
def serving(*arguments):
    """The process and the port of a server."""
    call = [sys.executable, "-m", "realize", "serve", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(call, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield server, int(re.search(r":(\d+)/", server.stderr.readline())[1])
        finally:
            server.terminate()


def processor_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(process):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) // 1024


def name(lot):
    return "".join(lot.choice("bdfghklmnprstv") + lot.choice("aeiou") for _ in range(3)).title()


def document(lot):
    person, town, firm = f"{name(lot)}_{name(lot)}", name(lot), f"{name(lot)}_Optics"
    facts = [
        [person, "birthPlace", town],
        [firm, "founder", person],
        [person, "birthYear", lot.randint(1900, 1999)],
        [firm, "location", name(lot)],
        [town, "country", lot.choice(["France", "Kenya", "Peru"])],
        [firm, "numberOfEmployees", lot.randint(2, 9000)],
        [person, "occupation", lot.choice(["chemist", "engineer"])],
    ]
    return {"facts": facts[: lot.randint(3, 7)]}


async def load(port, documents, clients):
    """The seconds that each took, and its answer."""
    waiting, results = iter(enumerate(documents)), [None] * len(documents)

    async def client():
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for number, each in waiting:
            body, start = json.dumps({"document": each}).encode(), time.perf_counter()
            writer.write(b"POST /generate HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n" % len(body) + body)
            head = await reader.readuntil(b"\r\n\r\n")
            answer = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
            results[number] = time.perf_counter() - start, answer
        writer.close()

    await asyncio.gather(*(client() for _ in range(clients)))
    return results


def in_process(documents):
    for each in documents:
        start = time.perf_counter()
        answer = json.dumps(realize.generate(each).to_json(), ensure_ascii=False).encode()
        yield time.perf_counter() - start, answer


def row(label, results, wall, processor):
    cuts = statistics.quantiles([seconds * 1000 for seconds, _ in results], n=100)
    rate, each = len(results) / wall, processor / len(results) * 1000
    print(f"{label}: {rate:,.0f} a second, median {cuts[49]:.1f} ms, 99% {cuts[98]:.1f} ms, processor {each:.2f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--requests", type=int, default=20_000)
    parser.add_argument("--clients", type=int, default=16)
    given, lot = parser.parse_args(), random.Random(0)
    warming, documents = ([document(lot) for _ in range(count)] for count in (200, given.requests))
    with serving("--no-workbench") as (server, port):
        asyncio.run(load(port, warming, given.clients))
        served, memory, part = [], [megabytes(server)], -(-given.requests // 10)
        start, used = time.perf_counter(), processor_seconds(server)
        for at in range(0, given.requests, part):
            served += asyncio.run(load(port, documents[at : at + part], given.clients))
            memory.append(megabytes(server))
        row(f"{given.clients} clients", served, time.perf_counter() - start, processor_seconds(server) - used)
    [*in_process(warming)]
    start, used = time.perf_counter(), time.process_time()
    direct = [*in_process(documents)]
    row("in process", direct, time.perf_counter() - start, time.process_time() - used)
    failed = sum(ours != theirs for (_, ours), (_, theirs) in zip(served, direct, strict=True))
    print(f"{failed} of {given.requests:,} answers failed or differ; MB after each tenth: {memory}")


if __name__ == "__main__":
    main()
