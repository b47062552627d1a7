"""Every number that was tuned on sentences. docs/rival.md says how."""

# From written frequencies to spoken ones.
EVERYDAY = 3.0  # For a word of daily life that is written once in 10,000 words...
EVERYDAY_SLOPE = 0.25  # ...and how much more for one that is rarer.
PERSONAL = 3.0  # For a Spanish verb in the first or second person.
SHORT = 0.4  # For an unlisted word of three letters.
JUNK = 0.03  # For a shorter one, an abbreviation, or a word that lost its accent on the web.

# How far grammar and pairs are trusted.
UNGRAMMATICAL = 0.12  # The share of words that follow no rule.
DISAGREEMENT = 0.03
WRITTEN_PAIRS = 0.65
COUNTED_PAIRS = 0.5

# Words that are in no list, or are not spelled as in the list.
UNKNOWN = 0.003
WORDLIKE = 1.15  # How much likelier than loose letters a word is, for each letter.
ACCENT_LEFT_OUT = 0.05
ACCENT_ADDED = 0.001

# From the model's log-odds that a reading is right to the true ones.
CALIBRATION_SLOPE = 0.95
CALIBRATION_SHIFT = -0.2
