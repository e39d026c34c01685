"""The parts that suit each kind of card. A style lists, for each slot, those to choose among."""

Style = dict[str, str]

NONE = "-"
POSES = ("standing", "on-guard", "striking", "parrying", "shooting", "praying")
# Subjects that only a bundled samurai has.
CREATURES = (
    "running",
    "wrestling",
    "nine-tails",
    "old-turtle",
    "ember",
    "firebird",
    "monkey-thief",
)
ANY: Style = {
    "sky": "day dawn dusk gold jade night storm",
    "land": "mountain hills pines bamboo sea castle village moor",
    "orb": "- sun sun low-sun",
    "side": "- mirrored",
    "stance": "- lunging rearing",
    "weather": "- - - - petals snow rain",
    "dress": "crimson indigo moss plum ochre earth teal ivory",
    "pattern": "checks lattice stripes scales ripples blossoms crosses tortoiseshell",
}

_SWORD: Style = {"subject": "on-guard striking parrying", "weapon": "sword", "skin": "- - tanned"}
_POLE: Style = {"subject": "standing", "skin": "- tanned"}
_HELMET: Style = {"hat": "helmet", "horns": "horns crescent disc antlers", "outfit": "armour"}
_NIGHT: Style = {"sky": "night dusk storm", "orb": "sun new-moon", "dress": "shadow plum teal"}
ROLES: dict[str, Style] = {
    "peasant": _POLE
    | {"weapon": "hoe bamboo-spear sickle", "hat": "kerchief straw-hat headband"}
    | {"face": "plain sly stern", "outfit": "robe cape", "dress": "earth moss indigo"},
    "footman": _POLE
    | {"weapon": "spear glaive", "hat": "war-hat war-hat headband", "outfit": "cuirass"}
    | {"face": "stern moustached shouting", "pack": "- flag"},
    "swordsman": _SWORD
    | {"hat": "topknot headband straw-hat wild-hair", "outfit": "robe vest cuirass"}
    | {"face": "stern painted bearded moustached shouting"},
    "general": _SWORD | _HELMET | {"face": "war-mask moustached bearded stern"},
    "commander": _POLE
    | _HELMET
    | {"weapon": "war-fan fan", "face": "shouting moustached bearded", "pack": "- flag"},
    "guard": _POLE | _HELMET | {"weapon": "spear glaive lantern", "face": "stern war-mask"},
    "archer": {"subject": "shooting", "hat": "court-cap headband topknot"}
    | {"face": "stern moustached sly", "outfit": "cuirass armour", "stance": NONE},
    "ninja": _NIGHT
    | {"subject": "parrying standing", "weapon": "dagger sickle", "hat": "hood"}
    | {"face": "stern", "outfit": "robe", "pattern": "- stripes"},
    "lady": {"subject": "standing", "weapon": "glaive fan throwing-star dagger", "hat": "coiffure"}
    | {"face": "lady", "stance": "slender", "skin": "powdered", "outfit": "robe armour"},
    "spy": _POLE
    | _NIGHT
    | {"weapon": "scroll lantern", "hat": "kerchief straw-hat", "face": "sly", "outfit": "cape"},
    "monk": {"subject": "standing praying", "weapon": "staff glaive", "hat": "cowl shaven-head"}
    | {"face": "calm stern", "outfit": "beads", "dress": "saffron ivory earth"},
    "elder": {"subject": "standing praying", "weapon": "staff scroll fan", "face": "old"}
    | {"hat": "shaven-head topknot court-cap", "hair": "white-hair", "outfit": "robe vest"},
    "raider": _POLE
    | {"weapon": "torch sickle club", "hat": "wild-hair headband", "outfit": "cape cuirass"}
    | {"face": "bearded shouting sly", "sky": "night dusk blaze", "weather": "- embers"},
    "demon": {"subject": "standing striking", "weapon": "club", "hat": "horned", "face": "demon"}
    | {"skin": "red-skin blue-skin", "hair": "- white-hair", "outfit": "armour"}
    | {"sky": "night storm dusk", "pattern": "tiger-stripes scales"},
}
ROLES_BY_POWER = ("peasant", "peasant", "footman", "swordsman", "general")
ROLE_WORDS = {  # the first that a card has
    "ninja": "stealth topple",
    "demon": "undying sweep",
    "archer": "destroy repel",
    "lady": "ambush weaken",
    "guard": "bodyguard sentry armour steadfast fortify",
    "commander": "rally inspire summon refresh",
    "raider": "dispel raid plunder relentless fury",
    "spy": "spy draw hasten",
    "monk": "guard sacrifice",
    "elder": "score shame recall riposte",
}
ROLE_EMBLEMS = {
    "peasant": "farmer wheat sickle",
    "footman": "pikeman spears spear-hook",
    "swordsman": "katana crossed-swords sword-clash saber-slash",
    "general": "samurai-helmet",
    "commander": "shouting rally-the-troops",
    "guard": "guards lamellar armor-vest",
    "archer": "archer high-shot arrow-flights target-arrows",
    "ninja": "ninja-mask cloak-dagger",
    "lady": "shuriken thrown-daggers",
    "spy": "semi-closed-eye",
    "monk": "monk-face prayer meditation",
    "elder": "wisdom",
    "raider": "torch",
    "demon": "oni",
}

# The figure is for the subjects that have one.
SCENE: Style = {
    "land": "hills hills moor",
    "orb": "- sun low-sun rays",
    "stance": NONE,
    "face": "calm",
    "hat": "shaven-head",
}
CREST_BEARERS = {"tactic": "crest-fan crest-banner", "special": "crest-curtain crest-lantern"}
SCENE_EMBLEMS = {
    **dict.fromkeys(("archer", "high-shot", "arrow-flights", "sprint"), "volley"),
    **dict.fromkeys(("ninja-mask", "cloak-dagger"), "screen"),
    **dict.fromkeys(("meditation", "prayer", "monk-face"), "meditation"),
    **dict.fromkeys(("rally-the-troops", "horseshoe"), "horse"),
    **dict.fromkeys(("small-fire", "torch"), "fire"),
    **dict.fromkeys(("shinto-shrine", "temple-gate"), "gate"),
    **dict.fromkeys(("pagoda", "hill-fort"), "stronghold"),
    "caltrops": "caltrops",
    "stone-wall": "wall",
    "shiny-purse": "treasure",
    "djembe": "drum",
    "stakes-fence": "palisade",
    "dust-cloud": "bombardment",
    "wolf-trap": "pit",
    "campfire": "scarecrows",
    "candle-light": "oath",
    "huts-village": "hamlet",
    "big-wave": "great-wave",
    "mountains": "summit",
}
SCENE_WORDS = {  # by the card's first effect, with "" for any other
    "tactic": {
        **dict.fromkeys(("destroy", "dispel"), "volley pit bombardment"),
        **dict.fromkeys(("sweep", "repel"), "great-wave volley"),
        **dict.fromkeys(("topple", "spy", "shame"), "screen scarecrows"),
        **dict.fromkeys(("rally", "hasten", "refresh", "summon"), "horse drum"),
        **dict.fromkeys(("raid", "plunder"), "fire bombardment"),
        **dict.fromkeys(("guard", "weaken"), "caltrops palisade"),
        "score": "treasure bombardment",
        "sacrifice": "oath",
        "": "horse volley oath scarecrows",
    },
    "special": {
        **dict.fromkeys(("fortify", "guard"), "wall palisade stronghold"),
        **dict.fromkeys(("inspire", "rally"), "drum gate summit"),
        "score": "treasure gate hamlet",
        "": "gate hamlet summit meditation",
    },
}
