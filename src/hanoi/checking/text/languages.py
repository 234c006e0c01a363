"""This module lists the words with which programs print their moves, in eight languages.

`vocabulary.py` merges these lists into the tables that the checker reads a line with.

Words are in lower case and separated by spaces. Those that programs often print without their
accents are listed in both spellings.
"""

from typing import NamedTuple


class LanguageWords(NamedTuple):
    """This has one language's words, grouped by what they do in a line."""

    source: str  # These mean "from".
    target: str  # These mean "to".
    on: str  # These mean "to" in a line that has no other word for it.
    via: str  # These introduce the spare peg, as "using" does.
    disk: str
    step: str
    unrelated: str  # These introduce a number that is not part of the move, as in "depth 2".
    verb: str
    conjunction: str  # These mean "and" or "or".
    filler: str  # These say nothing about the move. Examples are "the" and "peg".
    plural_disk: str  # These mean "disks", which a single move never says.
    task: str  # These speak of the whole solution, as in "Solving Hanoi".
    progress: str  # These say how far the program has got, as in "Calling" and "Done".
    prompt: str  # A program asks for the number of disks with these.
    roles: tuple[str, str, str]  # These are the names for the start peg, the spare and the goal.
    peg_names_by_place: tuple[str, ...]  # Each string has one peg's names, from left to right.
    source_or_of: str = ""  # These mean "from" before a peg, and "of" elsewhere.
    # A `maybe_` word has a second meaning. It may be a peg's letter, like the Spanish "a" (to), or
    # a word of another language. `ambiguous_words.py` decides from the rest of the line.
    maybe_source: str = ""
    maybe_target: str = ""
    maybe_filler: str = ""


ENGLISH = LanguageWords(
    source="from frm fro off",
    target="to onto into toward towards",
    on="on",
    via="via using through thru with",
    disk="disk disc dish plate ring piece block",
    step="step turn",
    unrelated="size width radius depth level time total count remaining",
    verb="move moves moved moving movement shift transfer take taking put place pick carry go goes",
    conjunction="and or",
    filler="peg rod pole tower post pillar stack needle pin column stick spindle position number "
    "no num the top topmost of it is was up then now please we small medium large smallest largest",
    plural_disk="disks discs plates rings pieces",
    task="hanoi solve solving solution whole entire",
    progress="solved all goal done finished calling call debug trace recursion",
    prompt="enter input many give type choose",
    roles=(
        "source src start origin orig initial init begin beg",
        "auxiliary auxilliary auxillary aux helper help spare temp tmp temporary buffer "
        "intermediate inter extra",
        "destination dest dst des target tgt end goal final finish",
    ),
    peg_names_by_place=(
        "left first one",
        "middle mid center centre second two",
        "right third three",
        "fourth four",
    ),
)

CHINESE = LanguageWords(
    source="从 從 由 自",
    target="到 至 向 往 给",
    on="",
    via="借助 经过 通过 经由 利用 经",
    disk="圆盘 盘子 圆环 金片 盘片 碟子 圓盤 盤子 盘 盤",
    step="步骤 步数 次数",
    unrelated="深度 层级 剩余",
    verb="移动 移動 挪动 移 挪 搬 放 拿 取",
    conjunction="或 还是",
    filler="柱子 柱 塔 座 杆 针 根 号 编号 为 第 个 将 把 的 上面 上 最 顶部 顶端 了 步 次 请",
    plural_disk="",
    task="汉诺塔 河内塔 所有 全部 求解 总共 一共 共",
    progress="完成 调用",
    prompt="输入 几 多少",
    roles=("起始 起点 源 初始", "辅助 中转 过渡 临时", "目标 终点 目的"),
    peg_names_by_place=("左边 左侧 左 甲 一", "中间 中 乙 二", "右边 右侧 右 丙 三", "丁 四"),
)

SPANISH = LanguageWords(
    source="desde",
    source_or_of="de del",
    target="al hacia hasta para",
    maybe_target="a",
    on="en sobre",
    via="usando utilizando mediante por con vía través traves ayuda",
    disk="disco anillo aro ficha pieza",
    step="paso turno jugada",
    unrelated="tamaño tamano nivel profundidad tiempo",
    verb="mover mueve mueva muevo movemos moviendo movido movimiento muévase lleva llevar lleve "
    "pasa pasar pase traslada trasladar desplaza desplazar toma tomar saca sacar pon poner "
    "ponlo coloca colocar colócalo va",
    conjunction="",
    filler="torre poste varilla palo aguja columna pila clavija estaca eje pilar posición posicion "
    "número numero el la un una se superior arriba",
    maybe_filler="y",
    plural_disk="discos anillos aros fichas",
    task="hanói resolver resolviendo solución solucion movimientos pasos",
    progress="resuelto terminado completado listo llamada",
    prompt="ingrese ingresa introduce introduzca escribe escriba cuántos cuantos elige cantidad",
    roles=("origen inicio inicial fuente", "auxiliar temporal intermedio", "destino objetivo"),
    peg_names_by_place=("izquierda izquierdo", "centro medio central", "derecha derecho"),
)

PORTUGUESE = LanguageWords(
    source="desde",
    source_or_of="de da",
    maybe_source="do",  # In Polish and Czech it means "to".
    target="para pra pro ao à até ate",
    maybe_target="a",
    on="em na sobre",
    via="usando utilizando por pelo pela com através atraves ajuda",
    disk="disco anel peça peca",
    step="passo jogada etapa",
    unrelated="tamanho nível profundidade tempo",
    verb="mover mova movendo movido movimento leve leva levar passe passar transfira "
    "transferir pegue tire retire coloque colocar ponha vai",
    conjunction="ou",
    filler="torre pino haste poste estaca coluna pilha eixo posição posicao número numero um uma "
    "topo superior",
    maybe_filler="a o e",
    plural_disk="discos anéis peças",
    task="hanói resolver resolvendo solução solucao movimentos passos jogadas",
    progress="resolvido concluído concluido terminado pronto chamada",
    prompt="digite informe insira entre quantos escolha quantidade",
    roles=("origem início inicial fonte", "auxiliar temporário intermediário trabalho", "destino"),
    peg_names_by_place=("esquerda esquerdo", "centro meio central", "direita direito"),
)

FRENCH = LanguageWords(
    source="depuis",
    source_or_of="de du",
    target="vers à au",
    maybe_target="a",
    on="sur en dans",
    via="par avec utilisant aide",
    disk="disque anneau palet plateau",
    step="étape etape coup",
    unrelated="taille niveau profondeur temps",
    verb="déplacer deplacer déplace deplace déplacez deplacez déplacé déplacement deplacement "
    "mouvement bouger bouge transférer prendre prends prenez mettre mets mettez poser pose posez "
    "passe va",
    conjunction="et ou",
    filler="tour tige piquet pilier poteau colonne pile plot axe socle numéro numero le la un une "
    "je est sommet supérieur jusque",
    plural_disk="disques anneaux palets",
    task="hanoï résoudre résolution déplacements deplacements mouvements coups étapes etapes",
    progress="résolu resolu terminé termine fini appel",
    prompt="entrez entrer saisissez saisir donnez combien choisissez nombre",
    roles=(
        "départ depart origine début debut",
        "intermédiaire intermediaire auxiliaire temporaire",
        "arrivée arrivee cible",
    ),
    peg_names_by_place=("gauche", "milieu", "droite droit"),
)

GERMAN = LanguageWords(
    source="",
    source_or_of="von vom aus",
    target="nach zu zum zur",
    on="auf",
    via="über ueber mit mithilfe mittels",
    disk="scheibe platte",
    step="schritt zug",
    unrelated="größe groesse grösse tiefe ebene zeit",
    verb="bewege bewegen bewegt bewegung verschiebe verschieben verschoben lege legen gelegt "
    "setze versetze ziehe nimm bringe kommt geht wandert",
    conjunction="und oder",
    filler="turm stab stange stapel säule saeule pfosten pfahl stift platz feld nummer nr der die "
    "das dem eine oberste wird sie",
    plural_disk="scheiben platten",
    task="türme tuerme löse lösung loesung züge zügen zuege schritte schritten insgesamt",
    progress="gelöst geloest fertig aufruf",
    prompt="eingeben eingabe gib geben viele wieviele anzahl wähle",
    roles=(
        "quelle anfang startturm startstab quellturm quellstab",
        "hilfe hilf ablage zwischen lager hilfsturm hilfsstab",
        "ziel ende zielturm zielstab",
    ),
    peg_names_by_place=("links linken", "mitte mittleren", "rechts rechten"),
)

RUSSIAN = LanguageWords(
    source="со от откуда",
    source_or_of="из",
    maybe_source="с c",  # The Latin letter looks the same, and is on the same key.
    target="на во ко до куда",
    maybe_target="в к",
    on="",
    via="через используя помощью",
    disk="диск диска кольцо кольца блин",
    step="шаг ход",
    unrelated="размер размера размером уровень глубина время осталось",
    verb="переместить перемести переместите перемещаем перемещаю перемещение перемещён перемещен "
    "перенести перенеси перенесите переносим перенос переложить переложи переложите "
    "перекладываем передвинуть двигаем взять возьми снять сними положить положи",
    conjunction="или",
    filler="стержень стержня стержню стержне башня башни башню башне столб столба столбик столбика "
    "столбец столбца штырь штыря колышек колышка шест шеста ось оси номер верхний один его",
    maybe_filler="и",
    plural_disk="диски дисков дисками колец",
    task="ханойская ханойские ханойской решение всего итого ходов шагов перемещений",
    progress="решено решена готово вызов",
    prompt="введите введи сколько выберите количество",
    roles=(
        "источник исходный начальный",
        "вспомогательный промежуточный временный",
        "цель целевой конечный",
    ),
    peg_names_by_place=("левый первый", "средний центральный второй", "правый третий"),
)

# Vietnamese puts a space between syllables, so a longer word is listed by one of its syllables.
VIETNAMESE = LanguageWords(
    source="từ tu khỏi",
    target="sang đến tới toi vào vao",
    maybe_target="den",  # In German it is an article.
    on="qua lên",
    via="dùng bằng nhờ",
    disk="đĩa dia",
    step="bước buoc lần lượt",
    unrelated="cỡ mức",
    verb="chuyển chuyen di dời đưa lấy đặt",
    conjunction="và hay hoặc",
    filler="cột cot cọc coc tháp thap trụ tru số so thứ thu một cái chiếc trên cùng bên trung",
    plural_disk="",
    task="nội giải tổng",
    progress="xong hoàn gọi",
    prompt="nhập nhap nhiêu nhieu mấy chọn",
    roles=("nguồn nguon", "gian phụ tạm", "đích dich"),
    peg_names_by_place=("trái", "giữa", "phải"),
)

LANGUAGES = (ENGLISH, CHINESE, SPANISH, PORTUGUESE, FRENCH, GERMAN, RUSSIAN, VIETNAMESE)
