"""How figures and signs are said in Spanish. Where two rules match, the earlier one is used."""

from party.mending.rewriting import END, LETTER, Rule, slash
from party.mending.spanish import dates, measures, ordinals, quantities

_SIGNS = (
    Rule(r"(?<![^ (])[-−](?=\d)", ["menos"]),
    Rule(r"n\.?[º°]|#(?=\d)", ["número"]),
    Rule(r"(?<=\d) ?[x×] ?(?=\d)|(?<=\d )x(?= \d)|×", [" por "]),
    Rule("²", ["al cuadrado"]),
    Rule("³", ["al cubo"]),
    Rule("€", ["euros"]),
    Rule(r"M\.?ª", ["María"]),
    Rule(r"D\.?ª", ["doña"]),
    Rule(r"Sr\.?ª", ["señora"]),
    Rule(rf"y/o{END}", ["y o", "o", "y"]),
    Rule(rf"c/u{END}", ["cada uno", "cada una"]),
    Rule(
        rf"({LETTER}+)o(s?)/a\2{END}",
        lambda found: [f"{found[1]}o{found[2]} o {found[1]}a{found[2]}"],
    ),
    slash("o", " ", "-"),
)

RULES = (*dates.RULES, *ordinals.RULES, *measures.RULES, *quantities.RULES, *_SIGNS)
