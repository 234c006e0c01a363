"""The words that give a line its meaning, by the part they play."""


def _table(**parts: str) -> dict[str, str]:
    return {word: part for part, words in parts.items() for word in words.split()}


# "source", "target", "via", "disk", "step" and "other" say what the next value is.
WORDS = _table(
    source="from frm fro off desde von 从 從 由 自",
    target="to onto into toward towards hasta nach vers 到 至 向 往 给",
    on="on",
    via="via using through thru with 借助 经过 通过 经由 利用 经",
    disk="disk disc dish plate ring piece block disco 圆盘 盘子 圆环 金片 盘片 碟子 "
    "圓盤 盤子 盘 盤",
    step="step turn 步骤 步数 次数",
    other="size width radius depth level time total count remaining 深度 层级 剩余",
    verb="move moves moved moving movement shift transfer take taking put place pick carry go goes "
    "移动 移動 挪动 移 挪 搬 放 拿 取",
    plain="peg rod pole tower post pillar stack needle pin column stick spindle position number no "
    "num the top topmost of it is was and up then now please we small medium large smallest "
    "largest 柱子 柱 塔 座 杆 针 根 号 编号 为 第 个 将 把 的 上面 上 最 顶部 顶端 了 步 次 请",
)
PLURAL_DISKS = frozenset("disks discs plates rings pieces".split())
TITLE_WORDS = PLURAL_DISKS | frozenset(
    "hanoi solve solving solution solved all whole entire goal done finished calling call "
    "debug trace recursion 汉诺塔 河内塔 所有 全部 求解 完成 总共 一共 共 调用".split()
)
PROMPT_WORDS = frozenset("enter input many give type choose 输入 几 多少".split())

# Names that are also a peg's role, and so fix the goal.
ROLES = _table(
    source="source src start origin orig initial init begin beg 起始 起点 源 初始",
    via="auxiliary auxilliary auxillary aux helper help spare temp tmp temporary buffer "
    "intermediate inter extra 辅助 中转 过渡 临时",
    target="destination dest dst des target tgt end goal final finish 目标 终点 目的",
)
PLACES = _table(
    A="left first one 左边 左侧 左 甲 一",
    B="middle mid center centre second two 中间 中 乙 二",
    C="right third three 右边 右侧 右 丙 三",
    D="fourth four 丁 四",
)
KNOWN = {*WORDS, *TITLE_WORDS, *PROMPT_WORDS, *ROLES, *PLACES}
