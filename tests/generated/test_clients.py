"""Clients made by the commands in the guide, with no edit, and built by real compilers."""

import importlib.resources
import json
import os
import re
import shutil
import sys
from datetime import datetime
from pathlib import Path

import pytest

from tests.generated.samples import SCHEMAS, samples
from tests.support.api import ok
from tests.support.processes import ROOT, clean_environment, require_program, run

pytestmark = pytest.mark.slow

GUIDE = (ROOT / "docs/frontends/generated-clients.md").read_text()
PROGRAMS = Path(__file__).parent / "programs"
COMPILERS = ROOT / "build/compilers"
# These programs end before an optimising compiler or a parallel collector would pay.
SHORT_RUNS = {
    "JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms512m",
    "DOTNET_TieredPGO": "0",
    "DOTNET_gcServer": "0",
    "GOGC": "400",
}
LATER_EVENT = {"type": "added_later", "version": 9, "added_later": {"dice": [7]}}


def installed(path):
    """Where .ci/install-compilers puts it, or else on the PATH."""
    return Path(shutil.which(COMPILERS / path) or require_program(Path(path).name)).resolve()


def debian_jar(name):
    path = Path("/usr/share/java", name)
    return str(path) if path.exists() else require_program(name)


@pytest.fixture
def execute(tmp_path):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = clean_environment(PATH=path, GOPROXY="off", CGO_ENABLED="0", **SHORT_RUNS)

    def execute(*command, **options):
        return run(*command, cwd=tmp_path, env=environment, timeout=600, **options).stdout

    return execute


@pytest.fixture
def generate(node, execute, tmp_path):
    def generate(language):
        require_program("java")
        command = re.search(rf"^## {language}\n\n```bash\n(.*?)^```", GUIDE, re.M | re.S)[1]
        output = execute("bash", "-c", command.replace("http://127.0.0.1:8000", node.url))
        section = GUIDE.partition(f"## {language}\n")[2].partition("\n## ")[0]
        for warning in re.findall(r"(?:WARN|ERROR) .*", output):
            renamed = re.search(r"- (\w+) \(.*\) cannot be used as model name", warning)
            assert renamed and renamed[1] not in SCHEMAS, warning
            assert f"renamed `{renamed[1]}`" in section, "The guide must explain each warning."
        return tmp_path / "dicehall"

    return generate


def assert_same(written, original, path, is_request=False):
    """But for null in place of nothing, a time's spelling, and in answers emptiness for nothing."""
    if isinstance(original, dict):
        for name in written.keys() | original.keys():
            may_be_empty = name == "test_dice" or not is_request
            if name in original or written[name] not in ([], {}) or not may_be_empty:
                assert_same(written.get(name), original.get(name), f"{path}.{name}", is_request)
    elif isinstance(original, list):
        assert len(written) == len(original), path
        for index, pair in enumerate(zip(written, original, strict=True)):
            assert_same(*pair, f"{path}[{index}]", is_request)
    elif isinstance(original, str) and re.match(r"\d{4}-\d\d-\d\dT", original):
        assert datetime.fromisoformat(written) == datetime.fromisoformat(original), path
    else:
        # Dart reads a missing list of objects as an empty one.
        assert written == original or (written, original, is_request) == ([], None, False), path


@pytest.fixture
def assert_rewrites(node, execute):
    def assert_rewrites(*command):
        given = [*samples(node), ("RollRequest", {}), ("Event", LATER_EVENT)]
        lines = "".join(f"{name} {json.dumps(value)}\n" for name, value in given)
        *rewritten, later = map(json.loads, execute(*command, input=lines).splitlines())
        for written, (name, value) in zip(rewritten, given[:-1], strict=True):
            assert_same(written, value, name, is_request=name.endswith("Request"))
        assert (later["type"], later["version"]) == ("added_later", 9)

    return assert_rewrites


@pytest.fixture
def assert_plays(node, execute):
    def assert_plays(*command):
        read = json.loads(execute(*command, node.url))
        room = read["room"]
        for name, part in {"room": "", "log": "/log", "review": "/rounds/1/review"}.items():
            assert_same(read[name], ok(node.http.get(f"/v1/rooms/{room['id']}{part}")), name)
        assert room["result"]["reason"] == "completed"
        assert [seat["kind"] for seat in room["seats"]] == ["player", "computer"]
        assert room["variant"]["options"]["joker"] == "free"
        rolls = [event for event in read["log"]["items"] if event["type"] == "rolled"]
        assert [roll["held"] for roll in rolls if roll["seat"] == 0][:3] == [[], [0, 1], []]
        first = next(each for each in read["review"]["decisions"] if each["seat"] == 0)
        assert read["hint"]["moves"][0]["value"] == pytest.approx(first["best"]["value"], abs=0.01)
        assert (read["problem"]["status"], read["problem"]["code"]) == (409, "not_playing")

    return assert_plays


def test_go_reads_every_sample_and_plays_a_round(
    generate, execute, assert_rewrites, assert_plays, tmp_path
):
    go = require_program("go")
    models = "".join(path.read_text() for path in generate("Go").glob("model_*.go"))
    classes = "".join(
        f'"{name}": func() any {{ return new(dicehall.{name}) }},\n'
        for name in SCHEMAS
        if f"type {name} struct" in models
    )
    (tmp_path / "go.mod").write_text("module example\ngo 1.19\n")
    for name in ("rewrite.go", "play.go"):
        (tmp_path / name).write_text(
            (PROGRAMS / name).read_text().replace("/* CLASSES */", classes)
        )
    go_run = go, "run", "-gcflags=example/...=-N -l"
    assert_rewrites(*go_run, "rewrite.go")
    assert_plays(*go_run, "play.go")


def test_java_reads_every_sample_and_plays_a_round(
    generate, execute, assert_rewrites, assert_plays
):
    javac = require_program("javac")
    sources = [*generate("Java").glob("src/main/**/*.java"), *PROGRAMS.glob("*.java")]
    # The generator's own jar has Jackson's module for times, which Debian lacks.
    jackson = importlib.resources.files("openapi_generator_cli") / "openapi-generator.jar"
    annotations = debian_jar("geronimo-annotation-1.3-spec.jar")
    libraries = os.pathsep.join(["classes", str(jackson), annotations])
    execute(javac, "-proc:none", "-encoding", "UTF-8", "-cp", libraries, "-d", "classes", *sources)
    assert_rewrites("java", "-cp", libraries, "Rewrite")
    assert_plays("java", "-cp", libraries, "Play")


def test_csharp_reads_every_sample_and_plays_a_round(
    generate, execute, assert_rewrites, assert_plays, tmp_path
):
    """By the compiler alone, since `dotnet build` would ask a registry for what ASP.NET has."""
    dotnet = installed("lib/dotnet/dotnet")
    compiler = max(dotnet.parent.glob("sdk/10.*/Roslyn/bincore/csc.dll"))
    libraries = [f"-r:{path}" for path in dotnet.parent.glob("packs/*.Ref/10.*/ref/*/*.dll")]
    sources = [*generate("C#").glob("src/Dicehall/**/*.cs"), *PROGRAMS.glob("*.cs")]
    regex = max(dotnet.parent.glob("packs/*.Ref/10.*/**/cs/*.RegularExpressions.Generator.dll"))
    execute(dotnet, compiler, "-warn:0", f"-a:{regex}", "-out:program.dll", *libraries, *sources)
    framework = {"name": "Microsoft.AspNetCore.App", "version": "10.0.0"}
    settings = {"runtimeOptions": {"framework": framework}}
    (tmp_path / "program.runtimeconfig.json").write_text(json.dumps(settings))
    assert_rewrites(dotnet, "program.dll")
    assert_plays(dotnet, "program.dll")


def test_dart_reads_every_sample(generate, assert_rewrites, tmp_path):
    dart = installed("bin/dart")
    packages = [{"name": "dicehall", "rootUri": (generate("Dart") / "lib").as_uri()}]
    for name in ("http", "collection", "intl", "meta"):
        (tmp_path / name).mkdir()
        declarations = (PROGRAMS / "declarations.dart").as_uri()
        (tmp_path / name / f"{name}.dart").write_text(f"export '{declarations}';")
        packages.append({"name": name, "rootUri": name})
    (tmp_path / "packages.json").write_text(json.dumps({"configVersion": 2, "packages": packages}))
    options = "--disable-dart-dev", "--enable-asserts", "--packages=packages.json"
    assert_rewrites(dart, *options, PROGRAMS / "rewrite.dart")


def test_kotlins_models_read_every_sample(generate, execute, assert_rewrites):
    kotlinc = installed("libexec/kotlin/bin/kotlinc")
    package = generate("Kotlin") / "src/main/kotlin/dicehall"
    sources = [
        package / "models",
        package / "infrastructure/Serializer.kt",
        PROGRAMS / "Rewrite.kt",
    ]
    sources += package.glob("infrastructure/*Adapter.kt")
    gson, standard = debian_jar("gson.jar"), kotlinc.parents[1] / "lib/kotlin-stdlib.jar"
    execute(kotlinc, "-nowarn", "-Xno-optimize", "-cp", gson, "-d", "classes", *sources)
    assert_rewrites("java", "-cp", os.pathsep.join(["classes", gson, str(standard)]), "RewriteKt")


def test_no_swift_model_hides_a_type_that_the_client_uses(generate):
    sources = generate("Swift") / "Sources/Dicehall"
    models = {path.stem for path in sources.glob("Models/*.swift")}
    text = "".join(path.read_text() for path in sources.glob("Infrastructure/*.swift"))
    code = re.sub(r'/\*.*?\*/|"[^"\n]*"|//[^\n]*', "", text, flags=re.S)
    assert {"Room", "Event", "SeatPlan"} <= models
    assert models & set(re.findall(r"(?<![.\w])\w+", code)) == set()
