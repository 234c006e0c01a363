"""Notices that a line speaks of several disks, although it has no plural such as "disks".

A move is about one disk, so such a line is a title. Chinese and Vietnamese have no plural, and
Russian uses a singular form after 2, 3 and 4, so we have to look at the number before the word.
"""

import re

_WHOLE_TOWER = re.compile(r"\btower\s+from\b", re.IGNORECASE)  # "Move the tower from A to C"
# "3个盘子" is "3 disks". With the prefix, "第3个盘子" is "the third disk".
_CHINESE = re.compile(r"(?P<prefix>第 ?)?(?P<number>\d+)\s*个")
# "Chuyển 3 đĩa" and "Перенести 3 диска" are "Move 3 disks".
_VIETNAMESE_OR_RUSSIAN = re.compile(
    r"\b(?P<word>[^\W\d]+) (?P<number>\d+) (?:đĩa|dia|диска|кольца)\b"
)
_VIETNAMESE_FOR_STEP = ("bước", "buoc")


def speaks_of_several_disks(text: str) -> bool:
    for match in _CHINESE.finditer(text):
        if match["number"] != "1" and not match["prefix"]:
            return True
    for match in _VIETNAMESE_OR_RUSSIAN.finditer(text):
        # In "Bước 3 đĩa 2" (step 3, disk 2), the 3 counts steps, and the disk's number follows.
        follows_word_for_step = match["word"].lower() in _VIETNAMESE_FOR_STEP
        disk_number_follows = re.match(r"\D{0,5}\d", text[match.end() :])
        if match["number"] != "1" and not (follows_word_for_step or disk_number_follows):
            return True
    return bool(_WHOLE_TOWER.search(text))
