import re

import pytest
from texts import source_texts

from hanoi import resources
from hanoi.language import catalogue
from hanoi.ui import text


@pytest.mark.parametrize("language", [code for code in catalogue.languages() if code != "en"])
def test_a_catalogue_has_every_text_and_no_other(language):
    texts = resources.load(f"lang/{language}")["texts"]
    assert set(texts) == set(source_texts())
    fields = re.compile(r"\{(\w+)(?::[^|}]*)?\}|%\((\w+)\)")
    for english, translated in texts.items():
        assert set(fields.findall(english)) == set(fields.findall(translated)), english


@pytest.mark.parametrize(
    ("environment", "preferred", "language"),
    [
        ({"LANG": "zh_CN.UTF-8"}, [], "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "en_GB"}, [], "en"),
        ({"LANGUAGE": "fr:zh_CN", "LANG": "en_US"}, [], "zh"),
        ({"LANG": "de_DE"}, [], "en"),
        ({}, ["zh"], "zh"),
    ],
)
def test_it_follows_the_system(monkeypatch, environment, preferred, language):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(name, environment.get(name, ""))
    assert catalogue.system_language(preferred) == language


def test_it_switches_in_the_game(ui):
    ui.click("menu", "menu:language")
    assert "自动演示" in ui.words()
    assert ui.app.title == "汉诺塔 – 3 个圆盘 – 第 0 步"
    ui.press("l")
    assert "Auto-solve" in ui.words()


def test_wrapping_keeps_words_whole_and_marks_off_the_line_start(ui):
    sentence = "先按 Escape 键，再点击柱子。好吗？好的，好的。"
    for room in range(70, 260, 7):
        lines = text.wrap(sentence, 18, text.REGULAR, room)
        assert "".join(lines).replace(" ", "") == sentence.replace(" ", "")
        assert any("Escape" in line for line in lines)
        assert not any(line[0] in "，。？" for line in lines)
