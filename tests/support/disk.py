"""What a data folder holds, and a disk that is full."""

from contextlib import contextmanager


def files_in(folder):
    """All but the spare room, which holds only zeros, and which a server may be making now."""
    return [path for path in folder.rglob("*") if "spare-room" not in path.name and path.is_file()]


def everything_in(folder):
    return b"".join(path.read_bytes() for path in files_in(folder))


@contextmanager
def full_disk(server, room=0):
    """Meanwhile the server can write no file past that many bytes. It needs Linux."""
    import resource

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
