import pytest

from assistant.dialogue.languages import foreign_reply
from assistant.law import BASE_LAW, Law


@pytest.mark.parametrize(
    "message",
    ["¿Necesito un permiso para excavar?", "hola", "Habla español?", "necesito un permit para mi driveway"],
)
def test_spanish_gets_spanish_with_where_to_get_help(message):
    answer = foreign_reply(message, Law(details={"phone": "608-555-0100"}))
    assert answer.kind == "out_of_scope"
    assert answer.text.startswith("Lo siento")
    assert all(each in answer.text for each in ("608-555-0100", "335 Galena Street", "811"))


@pytest.mark.parametrize(
    "message", ["Brauche ich eine Genehmigung?", "需要许可证吗", "Preciso de uma licença?"]
)
def test_another_language_gets_the_english_reply(message):
    assert foreign_reply(message, BASE_LAW).text.startswith("I can read only English")


@pytest.mark.parametrize(
    "message",
    ["We are from La Crosse and it is de minimis", "El Paso de la Cruz LLC wants a permit", "40 x 60", ""],
)
def test_english_with_foreign_names_is_english(message):
    assert foreign_reply(message, BASE_LAW) is None
