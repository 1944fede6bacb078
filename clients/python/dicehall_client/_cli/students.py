"""Reading a list of students, as a spreadsheet saves it, and writing what each is to be sent."""

import csv
import io
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import click

_DELIMITERS = ",;\t"
# Where a formula would begin. In much of Europe, a spreadsheet also starts a cell at a semicolon.
_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')


class Student(NamedTuple):
    id: str
    name: str
    line: int


def read_students(path: Path) -> list[Student]:
    """Other columns, empty rows and anything above the header are passed over."""
    try:
        text = path.read_bytes().decode("utf-8-sig")
        found = [each for delimiter in _DELIMITERS if (each := _below_the_header(text, delimiter))]
    except UnicodeDecodeError:
        raise click.ClickException(f"{path} is not in UTF-8. Save it as CSV UTF-8.") from None
    except (ValueError, csv.Error) as error:
        raise click.ClickException(f"{path}: {error}") from None
    if not found:
        raise click.ClickException(
            f"{path} needs a header with the columns `id` and `name`, and students below it. "
            "Save it as CSV UTF-8."
        )
    return found[0]


def write_handout(path: Path, rows: Iterable[tuple[Student, str, str]]) -> None:
    """Each row has a student, their token and their command. Only its owner can read the file."""
    with open(path, "w", encoding="utf-8-sig", newline="", opener=_open_privately) as file:
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow(["id", "name", "token", "command"])
        for student, *own in rows:
            writer.writerow(_FORMULA.sub("'", cell) for cell in (student.id, student.name, *own))


def _below_the_header(text: str, delimiter: str) -> list[Student]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    headers = ([_column(cell) for cell in row] for row in rows)
    header = next((each for each in headers if {"id", "name"} <= set(each)), [])
    if header.count("id") > 1 or header.count("name") > 1:
        raise ValueError(f"line {rows.line_num} names the column `id` or `name` twice.")
    students: dict[str, Student] = {}
    for row in rows:
        line, cells = rows.line_num, [" ".join(cell.split()) for cell in row]
        if not any(cells) or list(map(_column, cells)) == header:
            continue
        if any(cells[len(header) :]):
            raise ValueError(f"line {line} has more cells than the header. Put a name in quotes.")
        named = dict(zip(header, cells, strict=False))
        student = Student(named.get("id", ""), named.get("name", ""), line)
        if any("\n" in row[header.index(each)].strip() for each in named.keys() & {"id", "name"}):
            raise ValueError(f"a cell that ends on line {line} has several lines. Is a quote open?")
        if not (student.id and student.name):
            raise ValueError(f"line {line} needs both an id and a name.")
        if (first := students.setdefault(student.id, student)) is not student:
            raise ValueError(f"lines {first.line} and {line} have the same id, {student.id!r}.")
    return list(students.values())


def _column(heading: str) -> str:
    """`Student ID` is `id`."""
    return re.sub(r"^(student|external)|[\W_]", "", heading.strip().casefold())


def _open_privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
