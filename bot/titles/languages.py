"""Wordle in other languages."""

from datetime import date

from bot.titles.families import guessing, rows_of

TITLES = (
    guessing(
        "wordle-es", "La palabra del día", r"(?:la palabra del d[ií]a|wordle \(es\)) NUMBER", date(2022, 1, 6)
    ),
    guessing(
        "termo",
        "Termo",
        r"(?:joguei (?:https?://)?)?term\.ooo/? (?=\#)NUMBER",
        day_zero=date(2022, 1, 2),
    ),
    guessing("woerdl", "Wördl", "w(?:ö|oe)rdl NUMBER", day_zero=date(2021, 6, 19)),
    guessing("le-mot", "Le Mot", r"le mot \(@wordlefr\) NUMBER", date(2022, 1, 9)),
    guessing(
        "sutom", "Sutom", "sutom NUMBER", date(2022, 1, 7), rows_of({"🟥": "g", "🟡": "y", "🟦": "b"}, None)
    ),
    guessing("woordle", "Woordle", r"woordle\s NUMBER", date(2021, 6, 19)),
    guessing("parole", "Parole", "par(?:🇮🇹|:flag.it:)le NUMBER", day_zero=date(2022, 1, 3)),
)
