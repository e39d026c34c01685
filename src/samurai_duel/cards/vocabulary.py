"""Every word of the card language: its Persian, its limits, and what a card says for it.

In a sentence, {n} is the number, {plus} and {minus} are that with a sign, and {s} ends a plural.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from samurai_duel.common import spelling

Stat = Literal["attack", "defence"]
Text = tuple[str, str]  # English and Persian

PERSIAN_TYPES = {"samurai": "سامورایی", "tactic": "تاکتیک", "special": "کارت ویژه"}
TYPE_SPELLINGS = {
    **{word: word for word in PERSIAN_TYPES},
    **{persian: word for word, persian in PERSIAN_TYPES.items()},
}
LOOSE_TYPE_SPELLINGS = {
    **{word + ending: word for word in PERSIAN_TYPES for ending in ("s", " card", " cards")},
    **{f"کارت {persian}": word for word, persian in PERSIAN_TYPES.items()},
    "ویژه": "special",
    "سامورائی": "samurai",
}
TYPE_LETTERS = set(map(spelling.letters, (*TYPE_SPELLINGS, *LOOSE_TYPE_SPELLINGS)))

_ANY, _SAMURAI, _IN_PLAY = tuple(PERSIAN_TYPES), ("samurai",), ("samurai", "special")


class Choice(NamedTuple):
    """Where a step's target lies, what the player is asked, and what taking {card} is called."""

    is_enemy: bool
    zone: Literal["field", "specials", "discards"]
    question: Text
    label: Text


class Word(NamedTuple):
    """`variants` replace the sentence: "numbered", "ambush" or both, "per samurai", "not",
    "conditional", "special" on that type of card, and "backfires" under assassination=opponent.
    """

    persian: str
    sentence: Text
    # To `greedy`, in half-points of a samurai's power, times any number but a choice's.
    worth: int = 0
    number: Literal["none", "optional", "required"] = "none"
    on: tuple[str, ...] = _ANY
    choice: Choice | None = None
    raises: Stat | None = None
    gist: Text | None = None  # a step on a small card, or a trigger in the log
    variants: Mapping[str, Text] = {}


_ATTACK, _DEFENCE = ("{plus} attack", "حمله {plus}"), ("{plus} defence", "دفاع {plus}")
_A_TARGET = "Choose a target for {card}.", "برای {card} هدفی انتخاب کنید."
_DESTROY = "Destroy {card}", "نابود کردن {card}"

STEPS = {
    "draw": Word(
        "کشیدن",
        ("Draw {n} card{s}.", "{n} کارت بکشید."),
        1,
        "required",
        variants={
            "per samurai": (
                "Draw {n} card{s} for each of your samurai.",
                "برای هر سامورایی‌تان {n} کارت بکشید.",
            )
        },
    ),
    "destroy": Word(
        "نابودی",
        ("You may destroy one enemy samurai.", "می‌توانید یک سامورایی حریف را نابود کنید."),
        6,
        "optional",
        choice=Choice(True, "field", _A_TARGET, _DESTROY),
        variants={
            "numbered": (
                "You may destroy one enemy samurai of power {n} or less.",
                "می‌توانید یک سامورایی حریف با قدرت {n} یا کمتر را نابود کنید.",
            ),
            "ambush": ("Destroy the attacker.", "مهاجم را نابود کنید."),
            "ambush, numbered": (
                "Destroy the attacker if its power is {n} or less.",
                "اگر قدرت مهاجم {n} یا کمتر است، نابودش کنید.",
            ),
        },
    ),
    "topple": Word(
        "ترور",
        ("The Shogun falls: you score 2.", "شوگون سرنگون می‌شود: شما ۲ امتیاز می‌گیرید."),
        4,
        gist=("2 points", "۲ امتیاز"),
        variants={
            "backfires": (
                "The Shogun falls: your opponent scores 2.",
                "شوگون سرنگون می‌شود: حریف ۲ امتیاز می‌گیرد.",
            )
        },
    ),
    "guard": Word(
        "سپر",
        (
            "Your samurai have {plus} defence until your next turn.",
            "سامورایی‌های شما تا نوبت بعدتان {plus} دفاع دارند.",
        ),
        1,
        "required",
        raises="defence",
        gist=_DEFENCE,
    ),
    "rally": Word(
        "یورش",
        (
            "Your samurai have {plus} attack this turn.",
            "سامورایی‌های شما در این نوبت {plus} قدرت حمله دارند.",
        ),
        1,
        "required",
        raises="attack",
        gist=_ATTACK,
    ),
    "score": Word(
        "امتیاز",
        ("Score {n} point{s}.", "{n} امتیاز می‌گیرید."),
        2,
        "required",
        gist=("{n} point{s}", "{n} امتیاز"),
        variants={
            "per samurai": (
                "Score {n} point{s} for each of your samurai.",
                "برای هر سامورایی‌تان {n} امتیاز می‌گیرید.",
            )
        },
    ),
    "dispel": Word(
        "ابطال",
        ("You may destroy one enemy special.", "می‌توانید یک کارت ویژه‌ی حریف را نابود کنید."),
        2,
        choice=Choice(True, "specials", _A_TARGET, _DESTROY),
    ),
    "sweep": Word(
        "تارومار",
        (
            "Every enemy samurai of power {n} or less falls.",
            "همه‌ی سامورایی‌های حریف با قدرت {n} یا کمتر از پا درمی‌آیند.",
        ),
        3,
        "required",
    ),
    "weaken": Word(
        "تضعیف",
        (
            "Enemy samurai have {minus} attack until your next turn.",
            "سامورایی‌های حریف تا نوبت بعد شما {minus} قدرت حمله دارند.",
        ),
        2,
        "required",
    ),
    "shame": Word(
        "رسوایی",
        ("Your opponent loses {n} point{s}.", "حریف {n} امتیاز از دست می‌دهد."),
        2,
        "required",
        variants={
            "per samurai": (
                "Your opponent loses {n} point{s} for each of your samurai.",
                "برای هر سامورایی شما، حریف {n} امتیاز از دست می‌دهد.",
            )
        },
    ),
    "hasten": Word(
        "شتاب",
        (
            "The card that you last placed joins your reserve now.",
            "آخرین کارتی که گذاشته‌اید همین حالا به نیروی ذخیره می‌پیوندد.",
        ),
        3,
    ),
    "spy": Word(
        "جاسوسی",
        ("Your opponent shows their face-down cards.", "حریف کارت‌های پنهانش را نشان می‌دهد."),
        1,
    ),
    "plunder": Word(
        "تاراج",
        (
            "Your opponent discards {n} card{s} from hand at random.",
            "{n} کارت از دست حریف، تصادفی دور ریخته می‌شود.",
        ),
        2,
        "required",
    ),
    "raid": Word(
        "شبیخون",
        (
            "Your opponent discards {n} face-down card{s} at random.",
            "{n} کارت به‌پشت حریف، تصادفی دور ریخته می‌شود.",
        ),
        5,
        "required",
    ),
    "repel": Word(
        "عقب‌راندن",
        (
            "You may return one enemy samurai to its owner's hand.",
            "می‌توانید یک سامورایی حریف را به دستش برگردانید.",
        ),
        5,
        choice=Choice(
            True,
            "field",
            (
                "{card}: choose an enemy samurai to send back.",
                "{card}: کدام سامورایی حریف به دستش برگردد؟",
            ),
            ("Send {card} back to their hand", "برگرداندن {card} به دست حریف"),
        ),
        variants={
            "ambush": (
                "Return the attacker to its owner's hand.",
                "مهاجم را به دست حریف برگردانید.",
            )
        },
    ),
    "recall": Word(
        "بازگرداندن",
        (
            "You may take a card from your discards into your hand.",
            "می‌توانید یک کارت از دورریخته‌هایتان را به دست بگیرید.",
        ),
        2,
        choice=Choice(
            False,
            "discards",
            (
                "{card}: choose a card to take from your discards.",
                "{card}: کدام کارت را از دورریخته‌هایتان برمی‌دارید؟",
            ),
            ("Take {card} into your hand", "برداشتن {card} از دورریخته‌ها"),
        ),
    ),
    "summon": Word(
        "احضار",
        (
            "You may bring a samurai of cost {n} or less from your discards to the field.",
            "می‌توانید یک سامورایی با هزینه‌ی {n} یا کمتر را از دورریخته‌هایتان به میدان بیاورید.",
        ),
        7,
        "required",
        choice=Choice(
            False,
            "discards",
            (
                "{card}: choose a samurai to bring from your discards.",
                "{card}: کدام سامورایی از دورریخته‌هایتان به میدان بیاید؟",
            ),
            ("Bring {card} to the field", "آوردن {card} به میدان"),
        ),
    ),
    "refresh": Word(
        "تجدید قوا",
        (
            "You may make one of your samurai ready to attack again.",
            "می‌توانید یکی از سامورایی‌هایتان را دوباره آماده‌ی حمله کنید.",
        ),
        4,
        on=("tactic", "special"),
        choice=Choice(
            False,
            "field",
            (
                "{card}: choose one of your samurai to attack again.",
                "{card}: کدام سامورایی شما دوباره آماده‌ی حمله شود؟",
            ),
            ("Make {card} ready again", "دوباره آماده کردن {card}"),
        ),
    ),
    "sacrifice": Word(
        "فدا",
        ("You may sacrifice one of your samurai.", "می‌توانید یکی از سامورایی‌هایتان را فدا کنید."),
        -3,
        choice=Choice(
            False,
            "field",
            (
                "{card}: choose one of your samurai to sacrifice.",
                "{card}: کدام سامورایی‌تان را فدا می‌کنید؟",
            ),
            ("Sacrifice {card}", "فدا کردن {card}"),
        ),
    ),
}

BONUSES = {
    "fortify": Word(
        "استحکام",
        (
            "Your samurai have {plus} defence while this is in play.",
            "تا این کارت در بازی است، سامورایی‌های شما {plus} دفاع دارند.",
        ),
        2,
        "required",
        _IN_PLAY,
        raises="defence",
        gist=_DEFENCE,
        variants={
            "conditional": (
                "Your samurai have {plus} defence.",
                "سامورایی‌های شما {plus} دفاع دارند.",
            )
        },
    ),
    "inspire": Word(
        "دلگرمی",
        (
            "Your samurai have {plus} attack while this is in play.",
            "تا این کارت در بازی است، سامورایی‌های شما {plus} قدرت حمله دارند.",
        ),
        4,
        "required",
        _IN_PLAY,
        raises="attack",
        gist=_ATTACK,
        variants={
            "conditional": (
                "Your samurai have {plus} attack.",
                "سامورایی‌های شما {plus} قدرت حمله دارند.",
            )
        },
    ),
    "fury": Word(
        "خشم",
        ("This samurai has {plus} attack.", "این سامورایی {plus} قدرت حمله دارد."),
        1,
        "required",
        _SAMURAI,
        raises="attack",
    ),
    "armour": Word(
        "زره",
        ("This samurai has {plus} defence.", "این سامورایی {plus} دفاع دارد."),
        1,
        "required",
        _SAMURAI,
        raises="defence",
    ),
}

# A card shows only the word. Its sentence is for whoever asks what that means.
KEYWORDS = {
    "stealth": Word(
        "پنهان‌کار",
        (
            "It may strike the Shogun past enemy samurai, unless one of them is a bodyguard.",
            "از کنار سامورایی‌های حریف می‌گذرد و به شوگون ضربه می‌زند، مگر محافظی در میدان باشد.",
        ),
        3,
        on=_SAMURAI,
    ),
    "bodyguard": Word(
        "محافظ",
        (
            "While you have a bodyguard on the field, the enemy may attack only bodyguards.",
            "تا محافظی در میدان دارید، حریف فقط به محافظ‌ها می‌تواند حمله کند.",
        ),
        1,
        on=_SAMURAI,
    ),
    "sentry": Word("نگهبان", ("It can't attack.", "نمی‌تواند حمله کند."), -3, on=_SAMURAI),
    "steadfast": Word(
        "استوار",
        (
            "No enemy ability can destroy it, send it back or sweep it away.",
            "هیچ توانایی حریف نمی‌تواند آن را نابود کند، عقب براند یا تارومار کند.",
        ),
        1,
        on=_SAMURAI,
    ),
    "riposte": Word(
        "ضدحمله",
        (
            "A samurai that defeats it falls too.",
            "سامورایی‌ای که آن را شکست دهد، خودش هم از پا درمی‌آید.",
        ),
        3,
        on=_SAMURAI,
    ),
    "relentless": Word(
        "بی‌امان",
        (
            "After it defeats a samurai, it may attack again.",
            "پس از شکست دادن یک سامورایی، می‌تواند دوباره حمله کند.",
        ),
        3,
        on=_SAMURAI,
    ),
    "undying": Word(
        "نامیرا",
        (
            "When it falls, it goes to your hand and not to your discards.",
            "وقتی از پا درآید، به‌جای دورریخته‌ها به دست شما برمی‌گردد.",
        ),
        1,
        on=_SAMURAI,
    ),
}

# A trigger's or a condition's worth is in quarters: of what its steps would be worth if revealed.
TRIGGERS = {
    "on paid": Word(
        "هنگام قربانی",
        ("When you pay with it", "وقتی آن را قربانی می‌کنید"),
        4,
        gist=("on being paid", "با قربانی شدن"),
    ),
    "on place": Word(
        "هنگام گذاشتن",
        ("When you place a card", "هر بار که کارتی می‌گذارید"),
        10,
        on=_IN_PLAY,
        gist=("now that a card is placed", "با گذاشته شدن کارت"),
    ),
    "on turn": Word(
        "آغاز نوبت",
        ("At the start of your turn", "در آغاز هر نوبت شما"),
        10,
        on=_IN_PLAY,
        gist=("as the turn begins", "در آغاز نوبت"),
    ),
    "on muster": Word(
        "هنگام بسیج",
        ("When you reveal a samurai", "هر بار که سامورایی‌ای رو می‌کنید"),
        8,
        on=("special",),
        gist=("now that a samurai is revealed", "با رو شدن سامورایی"),
    ),
    "on victory": Word(
        "هنگام پیروزی",
        ("When it defeats a samurai", "وقتی سامورایی‌ای را شکست می‌دهد"),
        4,
        on=_IN_PLAY,
        gist=("after the victory", "پس از پیروزی"),
        variants={
            "special": (
                "When one of your samurai defeats another",
                "هر بار که سامورایی شما دشمنی را شکست می‌دهد",
            )
        },
    ),
    "on strike": Word(
        "هنگام ضربه",
        ("When it strikes the Shogun", "وقتی به شوگون ضربه می‌زند"),
        4,
        on=_IN_PLAY,
        gist=("after the strike", "پس از ضربه به شوگون"),
        variants={
            "special": (
                "When one of your samurai strikes the Shogun",
                "هر بار که سامورایی شما به شوگون ضربه می‌زند",
            )
        },
    ),
    "on fall": Word(
        "هنگام مرگ",
        ("When it falls", "وقتی از پا درمی‌آید"),
        4,
        on=_IN_PLAY,
        gist=("now that a samurai has fallen", "با از پا درآمدن سامورایی"),
        variants={
            "special": ("When one of your samurai falls", "هر بار که سامورایی شما از پا درمی‌آید")
        },
    ),
    "ambush": Word(
        "کمین",
        (
            "While it lies face down, the next enemy attack springs it, before the blow lands.",
            "تا به پشت است، با نخستین حمله‌ی حریف و پیش از فرود ضربه، از کمین بیرون می‌جهد.",
        ),
        4,
    ),
}

CONDITIONS = {
    "behind": Word(
        "عقب",
        ("you are behind on points", "در امتیاز عقب باشید"),
        2,
        variants={"not": ("you aren't behind on points", "در امتیاز عقب نباشید")},
    ),
    "alone": Word(
        "تنها",
        ("you have just one samurai", "فقط یک سامورایی داشته باشید"),
        2,
        variants={
            "not": (
                "you don't have exactly one samurai",
                "شمار سامورایی‌هایتان یک نباشد",
            )
        },
    ),
    "outnumbered": Word(
        "در اقلیت",
        ("you have fewer samurai than your opponent", "کمتر از حریف سامورایی داشته باشید"),
        2,
        variants={
            "not": (
                "you have at least as many samurai as your opponent",
                "دست‌کم به اندازه‌ی حریف سامورایی داشته باشید",
            )
        },
    ),
    "empty-handed": Word(
        "دست‌خالی",
        ("your hand is empty", "دستتان خالی باشد"),
        1,
        variants={"not": ("you have a card in hand", "کارتی در دست داشته باشید")},
    ),
    "prepared": Word(
        "آماده‌باش",
        ("you have a face-down card", "کارتی به پشت داشته باشید"),
        3,
        variants={"not": ("you have no face-down card", "هیچ کارتی به پشت نداشته باشید")},
    ),
}

EFFECTS = STEPS | BONUSES | KEYWORDS
WORDS = EFFECTS | TRIGGERS | CONDITIONS
JOINERS = {"if": "اگر", "if not": "مگر", "per samurai": "برای هر سامورایی"}

# What a card of format 1 may have: one of these, with no number on `destroy`.
BASIC = ("draw", "destroy", "topple", "guard", "rally", "fortify", "inspire", "score", "dispel")
