"""How likely one tag is after another, from `grammar.txt`."""

from collections.abc import Mapping

from party.rival.reader import weights
from party.rival.reader.notes import entries, weighted

# Two tags agree unless they differ in gender, number, person or first sound.
_FEATURES = (set("mf"), set("sp"), set("0123"), set("vc"))

# lifts[a][b]: how many times likelier a word with tag b is after tag a than anywhere.
Lifts = dict[str, dict[str, float]]


def lifts_of(language: str, mass: Mapping[str, float]) -> Lifts:
    """The lifts between all tags, given each tag's share of running text."""
    rules = {kind: weighted(items) for (kind,), items in entries(language, "grammar")}
    kinds: dict[str, list[str]] = {}
    for tag in mass:
        kinds.setdefault(_kind(tag), []).append(tag)

    def after(tag: str) -> dict[str, float]:
        rule = rules[_kind(tag)]
        scale = (1 - weights.UNGRAMMATICAL) / sum(rule.values())
        lifts = dict.fromkeys(mass, weights.UNGRAMMATICAL)
        for target, percent in rule.items():
            pattern = tag if target.startswith("=") else target
            fits = {other: _agreement(pattern, other) for other in kinds[_kind(target.lstrip("="))]}
            total = sum(mass[other] * fit for other, fit in fits.items())
            for other, fit in fits.items():
                lifts[other] += scale * percent * fit / total
        return lifts

    return {tag: after(tag) for tag in mass}


def _kind(tag: str) -> str:
    return tag.partition(".")[0]


def _agreement(one: str, other: str) -> float:
    features = {*one.split(".")[1:], *other.split(".")[1:]}
    return weights.DISAGREEMENT if any(len(features & group) > 1 for group in _FEATURES) else 1.0
