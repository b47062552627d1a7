"""What is assumed about people. None of it was measured on real guests."""

from party.room.pretending.habits import Habits, Seconds

ASSUMED = Habits(
    thinking_of_a_phrase=Seconds(35, 1.6),
    a_tap=Seconds(2.5, 1.5),
    voting_for_an_author=Seconds(7, 1.5),
    voting_for_an_award=Seconds(10, 1.5),
    telling=Seconds(50, 1.5),
    typing=(0.7, 2.2),
    knowing=(0.62, 0.12),
    share_kept=0.7,
    share_with_lines=0.7,
    writing_lines=Seconds(60, 1.5),
    proposing_a_theme=Seconds(20, 1.5),
    a_move_in_a_duel=Seconds(6, 1.5),
    duels_for_two=3,
)
SECONDS_BETWEEN_REVIEWS = 15
# This share of the phones lock so many seconds after their last touch. Once its owner is needed or
# called, such a phone is awake again after between these seconds.
SHARE_LOCKING = 0.5
LOCKS_AFTER = 30
WAKING = (5, 20)

CAPTION = "En la playa, 1974"
PHRASES = (
    "Mi primera bicicleta",
    "El verano sin luz",
    "La sopa de mi abuela",
    "Nos perdimos en Lisboa",
    "Un gato dentro del piano",
    "El tren que nunca llegaba",
    "Bailamos bajo la tormenta",
    "Las llaves en la nevera",
    "Aprendimos a nadar en el lago",
    "La tarta que se comió el perro",
    "Tres días en una tienda mojada",
    "Cantamos hasta que salió el sol de agosto",
)
