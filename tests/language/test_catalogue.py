import re

import pytest
from texts import source_texts

from hanoi import resources
from hanoi.language import catalogue
from hanoi.language.system import system_language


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
    assert system_language(preferred) == language
