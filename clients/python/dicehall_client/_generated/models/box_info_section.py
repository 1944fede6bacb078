from typing import Literal

BoxInfoSection = Literal["lower", "upper"]

BOX_INFO_SECTION_VALUES: set[BoxInfoSection] = {
    "lower",
    "upper",
}


def check_box_info_section(value: str) -> BoxInfoSection:
    if value in BOX_INFO_SECTION_VALUES:
        return value
    raise TypeError(
        f"Unexpected value {value!r}. Expected one of {BOX_INFO_SECTION_VALUES!r}"
    )
