"""What can become of a report."""

from typing import Literal

ReportStatus = Literal["open", "closed"]
