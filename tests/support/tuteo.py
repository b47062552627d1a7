"""Finds the forms of tú in Spanish text.

Vos shares the rest: te, tu, the past, the future, the subjunctive, estás, vas, das and ves.
"""

import re

# Each verb as the tú command, which with an s is its present tense too.
_VERBS = """
abre acepta acerca acierta acorta activa actualiza acuerda adivina agrega anima anota añade apaga
aprende aprieta apunta arrastra avisa ayuda baila baja borra busca cambia canta carga cierra come
comparte comprueba conecta confía confirma conoce consigue continúa copia corrige cree cuenta debe
decide defiende deja desbloquea descarga descarta descomprime describe descubre dicta disimula dobla
duerme elige empieza encuentra entiende entra envía equivoca escanea escapa escribe escucha espera
explica fija gana graba guarda habla imagina imprime indica inicia insiste instala intenta
interrumpe invita juega lava lee levanta libera llama llega llena lleva manda marca mira muestra
mueve necesita nombra olvida oye parece pasa pega perdona permite pide piensa pierde pinta practica
prefiere pregunta prepara prueba puede pulsa queda quiere quita reabre recibe recomienda recorta
recuerda recupera regala reparte repite responde revisa rinde rodea sabe saca salta sella siente
sigue sube suele suelta suma tacha termina tira toca toma trae traga usa vive vota vuelve
"""
_COMMANDS = {*_VERBS.split(), "di", "haz", "mantén", "pon", "propón", "ten", "ven"}
# The game never tells anyone to do these.
_COMMANDS -= {"cree", "gana", "oye", "parece", "pierde", "puede", "queda", "quiere", "recibe"}
_IRREGULAR = """
tú ti contigo eres has dices haces mantienes pones propones sales tienes vienes
dilo dile dime hazlo hazla hazle ponlo ponla ponle ponte vete
"""
# These are more often plural nouns or adjectives.
_NOUNS = {"bajas", "copias", "llenas", "marcas", "preguntas", "pruebas", "sumas"}
_FORMS = ({f"{each}s" for each in _VERBS.split()} - _NOUNS) | set(_IRREGULAR.split())

# "Ganas" is a noun in "te dan ganas" and "con más ganas".
_WORD = re.compile(r"\b(?!(?<=dan |más )ganas)\w+")
# Clauses that open like a command, and are about someone or something else.
_THIRD_PERSON = re.compile(
    r"(?m)(?:habla|elige|saca|pregunta) \{\w+\}\.?$|^elige (?:consonante|vocal)$"
    r"|decide: empieza|pasa el turno|o pasa\.|^llama$"
    r"|empieza (?:una|lo|lenta)|sigue (?:en la|acá|aquí|castigado)|escucha sus|cuenta qué"
    r"|sube \S+ puesto|juega la máquina|descarta y saca otra|^busca la frase|lleva la camisa"
)
_OPENS_A_CLAUSE = re.compile(r"(?m)(?:^|[.:;,!?] |[¡«]| [yeo] )(?:[yo] |después )?(\w+)")
_WITH_PRONOUNS = re.compile(r"(\w+?)(?:me|te|se|nos|l[aeo]s?){1,2}")
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")


def forms_of_tu(text):
    """The words that only tú is addressed with, and the commands to tú that open a clause."""
    words = _WORD.findall(text.lower())
    openings = _OPENS_A_CLAUSE.findall(_THIRD_PERSON.sub("_", text.lower()))
    plain = [word for word in words if word in _FORMS or _is_joined(word)]
    return plain + [word for word in openings if word in _COMMANDS]


def _is_joined(word):
    """Whether it is a command with a pronoun, stressed as "guárdala" is, and not as "guardala"."""
    found = _WITH_PRONOUNS.fullmatch(word)
    verb = found[1] if found else ""
    return bool(re.search("[áéíóú].", verb)) and verb.translate(_UNSTRESSED) in _COMMANDS
