"""These tests check that the translations are current and valid, and that the fonts cover them."""

import re

import catalogues
import pytest
from cases import slow_except
from fontTools.ttLib import TTFont
from processes import hanoi

from hanoi.core import check
from hanoi.core.message import Plural
from hanoi.language import catalogue
from hanoi.language.system import system_language
from hanoi.ui.toolkit.drawing import fonts

TRANSLATED = list(catalogue.LANGUAGES)[1:]
FIELD = re.compile(r"\{(\w+)(?::\w)?\}|%\((\w+)\)")


@pytest.fixture(scope="module")
def source():
    return {(text.context, text.id) for text in catalogues.source_texts() if text.id}


@pytest.fixture(scope="module")
def letters():
    """Those of each font."""
    return {file: set(map(chr, TTFont(file.path).getBestCmap())) for file in fonts.FONT_FILES}


@pytest.mark.parametrize("code", slow_except(["zh"], TRANSLATED))
def test_a_catalogue_is_up_to_date_and_keeps_each_field(source, code):
    texts = catalogues.read(code)
    assert {(text.context, text.id) for text in texts if text.id} == source
    assert list(texts.check()) == []
    for text in filter(lambda text: text.id, texts):
        english = text.id[1] if text.pluralizable else text.id
        assert all(catalogues.forms_of(text)) or code != "zh", english
        for form in filter(None, catalogues.forms_of(text)):
            assert set(FIELD.findall(form)) == set(FIELD.findall(english)), form


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_glyph_is_missing(letters, code):
    forms = (
        form for text in catalogues.read(code) if text.id for form in catalogues.forms_of(text)
    )
    used = set(filter(str.isprintable, "".join(forms) + catalogue.LANGUAGES[code]))
    *latin, _, chinese = letters.values()
    assert {letter for letter in used if fonts.is_chinese(letter)} <= chinese
    assert {letter for letter in used if not fonts.is_chinese(letter)} <= set.intersection(*latin)


@pytest.mark.parametrize("code", catalogue.LANGUAGES)
def test_check_reads_back_what_solve_prints(code):
    printed = hanoi("solve", "4", "--goal", "B", "--format", "text", "--lang", code).stdout
    assert check(printed, goal="B").verdict == "optimal"
    assert len(printed.splitlines()) == 15
    assert ("Move disk" in printed) == (code == "en")


def test_a_language_has_its_own_plurals_and_a_text_that_it_lacks_is_english():
    catalogue.set_language("ru")
    said = [catalogue.translate(Plural("{n} disk", "{n} disks", n=n)) for n in (1, 2, 5, 21, 1000)]
    assert said == ["1 диск", "2 диска", "5 дисков", "21 диск", "1\xa0000 дисков"]
    assert catalogue.tr("No such text") == "No such text"


def test_the_key_goes_between_english_and_the_chosen_language(open_game, path):
    ui = open_game(3, data=path)
    ui.press("l")
    assert catalogue.language() == "zh"
    ui.click("menu", "menu:settings", "language:vi", "close")
    ui.press("l")
    ui.close()
    ui = open_game(3, data=path)
    assert catalogue.language() == "en"
    ui.press("l")
    assert catalogue.language() == "vi"


@pytest.mark.parametrize(
    ("environment", "preferred", "language"),
    [
        ({"LANG": "zh_CN.UTF-8"}, [], "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "en_GB"}, [], "en"),
        ({"LANGUAGE": "fr:zh_CN", "LANG": "en_US"}, [], "fr"),
        ({"LANG": "pt_BR"}, [], "pt"),
        ({"LANG": "it_IT"}, [], "en"),
        ({}, ["zh"], "zh"),
    ],
)
def test_it_follows_the_system(monkeypatch, environment, preferred, language):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, environment.get(name, ""))
    assert system_language(preferred) == language
