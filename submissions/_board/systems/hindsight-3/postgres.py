"""A PostgreSQL server with pgvector, kept in $MEMBOARD_HOME and reachable only by a socket there."""

import os
import pwd
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PACKAGES = ("postgresql=18.6", "pgvector=0.8.1")
ROLE = "memory"
START_SECONDS = 120
SETTINGS = {
    "listen_addresses": "",
    "dynamic_shared_memory_type": "mmap",
    # Autovacuum runs by the clock and changes query plans, so the adapter analyses instead.
    "autovacuum": "off",
    "timezone": "UTC",
    "log_min_messages": "fatal",
}


def install() -> None:
    """Put PostgreSQL and pgvector from conda-forge in $MEMBOARD_SYSTEM_HOME."""
    micromamba = shutil.which("micromamba")
    if micromamba is None:
        sys.exit(
            "micromamba is not on PATH, and this system needs it to install PostgreSQL. Get it "
            "from https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
            " and run the command again."
        )
    prefix = _prefix()
    shutil.rmtree(prefix, ignore_errors=True)
    with tempfile.TemporaryDirectory(dir=prefix.parent) as downloads:
        create = [micromamba, "create", "--yes", "--quiet", "--root-prefix", downloads]
        source = ["--override-channels", "--channel", "conda-forge"]
        if subprocess.run([*create, "--prefix", prefix, *source, *PACKAGES]).returncode:
            sys.exit(f"micromamba could not install {' and '.join(PACKAGES)}: see above.")


def sql(*statements: str, database: str = "postgres") -> str:
    """Run statements as the superuser, and return what they print."""
    command = [_program("psql"), "-XqAt", "-vON_ERROR_STOP=1", "-Upostgres", "-d", database]
    command += [f"--command={statement}" for statement in statements]
    return subprocess.check_output(command, stdin=subprocess.DEVNULL, text=True).strip()


def versions() -> dict[str, str]:
    """Ask the running server for its version and pgvector's."""
    vector = "SELECT default_version FROM pg_available_extensions WHERE name = 'vector'"
    return {"postgresql": sql("SHOW server_version"), "pgvector": sql(vector)}


def new_database(name: str, template: str = "template1") -> str:
    """Replace the database `name` with a copy of `template`, and return its URL."""
    sql(
        "SET client_min_messages = warning",
        f"DROP DATABASE IF EXISTS {name} WITH (FORCE)",
        f"CREATE DATABASE {name} TEMPLATE {template} OWNER {ROLE}",
    )
    return f"postgresql:///{name}"


@contextmanager
def server() -> Iterator[bool]:
    """Run the server as a child process, and point PGHOST and PGUSER at it. Yields whether it is new."""
    folder = f"{os.environ['MEMBOARD_HOME']}/pg"
    os.environ.update(PGHOST=folder, PGUSER=ROLE)
    if is_new := not Path(folder).exists():
        Path(folder).mkdir()
        initdb = [f"--pgdata={folder}/data", "-Upostgres", "--auth=trust", "--locale=C.UTF-8", "--no-sync"]
        if _start("initdb", initdb, folder).wait():
            sys.exit("initdb could not create a PostgreSQL cluster: see above.")
    # No server of this home is running, but after a crash another process may have the id in these files.
    for lock in ("data/postmaster.pid", ".s.PGSQL.5432.lock"):
        Path(folder, lock).unlink(missing_ok=True)
    options = [f"--{name}={value}" for name, value in SETTINGS.items()]
    process = _start("postgres", ["-D", f"{folder}/data", "-k", folder, *options], folder)
    try:
        _wait_until_ready(process)
        if is_new:
            # Not a superuser, whom row-level security would not bind.
            sql(f"CREATE ROLE {ROLE} LOGIN", "CREATE EXTENSION vector", database="template1")
        yield is_new
    finally:
        process.send_signal(signal.SIGINT)
        process.wait()


def _prefix() -> Path:
    return Path(os.environ["MEMBOARD_SYSTEM_HOME"]) / "postgres"


def _program(name: str) -> str:
    return str(_prefix() / "bin" / name)


def _start(name: str, arguments: list[str], folder: str) -> subprocess.Popen[bytes]:
    """Start a server program, under another user id if this is root, which PostgreSQL refuses."""
    command = [_program(name), *arguments]
    user = group = None
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        # In a user namespace the server can still read a cache in root's closed home folder.
        unshare = ["unshare", f"--map-user={nobody.pw_uid}", f"--map-group={nobody.pw_gid}"]
        if shutil.which("unshare") and _succeeds([*unshare, "true"]):
            command = unshare + command
        else:
            user, group = nobody.pw_uid, nobody.pw_gid
            os.chown(folder, user, group)
    try:
        return subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            cwd=folder,
            user=user,
            group=group,
            extra_groups=None if user is None else [],
        )
    except PermissionError as error:
        sys.exit(
            f"Cannot start PostgreSQL: {error}. Run as a user other than root, or set "
            "MEMBOARD_CACHE to a folder that every user can read."
        )


def _succeeds(command: list[str]) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0


def _wait_until_ready(process: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + START_SECONDS
    time.sleep(0.2)
    while not _succeeds([_program("pg_isready"), "-Upostgres"]):
        if process.poll() is not None or time.monotonic() > deadline:
            sys.exit("PostgreSQL did not start: see above.")
        time.sleep(0.1)
