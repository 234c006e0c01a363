"""These tests give the checker lists of moves in each of the game's eight languages."""

from random import Random

import oracle
import pytest
from checking.test_checker import OPTIMAL, THREE, gist, judged_by_oracle, plant_fault, write

from hanoi.checking.text.languages import LANGUAGES
from hanoi.checking.text.vocabulary import KIND_OF_WORD, TokenKind
from hanoi.core import check

# The first wording of each language is its most usual one. The second names the target first.
WORDINGS = {
    "English": [
        "Move disk {d} from {s} to {t}",
        "Move disk {d} to peg {t} from peg {s}",
    ],
    "Chinese": [
        "将圆盘 {d} 从 {s} 移到 {t}",
        "到{t}柱，从{s}柱",
    ],
    "Spanish": [
        "Mueve el disco {d} de {s} a {t}",
        "Mover a {t} el disco {d} desde {s}",
        "de {s} a {t}",
        "a {t} de {s}",
        "Lleva el disco de la torre {s} a la torre {t}",
        "Paso {k}: mover disco {d} del poste {s} al poste {t} usando {v}",
        "Paso {k} de 15: disco {d} de {s} a {t}",
        "Movimiento {k} de 15: {s} -> {t}",
        "Toma el disco {d} de {s} y ponlo en {t}",
        "Mover disco {d} de {s} a {t} con ayuda de {v}",
    ],
    "Portuguese": [
        "Mova o disco {d} de {s} para {t}",
        "Para a haste {t} vai o disco {d} da haste {s}",
        "Mover disco {d} de {s} a {t}",
        "Passo {k}: mova o disco {d} do pino {s} para o pino {t}",
        "O disco {d} vai da torre {s} à torre {t}",
        "Pegue o disco {d} do pino {s} e coloque em {t}",
    ],
    "French": [
        "Déplacer le disque {d} de {s} vers {t}",
        "Déplacer vers {t} le disque {d} depuis {s}",
        "de {s} à {t}",
        "À {t} de {s}",
        "Deplacer le disque {d} de {s} a {t}",
        "Étape {k} : déplacez l'anneau n°{d} du piquet {s} au piquet {t}",
        "Disque {d} de la tour {s} sur la tour {t}",
    ],
    "German": [
        "Bewege Scheibe {d} von {s} nach {t}",
        "nach {t} von {s}",
        "Auf Stab {t} kommt Scheibe {d} von Stab {s}",
        "Zug {k}: Lege die oberste Scheibe vom Turm {s} auf den Turm {t}",
        "Scheibe {d} von {s} über {v} zu {t}",
    ],
    "Russian": [
        "Перенеси диск {d} с {s} на {t}",
        "На {t} с {s}",
        "Шаг {k}: переместить диск {d} со стержня {s} на стержень {t}",
        "Диск {d} из {s} в {t}",
        "диск {d} в {t} из {s}",
        "Переложить кольцо {d} с {s} в {t}",
        "Перемещение диска №{d} c башни {s} на башню {t} с помощью {v}",
        "Диск {d}: {s} -> {t}",
    ],
    "Vietnamese": [
        "Chuyển đĩa {d} từ {s} sang {t}",
        "Chuyển đĩa {d} đến cột {t} từ cột {s}",
        "Bước {k}: Di chuyển đĩa số {d} từ cọc {s} qua cọc {t}",
        "Chuyen dia {d} tu cot {s} den cot {t}",
        "Đĩa {d} từ {s} qua {v} tới {t}",
    ],
}
OWN_NAMES = {
    "English": ["left middle right"],
    "Chinese": ["甲 乙 丙"],
    "Spanish": ["origen auxiliar destino", "izquierda centro derecha"],
    "Portuguese": ["origem auxiliar destino", "esquerda meio direita"],
    "French": ["départ intermédiaire arrivée", "gauche milieu droite"],
    "German": ["Quelle Hilfe Ziel", "links Mitte rechts"],
    "Russian": ["А Б В", "а б в", "А В С", "а в с", "A B С", "левый средний правый"],
    "Vietnamese": ["trái giữa phải"],
}
# Each language has a prompt, a title, a footer and a question.
OTHER_LINES = {
    "English": ("How many disks? ", "Moving {n} disks from A to C", "{m} moves", "End on B or C?"),
    "Chinese": ("请输入盘子数：", "将{n}个盘子从A移到C", "共{m}步", "移到B还是C？"),
    "Spanish": (
        "Número de discos (1-8): ",
        "Torres de Hanói para {n} discos",
        "Total de {m} movimientos",
        "¿Terminar en B o C?",
    ),
    "Portuguese": (
        "Digite o número de discos: ",
        "Movendo {n} discos de A para C",
        "Total de movimentos: {m}",
        "Vai para B ou C?",
    ),
    "French": (
        "Combien de disques ? ",
        "Tours de Hanoï à {n} disques",
        "Terminé en {m} coups",
        "Aller de A à C ?",
    ),
    "German": (
        "Anzahl der Scheiben: ",
        "Türme von Hanoi mit {n} Scheiben",
        "Gelöst in {m} Zügen",
        "Soll der Turm von A nach C wandern?",
    ),
    "Russian": (
        "Введите количество дисков: ",
        "Переносим {n} диска с A на C",
        "Всего ходов: {m}",
        "Закончить на B или C?",
    ),
    "Vietnamese": (
        "Nhập số đĩa: ",
        "Chuyển {n} đĩa từ A sang C",
        "Tổng số bước: {m}",
        "Kết thúc ở B hay C?",
    ),
}


EACH_WORDING = [(language, wording) for language in WORDINGS for wording in WORDINGS[language]]


def right_and_wrong_lists():
    """Yield sizes with their moves, which are either optimal or have a planted fault."""
    random = Random(0)
    yield 1, [(1, "B", "A")]
    yield 1, [(1, "C", "A")]
    for disks in 1, 2, 3, 4:
        yield disks, oracle.textbook(disks)
    for disks in 3, 3, 4:
        yield disks, plant_fault(oracle.textbook(disks), disks, random)


@pytest.mark.slow
@pytest.mark.parametrize(("language", "wording"), EACH_WORDING)
def test_right_and_wrong_lists_get_the_oracles_verdict(language, wording):
    namings = ["ABC", "abc", "123", *map(str.split, OWN_NAMES[language])]
    for disks, moves in right_and_wrong_lists():
        expected_verdict, expected_move = judged_by_oracle(moves, disks)
        for names in namings:
            if len(moves) == 1 and names[1] in ("В", "в"):
                continue  # One move cannot show whether "В" is the second peg or the third.
            lines = write(moves, wording, names)
            verdict = check(lines, disks=disks, goal="C")
            assert verdict.verdict == expected_verdict, lines
            assert verdict.move == expected_move, lines
            assert "order written" not in verdict.message


@pytest.mark.parametrize(("language", "wording"), EACH_WORDING)
def test_the_case_of_the_words_does_not_matter(language, wording):
    text = "\n".join(write(THREE, wording))
    assert gist(text.upper()) == OPTIMAL
    assert gist(text.lower()) == OPTIMAL


@pytest.mark.parametrize("language", WORDINGS)
def test_the_disk_is_read(language):
    moves = [*THREE[:4], (2, "B", "A"), *THREE[5:]]
    verdict = check(write(moves, WORDINGS[language][0]))
    assert verdict.verdict == "illegal"
    assert verdict.move == 5


@pytest.mark.parametrize("language", WORDINGS)
@pytest.mark.parametrize("names", ["ABC", "123"])
@pytest.mark.parametrize("disks", [1, 2, 3])
def test_prompts_titles_and_footers_are_no_moves(language, names, disks):
    prompt, title, footer, _ = OTHER_LINES[language]
    moves = oracle.textbook(disks)
    text = "\n".join([*write(moves, WORDINGS[language][0], names), footer.format(m=len(moves))])
    starts = [prompt]
    if disks > 1:
        starts.append(title.format(n=disks) + "\n")
    for start in starts:
        verdict = check(start + text, goal="C")
        assert verdict.verdict == "optimal", start + text
        assert verdict.moves == len(moves), start + text
        assert "as the goal" not in verdict.message


@pytest.mark.parametrize("language", WORDINGS)
def test_a_question_is_no_move(language):
    question = OTHER_LINES[language][-1]
    for text in question, f"Size? {question} No such peg.", f"{question}\n" * 3, f"{question} B":
        assert "No moves were found" in check(text).message, text
    for disks in 1, 3:
        moves = "\n".join(write(oracle.textbook(disks), WORDINGS[language][0]))
        for text in f"{question}\n{moves}", f"{question} {moves}", f"{moves}\n{question}":
            verdict = check(text, goal="C")
            assert verdict.verdict == "optimal", text
            assert verdict.disks == disks, text


@pytest.mark.parametrize("text", ["End on B or C: No such peg.", "Last peg (B/C): No such peg."])
def test_a_prompt_without_a_question_mark_is_not_called_illegal(text):
    assert check(text).verdict == "unreadable"


@pytest.mark.parametrize(
    "wording",
    [
        "{s} -> {t}. Continue?",
        "{s} ? {t}",
        "???{d}?{s}???{t}",
        "D?placer le disque {d} de {s} ? {t}",
    ],
)
def test_other_question_marks_leave_a_move_alone(wording):
    assert gist(write(THREE, wording)) == OPTIMAL


def test_a_clock_with_twelve_hours_may_pass_ten():
    times = ["9:59:57 AM", "9:59:58 AM", "9:59:59 AM", *["10:00:00 AM"] * 4]
    lines = [f"{time} {move}" for time, move in zip(times, write(THREE, "{s} {t}"), strict=True)]
    assert gist(lines) == OPTIMAL


def test_a_last_move_that_runs_into_a_question_is_not_lost():
    assert check("\n".join(write(THREE)) + " again?").verdict == "unreadable"


@pytest.mark.parametrize(
    "wording",
    [
        "{s} a {t}",
        "Mover de la torre de origen {s} a la torre de destino {t}",
        "Mova o disco {d} da {s} para a {t}",
        "Przenieś dysk {d} z {s} do {t}",
        "Van {s} gaat de schijf naar {t}",
        "Pegue o disco do pino {s} e coloque no pino {t}",
        "Mova do pino de origem {s} para o pino de destino {t}",
        "Mover disco {d} de {s} a {t} a través de {v}",
        "Paso {k} de 7: {s} a {t}",
        "Диск с номером {d} с {s} на {t}",
        "Диск {d} с {s} через {v} в {t}",
    ],
)
def test_a_word_with_two_meanings_is_settled_by_its_context(wording):
    assert gist(write(THREE, wording)) == OPTIMAL


@pytest.mark.parametrize("header", ["Disco,A,De", "Scheibe,Nach,Von", "Диск,Куда,Откуда"])
def test_a_header_may_name_the_target_first(header):
    assert gist([header, *write(THREE, "{d},{t},{s}")]) == OPTIMAL


@pytest.mark.parametrize("names", ["ABC", "abc", "123"])
@pytest.mark.parametrize("wording", ["Mover disco {d} a {t}", "Диск {d} в {t}"])
def test_a_target_alone_is_not_taken_for_two_pegs(names, wording):
    assert check(write(THREE, wording, names)).verdict == "unreadable"


@pytest.mark.parametrize(
    "start",
    [
        "Digite a quantidade de discos: ",
        "Número de discos (de 1 a 8): ",
        "End on B or C? ",
    ],
)
@pytest.mark.parametrize("wording", ["{s} {t}", "{s} в {t}", "van de toren {s} naar de toren {t}"])
def test_the_words_before_the_first_move_do_not_change_its_reading(start, wording):
    assert gist(start + "\n".join(write(THREE, wording))) == OPTIMAL


def test_a_legend_of_the_pegs_is_neither_a_move_nor_a_header():
    legend = "A: origen, B: auxiliar, C: destino"
    assert check(legend).verdict == "unreadable"
    assert gist([legend, *write(THREE, "schijf {d} van {s} naar {t}", "123")]) == OPTIMAL


def test_russian_names_of_pegs_may_change_their_endings():
    lines = ["С левого на средний", "С левого на правый", "С среднего на правый"]
    verdict = check(lines)
    assert verdict.verdict == "optimal"
    assert verdict.disks == 2
    assert verdict.goal == "CC"
    assert verdict.moves == 3
    assert verdict.move is None


def test_cyrillic_pegs_can_be_given_and_are_named_in_messages():
    wording = WORDINGS["Russian"][0]
    assert gist(write(THREE, wording, "ВСА"), pegs="В,С,А", goal="C") == OPTIMAL
    assert gist(write(THREE, wording, ["ре", "ми", "си"]), pegs="ре,ми,си", goal="C") == OPTIMAL
    assert "Peg Б is empty" in check(write([(1, "B", "C")], wording, "АБВ")).message


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.target.split()[0])
def test_no_language_takes_away_the_from_or_the_to_of_another(language):
    sources = f"{language.source} {language.source_or_of}"
    assert {KIND_OF_WORD[word] for word in sources.split()} == {TokenKind.FROM}
    assert {KIND_OF_WORD[word] for word in language.target.split()} == {TokenKind.TO}


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("A -> A", "A"),
        ("a -> a", "a"),
        ("А -> А", "А"),
        ("AC", "A"),
        ("从A柱移到C柱", "A"),
        ("С a на b", "a"),
    ],
)
def test_messages_keep_the_case_in_which_the_moves_name_their_pegs(text, start):
    assert f"from {start} to" in check(text).message


def test_a_pattern_keeps_the_case_of_the_pegs_too():
    assert "already on A" in check("A gives A", pattern="{from} gives {to}").message
