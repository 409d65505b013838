"""One whole game for each book, as the taps that play it.

A line is `CARD POWER PICKS`, where a player is called by their card. A line that ends with a colon
waits for that phase, or for the `late` step of the running one.
"""

from dataclasses import dataclass, field


@dataclass
class Play:
    book: str
    cards: str
    script: str
    outcome: str
    survivors: str
    options: str = ""
    dice: dict = field(default_factory=dict)

    @property
    def lines(self):
        return [line.strip() for line in self.script.replace(";", "\n").strip().splitlines()]

    @property
    def powers(self):
        return {line.split()[1] for line in self.lines if not line.endswith(":")}


ANKH_MORPORK = Play(
    "ankh-morpork",
    "mort famine hrun vampire dragon carotte dame veterini jeanson vimaire detritus bibliothecaire",
    """
    vimaire elect vimaire; carotte couple vampire dragon; dame testament-save dame
    vimaire testament-inquire dame mort; vimaire testament-inquire none
    hrun testament-vote vampire dragon; famine testament-target vimaire
    night 1:
    mort target vimaire; mort validate; hrun pledge carotte; vampire bite dame
    veterini mark vampire; jeanson double; bibliothecaire probe mort
    late:
    dame save vimaire
    day 1:
    vimaire inquire dame mort; vimaire successor dame
    famine starve dame; dragon scorch hrun; detritus deflect mort vampire
    mort vote dame; dame vote vampire; carotte vote vampire; jeanson vote vampire
    famine vote vampire; detritus vote blank
    day 1 bis:
    dame testament-successor carotte; jeanson resign
    dame vote famine; carotte vote famine; hrun vote famine; mort vote famine; veterini vote famine
    day 2:
    dame vote mort; carotte vote mort; hrun vote mort; veterini vote mort
    """,
    outcome="citoyens",
    survivors="hrun carotte dame veterini detritus bibliothecaire",
    dice={"dame": [1]},
)

CITY_WARS = Play(
    "city-wars",
    "maverick repenti opportuniste speakerine cupidon appat procureur bouc hunter habitant",
    """
    cupidon elect cupidon; cupidon couple hunter habitant; repenti codeword cactus; appat flee yes
    bouc testament-ban appat; bouc testament-ban none
    procureur testament-ghost yes; hunter testament-revive cupidon
    night 1:
    maverick target habitant; speakerine hypnotise appat
    hunter friends appat bouc procureur; hunter sacrifice no
    late:
    hunter die-instead no
    day 1:
    hunter ghost yes; hunter shoot speakerine; hunter revive speakerine
    procureur accuse maverick; repenti repent; opportuniste betray cupidon
    appat vote maverick; maverick vote appat
    night 2:
    bouc ban appat
    day 2:
    cupidon decree maverick
    day 3:
    appat vote opportuniste
    """,
    outcome="habitants",
    survivors="repenti speakerine cupidon appat procureur",
    options="tomodachi=oui ghost_trick=oui dictator_at=8 dictator_decree=oui",
    dice={"grief": [1], "procureur": [1]},
)

CITY_WARS_CLASSIQUE = Play(
    "city-wars-classique",
    "maverick pandemoniaque voyante infirmiere peste avocat h4cker hunter habitant",
    """
    voyante elect voyante; infirmiere testament-save infirmiere; infirmiere selfcure no
    avocat testament-defend avocat; hunter testament-shoot pandemoniaque
    night 1:
    pandemoniaque infect habitant; peste spy yes; voyante probe maverick
    late:
    infirmiere poison habitant
    day 1:
    voyante vote hunter; h4cker hack maverick
    late:
    hunter appeal; avocat defend hunter
    night 2:
    maverick target voyante
    late:
    infirmiere save voyante
    day 2:
    voyante vote maverick
    night 3:
    pandemoniaque target hunter
    """,
    outcome="habitants",
    survivors="voyante infirmiere peste avocat h4cker",
    dice={"peste": [1]},
)

ALMUROZ = Play(
    "almuroz",
    "zobal/enroles roublard/enroles sadida pandawa feca osamodas sacrieur ecaflip enutrof orcen"
    " aventurier",
    """
    feca elect feca
    night 1:
    zobal fury; zobal target aventurier; roublard bomb feca; sadida doll-surpuissante
    pandawa drink roublard; feca shield aventurier pack; sacrieur guard feca; ecaflip spy zobal feca
    day 1:
    sadida doll-extra zobal; enutrof extra zobal; osamodas dragonnet-extra sacrieur
    pandawa charm roublard; pandawa vote sacrieur; roublard vote pandawa
    feca testament-decide zobal
    late:
    feca decide sacrieur
    night 2:
    sacrieur shoot zobal; orcen raise zobal; orcen ward feca; roublard target feca
    sadida doll-sacrifiee roublard
    """,
    outcome="bons",
    survivors="sadida pandawa feca osamodas ecaflip enutrof orcen",
)

ALMUROZ_DEBUTANT = Play(
    "almuroz-debutant",
    "xelor sram/enroles eniripsa iop cra sadida feca aventurier/enroles",
    """
    eniripsa testament-heal cra; sadida testament-doll-heal feca
    night 1:
    aventurier target cra; sram stab iop; sadida doll-gonflable; cra probe sram; feca shield xelor
    late:
    sadida doll-heal cra; eniripsa heal iop
    night 2:
    xelor freeze sram; iop smash sram; sadida doll-folle aventurier
    night 3:
    sadida doll-bloqueuse cra; aventurier target cra
    day 3:
    cra vote aventurier
    """,
    outcome="bons",
    survivors="xelor eniripsa iop cra sadida feca",
)

PLAYS = {
    play.book: play
    for play in (ANKH_MORPORK, CITY_WARS, CITY_WARS_CLASSIQUE, ALMUROZ, ALMUROZ_DEBUTANT)
}
