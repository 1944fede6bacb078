from typing import Literal, cast

BoxInfoSection = Literal["lower", "upper"]


def check_box_info_section(value: str) -> BoxInfoSection:
    return cast(BoxInfoSection, value)
