"""Getting yamaa's R package. Each test has its own repository and cache, and uses no network."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from conftest import ROOT, write_files
from machine import Machine, pack
from yamaa_adapters.serving import Unavailable

CASE = "values/division-gives-a-float"
DOES_NOT_LOAD = {"R/zzz.R": '.onLoad <- function(...) stop("no licence")'}


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.fixture
def server(machine):
    """Serves the repository on loopback, and notes each request. As a proxy, it refuses all."""
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            requests.append((self.command, self.path, self.headers.get("Authorization")))

    handler = partial(Handler, directory=machine.repository)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.requests, server.host = requests, f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def in_r(library, code):
    command = ["Rscript", "--vanilla", "-e", f"cat({code})"]
    return subprocess.check_output(command, env=os.environ | {"R_LIBS": str(library)}, text=True)


def test_one_command_builds_the_package_once_and_records_its_origin(machine):
    tarball = machine.publish()
    first = machine.nox("conformance", CASE, "--adapter", "python", "--adapter=r", "--require=r")
    assert (first.status, first.record["parity"][0]["agree"]) == (0, 1)
    assert "about ten minutes" in first.stderr
    runtime = first.record["adapters"][1]["runtime"]
    assert runtime["package source"] == tarball.as_uri()
    assert runtime["package SHA-256"] == hashlib.sha256(tarball.read_bytes()).hexdigest()

    machine.variables["YAMAA_R_REPOSITORY"] = "none"
    second = machine.nox("conformance", CASE, "--adapter", "r")
    assert second.verdicts == {CASE: "pass"}
    assert "Building" not in second.stderr


def test_without_the_package_the_run_goes_on_and_says_why(machine):
    machine.publish("0.7.0")
    arguments = [CASE, "--adapter=python", "--adapter=r"]
    done = machine.nox("conformance", *arguments)
    assert (done.status, [result["verdict"] for result in done.results]) == (0, ["pass", "not-run"])
    assert "r: not run. yamaa_0.6.2.tar.gz could not be downloaded" in done.stdout
    assert "nox -s install_r -- yamaa_0.6.2.tar.gz" in done.stdout
    assert machine.nox("conformance", *arguments, "--require=r").status != 0


def test_nothing_is_fetched_unless_r_is_selected(machine, server):
    machine.variables["YAMAA_R_REPOSITORY"] = f"http://{server.host}"
    assert machine.nox("conformance", CASE, "--adapter=duckdb").status == 0
    assert server.requests == []


def test_a_tarball_of_another_version_leaves_the_cached_one_alone(machine):
    machine.publish()
    assert machine.nox("install_r").status == 0
    pack(machine.path / "next.tar.gz", "0.7.0")
    assert machine.nox("install_r", "next.tar.gz").status == 0
    machine.variables["YAMAA_R_REPOSITORY"] = "none"
    for arguments, version in [([], "0.6.2"), (["--release", "0.7.0"], "0.7.0")]:
        done = machine.nox("conformance", CASE, "--adapter=r", *arguments)
        assert done.record["adapters"][0]["version"] == f"{version}+stand-in"


def test_a_tarball_replaces_the_cached_package_only_if_it_loads(machine):
    machine.publish()
    [library] = machine.get("0.6.2")
    with pytest.raises(Unavailable, match=r"build of .* 0\.6\.2 failed"):
        machine.get(pack(machine.path / "bad.tar.gz", files=DOES_NOT_LOAD))
    assert in_r(library, "yamaa::yamaa_info()$host") == "r"

    patched = pack(machine.path / "good.tar.gz", files={"R/zzz.R": "patched <- TRUE"})
    assert machine.get(patched) == machine.get(patched) == [library]
    assert (in_r(library, "yamaa:::patched"), machine.builds) == ("TRUE", 3)
    assert not list(machine.cache.rglob("building-*"))


def test_a_failed_build_is_repeated_only_on_request_or_for_another_source(machine):
    machine.publish(files=DOES_NOT_LOAD)
    for retry, builds in [(False, 1), (False, 1), (True, 2)]:
        with pytest.raises(Unavailable, match="nox -s install_r") as refusal:
            machine.get("0.6.2", retry=retry)
        assert machine.builds == builds
    assert "no licence" in Path(re.search(r"log is (.*\.log)", str(refusal.value))[1]).read_text()
    machine.publish()
    assert machine.get("0.6.2")


def test_two_releases_are_built_only_if_both_can_be_had(machine):
    machine.publish("0.6.2", "Archive/yamaa")
    with pytest.raises(Unavailable, match=r"yamaa_0\.7\.0\.tar\.gz could not be downloaded"):
        machine.get("0.6.2", "0.7.0")
    assert machine.builds == 0
    machine.publish("0.7.0")
    libraries = machine.get("0.6.2", "0.7.0")
    versions = [in_r(library, "format(packageVersion('yamaa'))") for library in libraries]
    assert (versions, machine.rust_installs) == (["0.6.2", "0.7.0"], 0)


def test_a_release_candidate_takes_a_given_tarball_and_never_the_final_release(machine):
    tarball = machine.publish("0.7.0")
    with pytest.raises(Unavailable, match=r"No repository has .* 0\.7\.0rc1"):
        machine.get("0.7.0rc1")
    assert machine.get(tarball) == machine.get("0.7.0rc1")


@pytest.mark.parametrize(
    ("replace", "cause"),
    [
        (lambda path: path.write_text("<html>Sign in</html>"), "not a complete tar archive"),
        (lambda path: path.write_bytes(path.read_bytes()[:900]), "not a complete tar"),
        (lambda path: pack(path, "0.7.0"), "sent version 0.7.0"),
        (lambda path: pack(path, "../../escape"), "not an R package"),
        (lambda path: pack(path, files={"DESCRIPTION": "Package: a\nVersion: 0.6.2"}), "not yamaa"),
    ],
)
def test_a_download_that_is_not_the_package_is_not_built(machine, replace, cause):
    replace(machine.publish())
    with pytest.raises(Unavailable, match=cause):
        machine.get("0.6.2")
    assert machine.builds == 0


def test_the_mirror_in_an_r_profile_is_used_and_its_password_is_not_recorded(machine, server):
    machine.publish(folder="Archive/yamaa")
    profile = f'library(absent)\noptions(repos = c(CRAN = "http://me:s%40fe@{server.host}/"))\n'
    write_files(machine.path, {".Rprofile": profile})
    machine.variables |= {"YAMAA_R_REPOSITORY": "", "no_proxy": "127.0.0.1"}
    machine.variables["https_proxy"] = f"http://{server.host}"
    done = machine.nox("conformance", CASE, "--adapter=r")
    archived = f"http://{server.host}/src/contrib/Archive/yamaa/yamaa_0.6.2.tar.gz"
    assert done.record["adapters"][0]["runtime"]["package source"] == archived
    assert server.requests[-1][2] == "Basic bWU6c0BmZQ=="
    assert "s%40fe" not in json.dumps(done.record) + done.stdout + done.stderr


def test_by_default_cran_is_asked_first_and_then_github(machine, server):
    proxy = f"http://{server.host}"
    machine.variables |= {"YAMAA_R_REPOSITORY": "", "https_proxy": proxy, "http_proxy": proxy}
    machine.variables |= {"no_proxy": "", "NO_PROXY": ""}
    done = machine.nox("conformance", CASE, "--adapter=r")
    [cran, github] = [target for _, target, _ in server.requests]
    assert github == "github.com:443" != cran
    assert done.stdout.count("cannot be reached") == 2


def test_rust_and_c_build_without_a_system_compiler(machine):
    compiler = re.compile(r"(.*-)?(cc|gcc|c\+\+|g\+\+|clang|c89|c99|cpp|ld|ar|as)([-.].*)?")
    tools = machine.path / "tools"
    tools.mkdir()
    for tool in Path(shutil.which("tar", path=os.defpath)).parent.iterdir():
        if not compiler.fullmatch(tool.name):
            (tools / tool.name).symlink_to(tool)
    machine.variables["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), str(tools)])
    assert not any(shutil.which(name, path=machine.variables["PATH"]) for name in ("cc", "ar"))

    machine.publish("0.0.1", package=ROOT / "tests/rust_r_package")
    [library] = machine.get("0.0.1")
    assert (in_r(library, "yamaa::triple_plus_one(14)"), machine.rust_installs) == ("43", 1)
