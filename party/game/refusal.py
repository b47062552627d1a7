"""The one way in which anything says no."""


class Refusal(Exception):
    """A request that changed nothing. `code` is for programs; the pages put it into words."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
