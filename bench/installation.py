"""A Barcast home filled with generated bars and jobs, for the benchmarks that time its commands and its server."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import time
import urllib.request
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parent.parent
BARCAST = os.environ.get("BENCH_BARCAST", str(ROOT / "barcast"))
TOKEN = "bench"
# Small enough that the times are those of everything around the network, which bench/run times.
TINY = {"context": 20, "patch": 10, "width": 16, "layers": 1, "heads": 2, "headWidth": 16, "maxSteps": 20,
        "validationWindows": 500}
SPECS = {
    "train": {"kind": "train", "preset": "helios", "overrides": TINY},
    "forecast": {"kind": "forecast", "model": "helios", "asOf": "latest"},
    "backtest": {"kind": "backtest", "model": "helios", "reuse": False, "rules": {"threshold": 0}},
}


class Installation:
    def __init__(self, folder: Path):
        self.folder = folder.resolve()
        self.home = self.folder / "home"
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("BARCAST_")}
        self.environment.update(BARCAST_HOME=str(self.home), BARCAST_TOKEN=TOKEN)
        self.url = ""
        self.server_id = 0

    def run(self, *arguments: object, spec: dict | None = None, keep: bool = True, **settings: str) -> str:
        done = subprocess.run(
            [BARCAST, *map(str, arguments)], input=json.dumps(spec), text=True, errors="replace", cwd=self.folder,
            env=self.environment | settings, stdout=subprocess.PIPE if keep else subprocess.DEVNULL,
            stderr=subprocess.PIPE)
        if done.returncode != 0:
            raise SystemExit(f"barcast {' '.join(map(str, arguments))}: {done.stderr}")
        return done.stdout

    @contextlib.contextmanager
    def serving(self, **settings: str) -> Iterator[None]:
        log = self.folder / "server.log"
        with log.open("w") as errors:
            server = subprocess.Popen([BARCAST, "serve", "--port", "0"], env=self.environment | settings, stderr=errors)
        try:
            while not (found := re.search(r"Listening on: (\S+)\s", log.read_text())):
                if server.poll() is not None:
                    raise SystemExit(log.read_text())
                time.sleep(0.01)
            self.url, self.server_id = found[1], server.pid
            yield
        finally:
            server.terminate()
            server.wait()

    def call(self, path: str, body: dict | None = None, method: str | None = None) -> bytes:
        address = self.url + (path if path.startswith("/") else "/api/v1/" + path)
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(address, data, {"Authorization": "Bearer " + TOKEN}, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
            return response.read()

    def database(self) -> dict[str, str]:
        """The variables that lead a client to the embedded database, which a server must be keeping up."""
        return {"PGHOST": "127.0.0.1", "PGUSER": "barcast", "PGDATABASE": "postgres",
                "PGPORT": (self.home / "db-port").read_text().strip(),
                "PGPASSWORD": (self.home / "db-password").read_text().strip()}

    def postgres(self, program: str, *arguments: str) -> str:
        return subprocess.run([program, *arguments], env=os.environ | self.database(), check=True, text=True,
                              capture_output=True).stdout

    def fill(self, symbols: int, jobs: int) -> None:
        """Works a real ingest, training, forecast and backtest as jobs 1 to 4, and copies their rows up to `jobs`."""
        if (self.folder / "filled").exists():
            return
        shutil.rmtree(self.home, ignore_errors=True)
        self.folder.mkdir(parents=True, exist_ok=True)
        if not (self.folder / "bars").exists():
            self.write_bars(symbols)
        with self.serving(BARCAST_WORKERS="0"):
            self.run("ingest", "bars")
            for spec in SPECS.values():
                self.run("run", "-", spec=spec)
            self.postgres("psql", "-v", "ON_ERROR_STOP=1", "-c", f"""
                set search_path = barcast;
                insert into job (kind, state, spec, resolved, priority, retries, stall_seconds, attempt, progress,
                                 result, created_at, finished_at)
                select kind, state, spec, resolved, priority, retries, stall_seconds, attempt, progress, result,
                       created_at, finished_at
                from generate_series(4, {jobs} - 1) n join job on id = n % 4 + 1 order by n;
                insert into job_attempt (job_id, number, launcher, worker, started_at, begun_at, ended_at)
                select n + 1, number, launcher, worker, started_at, begun_at, ended_at
                from generate_series(4, {jobs} - 1) n join job_attempt on job_id = n % 4 + 1
                """, "-c", "vacuum analyze", "-c", "checkpoint")
        (self.folder / "filled").touch()

    def build_tests(self) -> str:
        """Returns the class path of Barcast with its tests."""
        self.run("--version")
        subprocess.run([ROOT / "mvnw", "-B", "-q", "-f", ROOT / "pom.xml", "-Dquick", "test-compile"], check=True)
        target = ROOT / "target"
        return f"{target}/test-classes:{target}/quick-classes:{target}/quarkus-app/lib/main/*"

    def write_bars(self, symbols: int) -> None:
        subprocess.run(["java", "-cp", self.build_tests(), "io.barcast.testing.Corpus", self.folder / "bars",
                        str(symbols), "2025-01-01", "2025-12-31"], check=True)
