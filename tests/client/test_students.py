"""A list of students, as people really save it."""

import click
import pytest

from dicehall_client._cli.students import Student, read_students, write_handout


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (path := tmp_path / "students.csv").write_bytes(text.encode(encoding))
        return [(each.id, each.name) for each in read_students(path)]

    return read


@pytest.mark.parametrize(
    "text",
    [
        'id,name\n007,Åsa Berg\n8,"Li, Bo"\n',
        '\ufeffid,name\r\n007,Åsa Berg\r\n8,"Li, Bo"',
        "sep=;\nName;Group;Student ID\nÅsa Berg;a;007\nLi, Bo;b;8\n;;\n",
        "Class 9\n\n ID \tstudent_name\n 007\tÅsa\u00a0 Berg \n\n8\tLi, Bo\t\n",
        'id, name\r007, Åsa Berg\rid, name\r8, "Li, Bo"\r',
    ],
)
def test_each_form_gives_the_same_students(read, text):
    assert read(text) == [("007", "Åsa Berg"), ("8", "Li, Bo")]


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        ("id,name\n1,Åsa", "cp1252", "not in UTF-8"),
        ("id,name\n1,Ann", "utf-16", "not in UTF-8"),
        ("1,Ann\n2,Bo", "utf-8", "needs a header"),
        ("id,name\n", "utf-8", "students below it"),
        ("id,name,Student ID\n1,Ann,2", "utf-8", "twice"),
        ("id,name\n1,Li, Bo", "utf-8", "line 2 has more cells"),
        ("id,name\n1,Ann\nTotal: 1", "utf-8", "line 3 needs both"),
        ("id,name\n1,Ann\n1 ,Bo", "utf-8", "lines 2 and 3 have the same id"),
        ('id,name\n1,"Ann\n2,Bo\n', "utf-8", "quote"),
    ],
)
def test_what_cannot_be_read_rightly_is_refused_with_its_cause(read, text, encoding, cause):
    with pytest.raises(click.ClickException, match=cause):
        read(text, encoding)


def test_a_name_in_the_handout_stays_text(tmp_path):
    write_handout(tmp_path / "handout", [(Student("-7", "=1+1;@Åsa", 2), "token", "command")])
    _, row = (tmp_path / "handout").read_text("utf-8").splitlines()
    assert row == '''"'-7","'=1+1;'@Åsa","token","command"'''
