"""What a measure reports."""

import statistics
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    measure: str
    value: float
    unit: str
    # The most that it should be.
    target: float | None = None

    def row(self) -> str:
        value = f"{self.value:.{2 if self.value < 100 else 0}f}".removesuffix(".00")
        target = "" if self.target is None else f"{self.target:g}{self.unit}"
        missed = " (missed)" if self.target is not None and self.value > self.target else ""
        return f"| {self.measure} | {value}{self.unit} | {target}{missed} |"


def median_ms(seconds: list[float]) -> float:
    return 1000 * statistics.median(seconds)


def p99_ms(seconds: list[float]) -> float:
    return 1000 * statistics.quantiles(seconds, n=100, method="inclusive")[98]


def spread(measure: str, seconds: list[float]) -> list[Figure]:
    return [
        Figure(f"{measure}: median", median_ms(seconds), " ms"),
        Figure(f"{measure}: 99th percentile", p99_ms(seconds), " ms"),
    ]
