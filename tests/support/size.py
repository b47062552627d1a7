import os


def sized(quick, full):
    """CI runs the quick size; `SALOME_FULL=1` asks for the full one."""
    return full if os.environ.get("SALOME_FULL") else quick
