"""Lists the parts that a token can play in a line, and the words that play them."""

from enum import StrEnum, auto


class Part(StrEnum):
    """A part is what a token does in its line."""

    # Slots hold a value, which may differ from one move to the next.
    NUMBER = auto()  # "3": a peg, a disk or a step.
    LETTER = auto()  # "A".
    NAME = auto()  # A word that can name a peg: "left", "source".

    # Cues say what the next slot is.
    SOURCE = auto()  # "from".
    TARGET = auto()  # "to", or an arrow to the right.
    BACK = auto()  # An arrow to the left, so the source comes next.
    ON = auto()  # "on": the target, in a line that has no "to".
    VIA = auto()  # "using": the spare peg.
    DISK = auto()  # "disk".
    STEP = auto()  # "step".
    OTHER = auto()  # "size", "depth": a value that is no part of the move.

    VERB = auto()  # "move". An earlier cue does not reach past it.
    AND = auto()  # "and", which joins two pegs without giving a direction.
    FILLER = auto()  # "the", "peg": a known word that tells nothing.
    TITLE = auto()  # "Hanoi", "disks", a final colon: a sign that the line is no single move.
    TWO_WAY = auto()  # An arrow that points neither just left nor just right: "<->".
    WALL = auto()  # The gap between two bracketed groups: "], [".
    DECIMAL = auto()  # "0.25", which is neither a peg nor a disk.
    UNKNOWN = auto()  # Any other word.
    OVERLONG = auto()  # Stands for a whole line that is too long to be a move.


SLOTS = frozenset({Part.NUMBER, Part.LETTER, Part.NAME})
DIRECTIONS = frozenset({Part.SOURCE, Part.TARGET, Part.BACK})
CUES = DIRECTIONS | {Part.ON, Part.VIA, Part.DISK, Part.STEP, Part.OTHER}


def _by_word(words_of: dict[Part, str]) -> dict[str, Part]:
    """Turn each part's words, separated by spaces, into each word's part."""
    return {word: part for part, words in words_of.items() for word in words.split()}


WORDS = _by_word(
    {
        Part.SOURCE: "from frm fro off desde von 从 從 由 自",
        Part.TARGET: "to onto into toward towards hasta nach vers 到 至 向 往 给",
        Part.ON: "on",
        Part.VIA: "via using through thru with 借助 经过 通过 经由 利用 经",
        Part.DISK: "disk disc dish plate ring piece block disco 圆盘 盘子 圆环 金片 盘片 碟子 "
        "圓盤 盤子 盘 盤",
        Part.STEP: "step turn 步骤 步数 次数",
        Part.OTHER: "size width radius depth level time total count remaining 深度 层级 剩余",
        Part.VERB: "move moves moved moving movement shift transfer take taking put place pick "
        "carry go goes 移动 移動 挪动 移 挪 搬 放 拿 取",
        Part.AND: "and",
        Part.FILLER: "peg rod pole tower post pillar stack needle pin column stick spindle "
        "position number no num the top topmost of it is was up then now please we small "
        "medium large smallest largest 柱子 柱 塔 座 杆 针 根 号 编号 为 第 个 将 把 的 上面 上 "
        "最 顶部 顶端 了 步 次 请",
    }
)
# Words that speak of a whole tower or a whole task, as no single move does.
TASK_WORDS = frozenset(
    "hanoi solve solving solution whole entire 汉诺塔 河内塔 所有 全部 求解 总共 一共 共".split()
)
SUMMARY_WORDS = TASK_WORDS | {"disks", "discs", "plates", "rings", "pieces"}
_PROGRESS_WORDS = "solved all goal done finished calling call debug trace recursion 完成 调用"
WORDS |= dict.fromkeys([*SUMMARY_WORDS, *_PROGRESS_WORDS.split()], Part.TITLE)
# Words with which a program asks for the number of disks.
PROMPT_WORDS = frozenset("enter input many give type choose 输入 几 多少".split())

# Names of pegs that tell the peg's role, and so fix the goal.
ROLES = _by_word(
    {
        Part.SOURCE: "source src start origin orig initial init begin beg 起始 起点 源 初始",
        Part.VIA: "auxiliary auxilliary auxillary aux helper help spare temp tmp temporary buffer "
        "intermediate inter extra 辅助 中转 过渡 临时",
        Part.TARGET: "destination dest dst des target tgt end goal final finish 目标 终点 目的",
    }
)
# Names of pegs that tell where the peg stands, each with its letter.
PLACES = {
    **dict.fromkeys("left first one 左边 左侧 左 甲 一".split(), "A"),
    **dict.fromkeys("middle mid center centre second two 中间 中 乙 二".split(), "B"),
    **dict.fromkeys("right third three 右边 右侧 右 丙 三".split(), "C"),
    **dict.fromkeys("fourth four 丁 四".split(), "D"),
}
KNOWN_WORDS = {*WORDS, *PROMPT_WORDS, *ROLES, *PLACES}
