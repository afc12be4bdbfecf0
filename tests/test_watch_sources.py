"""Finding yamaa's newest release and its source tree, in local repositories and archives."""

import io
import shutil
import subprocess
import tarfile
import zipfile

import pytest

from conftest import write_files
from tools.watch import source_tree
from tools.watch.source_tree import get_benchmarks
from tools.watch.upstream import newest_release
from yamaa_adapters.serving import Unavailable

SPEC = "adsl/spec.yaml"
FILE = f"benchmarks/{SPEC}"
TAGS = ["yamaa-v0.9.0", "yamaa-v0.10.0", "yamaa-v0.11.0-rc.1", "yamaa-vnext", "other-v2.0.0"]
PIP_LISTING = "yamaa (0.9.0rc1)\nAvailable versions: 0.9.0rc1, 0.8.0, 0.6.2\n"


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """Each tag has a commit in which one file holds the tag's name."""
    folder = tmp_path_factory.mktemp("repository")
    settings = ["user.name=test", "user.email=test@localhost", "commit.gpgsign=false"]
    git = ["git", *(word for setting in settings for word in ("-c", setting))]
    subprocess.run([*git, "init"], cwd=folder, check=True, capture_output=True)
    for tag in TAGS:
        write_files(folder, {FILE: tag})
        for step in (["add", "."], ["commit", "-m", tag], ["tag", "-m", tag, tag]):
            subprocess.run([*git, *step], cwd=folder, check=True, capture_output=True)
    return folder.as_uri()


def test_the_newest_tag_of_a_final_release_is_taken(repository):
    assert newest_release(repository, lambda: PIP_LISTING, pytest.fail) == "0.10.0"


def test_without_tags_pip_names_the_newest_final_release(tmp_path):
    assert newest_release(str(tmp_path), lambda: PIP_LISTING, pytest.fail) == "0.8.0"
    warnings = []
    assert newest_release(tmp_path.as_uri(), lambda: PIP_LISTING, warnings.append) == "0.8.0"
    assert "git ls-remote failed" in warnings[0]


@pytest.mark.parametrize(("version", "tag"), [("0.9.0", TAGS[0]), ("0.11.0rc1", TAGS[2])])
def test_the_source_tree_is_that_of_the_releases_tag(repository, tmp_path, version, tag):
    assert (get_benchmarks(repository, version, tmp_path / "new") / SPEC).read_text() == tag


def test_no_other_tree_stands_in_for_a_missing_tag(repository, tmp_path):
    with pytest.raises(Unavailable, match=r"has no tag yamaa-v0\.8\.0"):
        get_benchmarks(repository, "0.8.0", tmp_path / "new")


@pytest.mark.parametrize("form", ["gztar", "zip"])
@pytest.mark.parametrize("top", ["", "yamaa-yamaa-v0.9.0/"])
def test_an_archive_is_unpacked(tmp_path, form, top):
    write_files(tmp_path / "tree", {top + FILE: "text"})
    archive = shutil.make_archive(tmp_path / "source", form, tmp_path / "tree")
    assert (get_benchmarks(archive, "0.9.0", tmp_path / "new") / SPEC).read_text() == "text"


def test_a_checkout_is_used_where_it_is(tmp_path):
    checkout = write_files(tmp_path / "checkout", {FILE: ""})
    for given in (checkout, checkout / "benchmarks"):
        assert get_benchmarks(str(given), "0.9.0", tmp_path / "new") == checkout / "benchmarks"
    with pytest.raises(Unavailable, match="adsl has no benchmarks/ folder"):
        get_benchmarks(str(checkout / "benchmarks/adsl"), "0.9.0", tmp_path / "new")


def tar_of(path, name, kind=tarfile.REGTYPE, target="", content=b""):
    member = tarfile.TarInfo(name)
    member.type, member.linkname, member.size = kind, target, len(content)
    with tarfile.open(path, "w:gz") as archive:
        archive.addfile(member, io.BytesIO(content))
    return str(path)


@pytest.mark.parametrize(
    "member",
    [
        ("../outside",),
        ("benchmarks", tarfile.SYMTYPE, ".."),
        ("benchmarks/link", tarfile.LNKTYPE, "../source.tgz"),
        ("benchmarks/pipe", tarfile.FIFOTYPE),
    ],
)
def test_a_tar_archive_cannot_reach_outside_its_folder(tmp_path, member):
    with pytest.raises(Unavailable, match="is not safe to unpack"):
        get_benchmarks(tar_of(tmp_path / "source.tgz", *member), "0.9.0", tmp_path / "new")
    assert not (tmp_path / "outside").exists()


def test_a_zip_archive_cannot_reach_outside_its_folder(tmp_path):
    with zipfile.ZipFile(tmp_path / "source.zip", "w") as archive:
        archive.writestr(FILE, "")
        archive.writestr("../outside", "")
    get_benchmarks(str(tmp_path / "source.zip"), "0.9.0", tmp_path / "new")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["new", "source.zip"]


def test_an_archive_that_is_too_large_or_cut_short_is_refused(tmp_path, monkeypatch):
    path = tmp_path / "source.tgz"
    tar_of(path, FILE, content=bytes(range(256)) * 100)
    with monkeypatch.context() as patch:
        patch.setattr(source_tree, "_MAX_UNPACKED_BYTES", 1000)
        with pytest.raises(Unavailable, match="holds more than"):
            get_benchmarks(str(path), "0.9.0", tmp_path / "new")
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(Unavailable, match="is not a complete tar or zip archive"):
        get_benchmarks(str(path), "0.9.0", tmp_path / "new")
