"""What the set-up says to the host, on standard error: standard output belongs to `--json`."""

import sys
from contextlib import suppress
from itertools import pairwise

SPANISH = {
    "first_start": "Preparando SALOMÉ en la carpeta .venv. Solo esta vez necesita internet, "
    "y tarda alrededor de un minuto.",
    "updating": "Algo ha cambiado desde la última vez. Actualizando SALOMÉ…",
    "waiting": "Otra ventana está preparando SALOMÉ. Esperando a que termine…",
    "ready": "Listo. Ya no hace falta internet.",
    "interrupted": "Preparación interrumpida. Se retomará en el próximo arranque.",
    "failed": "No se pudo preparar SALOMÉ.",
    "not_updated": "Aviso: no se pudo actualizar SALOMÉ, así que arranca con lo que ya había.",
    "will_retry": "Se intentará de nuevo en el próximo arranque.",
    "details": "Detalles: {details}",
    "no_venv": "A este Python le falta el módulo venv; en Debian o Ubuntu se instala con "
    "«sudo apt install python3-venv».",
    "disk_full": "El disco está lleno: hay que liberar unos 500 MB.",
    "read_only": "No se puede escribir en esta carpeta: hay que copiarla a otra, como Documentos.",
    "old_macos": "Hace falta macOS 12 o posterior, y este Mac tiene uno anterior: hay que "
    "actualizarlo o usar otro equipo.",
    "32_bits": "Este Python es de 32 bits, y hace falta uno de 64: está en python.org. "
    "Si Windows también es de 32 bits, hay que usar otro equipo.",
    "no_builder": "El programa que prepara las páginas (esbuild) no funciona en este equipo.",
    "bad_pages": "Hay un error en el código de las páginas (static/src).",
    "certificate": "La conexión segura falló: hay que revisar la fecha del equipo y si el wifi "
    "pide iniciar sesión.",
    "offline": "No hay conexión a internet, y hace falta para este paso.",
    "no_package": "No se pudo obtener un paquete: o no hay internet, o no existe para este "
    "equipo o esta versión de Python.",
    "unknown": "La instalación dio un error inesperado.",
}

ENGLISH = {
    "first_start": "Setting up SALOMÉ in the .venv folder. It needs the internet just this once, "
    "and takes about a minute.",
    "updating": "Something has changed since last time. Updating SALOMÉ…",
    "waiting": "Another window is setting up SALOMÉ. Waiting for it to finish…",
    "ready": "Ready. The internet is no longer needed.",
    "interrupted": "Set-up interrupted. The next start will take it up again.",
    "failed": "SALOMÉ could not be set up.",
    "not_updated": "Warning: SALOMÉ could not be updated, so it starts with what was there.",
    "will_retry": "The next start will try again.",
    "details": "Details: {details}",
    "no_venv": "This Python lacks the venv module; on Debian or Ubuntu, install it with "
    '"sudo apt install python3-venv".',
    "disk_full": "The disk is full: free about 500 MB.",
    "read_only": "This folder cannot be written to: copy it to one of yours, such as Documents.",
    "old_macos": "It needs macOS 12 or later, and this Mac has an earlier one: update it, or use "
    "another computer.",
    "32_bits": "This Python is 32-bit, and a 64-bit one is needed: install it from python.org or, "
    "if Windows is 32-bit too, use another computer.",
    "no_builder": "The program that builds the pages (esbuild) does not run on this computer.",
    "bad_pages": "There is an error in the pages' code (static/src).",
    "certificate": "The secure connection failed: check the computer's date, and whether the "
    "Wi-Fi wants you to sign in.",
    "offline": "There is no internet connection, and this step needs one.",
    "no_package": "A package could not be fetched: either there is no internet, or there is none "
    "for this computer or this version of Python.",
    "unknown": "The installation hit an unexpected error.",
}

CATALOGUES = {"es": SPANISH, "en": ENGLISH}


class Voice:
    """Speaks the language that `--lang` names, or else both."""

    def __init__(self, arguments: list[str]) -> None:
        words = [word for argument in arguments for word in argument.split("=", 1)]
        asked = dict(pairwise(words)).get("--lang", "").partition("-")[0]
        self._catalogues = [CATALOGUES[asked]] if asked in CATALOGUES else [SPANISH, ENGLISH]

    def say(self, *keys: str, **values: object) -> None:
        """Write these sentences as one line a language."""
        for catalogue in self._catalogues:
            _write(" ".join(catalogue[key].format(**values) for key in keys))


def _write(line: str) -> None:
    """Print a line to standard error, ignoring a console that is missing or closed."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(line, file=sys.stderr, flush=True)
