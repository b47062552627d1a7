"""Whether the word after a number is a noun that it counts, and of which gender.

Endings decide, with their common exceptions. Where they cannot, each possible form is given.
"""

import re

from party.mending.rewriting import LETTER
from party.mending.spanish.numerals import Form


def _words(text: str) -> frozenset[str]:
    """The set of the text's words, each both with and without its accents."""
    return frozenset(f"{text} {text.translate(str.maketrans('áéíóú', 'aeiou'))}".split())


_NOT_NOUNS = _words("""
    a al ante bajo como con contra de del desde durante e en entre hacia hasta mediante ni o para
    pero por porque pues que según si sin sino sobre tras u y cuando donde mientras aunque
    el la lo los las le les me te se nos os mi mis tu tus su sus yo tú él ella ellos ellas vos
    nosotros nosotras vosotros ustedes un una uno unos unas este esta esto estos estas ese esa eso
    esos esas todo todos todas nada nadie cada no ya más mas menos muy aún ahora hoy ayer antes
    después entonces apenas jamás quizás además atrás nunca siempre también casi bien
    es era eras eres fue fui son hay había ha has he está estás iba ibas va vas voy soy tiene
    tienes tenía tenías tuve tuvo hizo hice dijo puede puedes podías querías sabes sabías vivías
    aquí allí allá acá así vive sabe dice hace quiere viene sale gana queda falta estaba quería
""")
_VERB = re.compile(r".*(?:[aeií]mos|[áé]is|steis|[ai]ste|abas?|ó|[ae]rá)|somos")
_FEMININE = _words("""
    foto moto mano radio vez noche tarde mujer madre calle clase llave flor nube gente parte
    frase torre fuente suerte muerte carne leche nave nieve fiebre sal piel luz voz cruz nuez paz
    raíz nariz actriz ley red pared imagen razón tribu bici peli tele serie especie base señal
    cárcel catedral ave sílaba reunión opinión región religión unión tos crisis tesis
""")
_MASCULINE = _words("""
    día mapa planeta sofá papá problema tema sistema programa idioma clima poema drama fantasma
    dilema esquema síntoma diploma trauma enigma aroma lema crucigrama telegrama tranvía pijama
    mes país hombre padre coche nombre hotel árbol gol sol pan tren pez pie café bebé dólar lugar
    animal papel diente parque puente postre chocolate tomate baile billete paquete rey reloj
    autobús examen hogar mar lápiz restaurante detalle chiste cine primo ramo gramo kilogramo
    tramo remo racimo mimo extremo último próximo décimo céntimo millón billón mil dálmata koala
    panda gorila pirata
""")
# Feminine, but a stressed "a" takes "un".
_STRESSED_A = _words("agua águila alma arma aula hacha hada área ala ancla ave acta arpa")
_ENDINGS: tuple[tuple[str, tuple[Form, ...]], ...] = (
    (r"(?:[csx]i[oó]n|[dt]ad|tud)(?:es)?|umbres?", ("feminine",)),
    (r"(?:ista|ante|ente|colega|atleta|policía|guía|modelo|testigo)s?", ("masculine", "feminine")),
    (r"[aá]s?", ("feminine",)),
    (r"os?|ajes?|or|ores|[oó]n|ones", ("masculine",)),
)
_EITHER_GENDER = r"(?:gran|grandes|(?:mejor|peor|sol[oa]|feliz|felic|enorme|triste)(?:es|s)?)"
_NEXT_WORD = re.compile(rf" ?(?:(?:mil|{_EITHER_GENDER}) (?={LETTER}{{4}}))?({LETTER}+)")


def forms_before(text: str, *, plural: bool) -> tuple[Form, ...]:
    """The forms that a number may take before this lower-case text, the likeliest first."""
    found = _NEXT_WORD.match(text)
    if not found:
        return ("alone",)
    forms = _forms_before_word(found[1], plural)
    return ("masculine",) if forms == ("alone",) and text.startswith(" mil ") else forms


def singular_of(noun: str) -> str:
    """The noun's singular, with its capitals as typed. A singular noun is unchanged."""
    word = noun.lower()
    if listed := _singulars_of(word) & (_FEMININE | _MASCULINE):
        singular = max(listed, key=len)
    else:
        singular = re.sub("(?<=[aeiou][lnrs])es$|s$", "", re.sub("ones$", "ón", word))
    return singular.upper() if noun.isupper() else noun[:1] + singular[1:]


def _forms_before_word(word: str, plural: bool) -> tuple[Form, ...]:
    if word in _NOT_NOUNS or len(word) == 1:
        return ("alone",)
    if plural and not word.endswith("s") and word != "mil":
        return ("alone",)
    if word in _STRESSED_A:
        return ("masculine",)
    singulars = _singulars_of(word)
    if singulars & {"papa", "cura", "cometa"}:
        return ("masculine", "feminine")
    if singulars & _FEMININE:
        return ("feminine",)
    if singulars & _MASCULINE:
        return ("masculine",)
    if _VERB.fullmatch(word):
        return ("alone",)
    for ending, forms in _ENDINGS:
        if re.search(f"(?:{ending})$", word):
            return forms
    return ("masculine", "feminine") if plural else ("masculine", "feminine", "alone")


def _singulars_of(word: str) -> set[str]:
    """Every candidate for the word's singular, including some that are not words."""
    stem = word.removesuffix("es")
    return {word, word.removesuffix("s"), stem, re.sub("c$", "z", stem), re.sub("on$", "ón", stem)}
