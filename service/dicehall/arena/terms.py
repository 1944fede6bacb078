"""What the command's options may say."""

from typing import Literal

OnIllegal = Literal["stop", "worst"]
