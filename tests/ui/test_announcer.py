"""Only Orca, the screen reader of Linux, needs the focus to be moved to the news."""

from types import SimpleNamespace

import pytest

pytest.importorskip("accesskit")

from hanoi.ui.shell.screen_reader import announcer


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_news_takes_the_focus_from_a_list_only_on_linux(open_game, monkeypatch, platform):
    monkeypatch.setattr(announcer, "sys", SimpleNamespace(platform=platform))
    ui = open_game(3, panel="moves")
    ui.play("AC")
    ui.tab_to("log")
    news = announcer.Announcer(ui.navigator)
    news.update()
    ui.play("AB")
    news.update()
    assert news.takes_focus_from(ui.controls.focused) == (platform == "linux")
