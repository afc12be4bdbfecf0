"""An adapter that misbehaves passes no case, costs no other case, and leaves nothing behind."""

import json
import signal
import subprocess
import time

import psutil
import pytest

from conftest import ADSL, COMMAND, miniature

TROUBLE = ADSL.replace("Drug A", "TROUBLE")
FAULTS = {
    "exits": "exited with status 0",
    "crashes": "died of signal 9",
    "hangs": "no answer within",
    "garbles": "broke the protocol",
    "never_stops_talking": "longer than 1 MB",
    "nests_deeply": "broke the protocol",
    "answers_another_request": "with id",
    "invents_an_outcome": "broke the protocol",
    "rejects_without_a_condition": "condition",
    "writes_nothing": "wrote no output file",
    "empties_its_input": "changed or removed its input input/dm.csv",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_costs_its_case_and_no_other(workspace, fault):
    workspace.add_case("1-valid", TROUBLE, {"expected/adsl.csv": TROUBLE})
    workspace.add_case("2-untroubled")
    workspace.add_rejection("3-invalid", TROUBLE)
    workspace.add_case("4-untroubled")
    done = workspace.run(*miniature(fault), "--jobs", 1, "--timeout", 2)
    assert list(done.verdicts.values()) == ["error", "pass", "error", "pass"]
    assert FAULTS[fault] in done.results[0]["message"]
    assert done.status == 1
    assert "\x1b" not in done.stdout


def test_a_lazy_adapter_passes_nothing_in_the_catalogue(workspace):
    faults = ["rejects", "writes_nothing", "lacks_the_feature", "garbles"]
    done = workspace.run(*(word for fault in faults for word in miniature(fault, "always")))
    results = done.results
    assert len(results) == len(faults) * done.record["catalogue_size"]
    assert "pass" not in {result["verdict"] for result in results}
    assert len({result["adapter"] for result in results if result.get("unexpected")}) == len(faults)
    assert done.status == 1


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("dies_at_start", "no licence"),
        ("hangs_at_start", "no answer within 2 s"),
        ("speaks_protocol_2", "protocol: Input should be 1"),
    ],
)
def test_an_adapter_that_cannot_start_is_an_error(workspace, fault, message):
    workspace.add_case()
    done = workspace.run(*miniature(fault), "--startup-timeout", 2)
    assert (done.status, done.verdicts) == (1, {"adsl": "error"})
    assert message in done.results[0]["message"]


def test_a_crash_at_start_up_is_reported_by_its_error_and_not_by_its_last_line(workspace):
    workspace.add_case()
    done = workspace.run("--command", "Rscript -e 'stop(\"No engine here\")'")
    assert done.results[0]["message"].endswith("Error: No engine here")


def test_an_adapter_that_never_answers_is_given_up_on(workspace):
    for number in range(12):
        workspace.add_case(f"case-{number:02}")
    done = workspace.run(*miniature("crashes", "always"), "--jobs", 1)
    assert list(done.verdicts.values()) == ["error"] * 10 + ["not-run"] * 2
    assert done.record["problems"] == ["mini was given up on, so 2 of its cases did not run."]
    assert done.status == 1


def test_a_rejection_that_writes_the_dataset_agrees_with_no_clean_one(workspace):
    workspace.add_rejection()
    adapters = [*miniature("rejects", "always"), *miniature("rejects_but_writes", "always")]
    record = workspace.run(*adapters).record
    [disagreement] = record["parity"][0]["differ"]
    assert disagreement["differences"] == [{"kind": "extra-file", "file": "adsl.csv"}]
    assert record["results"][0]["answer"] != record["results"][1]["answer"]


def test_stderr_is_a_log_and_is_kept_for_what_did_not_pass(workspace):
    workspace.add_case()
    assert workspace.run(*miniature("logs_a_lot", "always")).status == 0
    done = workspace.run(*miniature("exits", "always"))
    assert (done.out / "failures/mini/adsl/stderr.log").read_text() == "last words\n"


def test_an_output_from_an_earlier_run_is_not_the_adapters_work(workspace):
    folder = workspace.add_case(files={"adsl.csv": ADSL})
    assert workspace.run(*miniature("writes_nothing", "always")).verdicts == {"adsl": "error"}
    assert workspace.run(*miniature("behaves")).verdicts == {"adsl": "pass"}
    assert (folder / "adsl.csv").read_text() == ADSL


def test_a_link_out_of_the_folder_is_no_output(workspace):
    expected = workspace.add_case() / "expected" / "adsl.csv"
    assert workspace.run(*miniature("links_to_a_file", expected)).verdicts == {"adsl": "error"}


def test_an_adapter_sees_neither_the_answer_nor_the_name(workspace):
    private = {"case.yaml": "title: Secret", "solutions/result.R": "1", "adsl.csv": ADSL}
    workspace.add_case("secret-name", files={"parents/base.yaml": "", **private})
    workspace.run(*miniature("looks_around", "seen.json"))
    seen = json.loads((workspace.path / "seen.json").read_text())
    assert seen["files"] == ["input/dm.csv", "parents/base.yaml", "spec.yaml"]
    assert "secret" not in json.dumps(seen["request"])


def assert_gone(pid_file):
    for pid in map(int, pid_file.read_text().split()):
        assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


def test_no_process_outlives_a_timeout(workspace):
    workspace.add_case()
    workspace.run(*miniature("starts_a_daemon", "pids"), "--timeout", 2)
    assert_gone(workspace.path / "pids")


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_leaves_a_record_marked_incomplete(workspace, interruption):
    workspace.add_case()
    adapters = [*miniature("behaves", "quick"), *miniature("starts_a_daemon", "pids")]
    command = [*COMMAND, "run", "--cases", "cases", "--out", "out", "--jobs", "1", *adapters]
    with subprocess.Popen(command, cwd=workspace.path, stdout=subprocess.PIPE, text=True) as run:
        while run.poll() is None and not (workspace.path / "pids").exists():
            time.sleep(0.05)
        run.send_signal(interruption)
        assert "INCOMPLETE" in run.communicate()[0]
    record = json.loads((workspace.out / "run.json").read_text())
    assert (run.returncode, record["complete"]) == (2, False)
    assert [result["verdict"] for result in record["results"]] == ["pass", "not-run"]
    assert_gone(workspace.path / "pids")
