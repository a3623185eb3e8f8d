from akcept_service.compat.shown_text import ShownText


def test_a_second_try_catches_up_or_voids_what_was_shown():
    shown = ShownText()
    assert shown.advance("Остаток 5", final=False) == (False, "Остаток 5")
    assert shown.advance("Ост", final=False) == (False, "")
    assert shown.advance("Остаток 50", final=False) == (False, "0")
    assert shown.advance("Остаток 70 ₽", final=False) == (True, "Остаток 70 ₽")
    assert shown.advance("Остаток 70 ₽.", final=False) == (False, ".")
    assert shown.advance("Остаток", final=True) == (True, "Остаток")
    assert shown.restarts == 2
