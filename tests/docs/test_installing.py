"""Installing as a user would, into environments that have nothing else."""

import json
import re
import shutil
import sys
import tomllib

import pytest

from tests.support.api import SOLO, Person, ok
from tests.support.processes import ROOT, Node, require_program, run


@pytest.fixture
def checkout(tmp_path):
    """The working tree as it would be committed, in a repository of its own."""
    git, copy = require_program("git"), tmp_path / "checkout"
    for name in run(
        git, "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT
    ).stdout.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "Test"]):
        run(git, *arguments, cwd=copy)
    return copy


def install(folder, requirement, constraints):
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    run(*pip, "install", "--no-compile", "-c", constraints, requirement)
    return folder / "bin"


def lowest_versions(project, folder):
    """Constraints that hold each of the project's dependencies at the lowest version allowed."""
    needed = tomllib.loads((project / "pyproject.toml").read_text())["project"]["dependencies"]
    lowest = folder / "lowest.txt"
    lowest.write_text(
        "\n".join(re.sub(r"(?:\[.+])?>=([^,;]+)[^;]*", r"==\1", each) for each in needed)
    )
    return lowest


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git with the lowest versions"])
def test_an_installed_service_works_outside_the_checkout(source, checkout, tmp_path, launch):
    requirement, constraints = f"git+file://{checkout}", lowest_versions(checkout, tmp_path)
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", checkout)
        (requirement,) = tmp_path.glob("dist/*.whl")
        constraints = ROOT / "constraints.txt"
    programs = install(tmp_path / "environment", requirement, constraints)
    shutil.rmtree(checkout)

    node = launch(Node, None, program=[programs / "dicehall"], PATH=str(programs))
    seats = [*SOLO, {"kind": "computer", "difficulty": "expert"}]
    game = Person(node).create("yatzy", seats=seats, computer_delay_ms=0, auto_start=True)
    assert game.play_out()["result"]["reason"] == "completed"
    assert ok(node.http.get("/openapi.json"))["paths"]
    assert all(
        node.http.get(path).is_success
        for path in ("/play", "/play/main.js", "/dicehall.js", "/docs")
    )


def test_the_client_installs_and_plays_without_the_server(checkout, tmp_path, node):
    client = checkout / "clients/python"
    programs = install(tmp_path / "environment", client, lowest_versions(client, tmp_path))
    assert not list(tmp_path.glob("environment/lib/*/site-packages/litestar"))
    bot = ["bot", "--create", "yahtzee", "--against", "easy", "--url", node.url]
    assert "1 played" in run(programs / "dicehall-client", *bot, cwd=tmp_path).stdout


@pytest.mark.slow
def test_npm_installs_the_client_from_a_git_url(checkout, tmp_path, node):
    (project := tmp_path / "project").mkdir()
    (project / "package.json").write_text('{"type": "module"}')
    run(require_program("npm"), "install", "--offline", f"git+file://{checkout}", cwd=project)
    code = f"""import {{ Client }} from "dicehall-client";
        console.log((await new Client("{node.url}").variants())[0].id);"""
    assert run("node", "--input-type=module", "-e", code, cwd=project).stdout == "yatzy\n"

    installed, folder = project / "node_modules/dicehall-client", "clients/javascript"
    assert list(installed.parent.glob("[!.]*")) == [installed]
    assert sorted(path.name for path in installed.iterdir()) == [
        "README.md",
        "clients",
        "package.json",
    ]
    given, own = (
        {path.relative_to(root) for path in root.glob(f"{folder}/**/*.d.ts")}
        for root in (installed, ROOT)
    )
    outer, inner = (json.loads((ROOT / each / "package.json").read_text()) for each in ("", folder))
    assert (given, outer["version"]) == (own, inner["version"])
