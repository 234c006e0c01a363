def test_a_hint_gives_the_move_and_the_reason(open_game):
    ui = open_game(4)
    ui.press("h")
    assert "Disk 4 has to reach C, so disks 1–3 must first gather on B" in ui.words()
    assert ui.session.notice.move == (1, "A", "B")
    ui.click("A")
    assert ui.session.notice.move
    ui.click("B")
    assert ui.session.notice is None
