"""AL23 to AL26: how the beginners' edition of Almuroz differs."""

from dataclasses import replace

from core.books.almuroz import (
    aventurier,
    capitaine,
    cra,
    eniripsa,
    feca,
    iop,
    pandawa,
    sacrieur,
    sadida,
    sram,
    terms,
    xelor,
)
from core.books.almuroz.book import Almuroz


class AlmurozDebutant(Almuroz):
    name = "almuroz-debutant"
    edition_of = Almuroz.name
    sides = (terms.BONS, terms.ENROLES)
    extra_powers = capitaine.POWERS
    cards = (
        aventurier.CARD,
        xelor.CARD,
        replace(sadida.CARD, powers=(*sadida.NIGHT_DOLLS, sadida.SACRIFIEE)),
        pandawa.BEGINNER,
        feca.BEGINNER,
        sram.CARD,
        iop.CARD,
        eniripsa.CARD,
        sacrieur.BEGINNER,
        cra.CARD,
    )
