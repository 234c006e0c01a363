from hanoi.language import catalogue, formats


def test_the_monks_figure():
    assert formats.duration(2**64 - 1) == "585 billion years"
    catalogue.set_language("zh")
    assert formats.duration(2**64 - 1) == "5,850 亿年"
