# The chronicle of a finished game.

command-chronicle = La chronique de la dernière partie
refused-chronicle-not-yet = La chronique dit tout : elle attend la fin de la partie.
refused-no-chronicle = Aucune partie terminée dans mes archives, qui remontent à { $days } jours.
chronicle-coming = 📜 Je ressors mes notes sur « { $title } », partie terminée le { $ended }.
chronicle-failed = Je n’ai pas réussi à écrire la chronique. Prévenez la personne qui m’héberge (partie <code>{ $game }</code>) ; /chronique réessaiera.
chronicle-title = 📜 <b>La chronique de « { $title } »</b>
chronicle-no-death = Personne n’y est mort.
chronicle-hidden = { $place ->
        [0] Dans l’ombre,
        [1] Plus loin,
       *[other] Ailleurs encore,
    } <b>{ $names }</b> { $names_count ->
        [one] jouait
       *[other] jouaient
    } pour { $side }.
chronicle-couple = <b>{ $names }</b> s’aimaient en secret.
chronicle-leader = <b>{ $who }</b> devient { -leader }.
chronicle-spared = <b>{ $who }</b> entend sa condamnation, et en réchappe.
chronicle-death = <b>{ $who }</b> ({ $card }) meurt : { $cause }.
chronicle-revived = <b>{ $who }</b> revient à la vie.
chronicle-turned = En chemin, <b>{ $who }</b> avait changé de camp pour { $side }.
chronicle-end = Ainsi finit l’histoire, { $names_count ->
        [0] sans vainqueur.
       *[other] sur la victoire de <b>{ $names }</b>.
    }
chronicle-stopped-short = L’histoire s’arrête là, inachevée.
chronicle-file = chronique
chronicle-caption = 📖 Toute la partie, nuit par nuit : chaque ordre, chaque dé, chaque cause de mort.
votes-picture = Qui a voté quoi
votes-picture-chosen = choix du conseil
votes-picture-caption = 🗳 Les votes de chaque jour, aux couleurs des camps.

## The page

chronicle-date = d MMMM y
chronicle-time = EEE d, HH'h'mm
chronicle-facts = { $book }, à { $count } joueurs. Du { $first } au { $last }. Heures de { $zone }.
chronicle-cast = Les rôles
chronicle-cards = Les cartes de cette partie
chronicle-dealt = Au départ : { $card } · { $side }
chronicle-fate = † { $phase } : { $cause }
chronicle-footer = Sur fond gris, ce qui était secret. Barré, un ordre que son auteur a changé. Ce qui s’est dit dans les salons y est resté. Partie <code>{ $game }</code>, menée par Conseil.
folded-voted = { $count } votes et changements
folded-housekeeping = Absences, rappels et horaires ({ $count })
folded-ballot = Les { $count } bulletins
chronicle-order = ✦ <b>{ $who }</b> · { $title } : { $what }
chronicle-told = <i>À { $names } :</i> { $text }
chronicle-died = ☠️ <b>{ $who }</b> meurt : { $cause }.
chronicle-die = 🎲 { $die } : <b>{ $face }</b>
chronicle-tally = 🧮 Décompte réel : { $who }, { $votes } voix.
chronicle-pack-choice = 🎯 Choix retenu · { $title } : <b>{ $who }</b>
chronicle-stopped = 🛡 <b>{ $who }</b> survit { $attack ->
        [fury] à la furie du Zobal
        [dagger] à la dague du Sram
        [blow] à la colère du Iop
       *[pack] à la chasse
    } grâce { $defence ->
        [guard] au Sacrieur, qui s’interpose.
        [barrier] à une poupée du Sadida.
        [patch] au soin du Sadida.
        [cure] au soin de l’Eniripsa.
        [ward] au masque de garde.
        [dragonnet] à son dragonnet.
       *[shield] à un bouclier du Féca.
    }
chronicle-mj = 🎩 { $what }
die-leader = Tirage au sort du { -leader }
die-sniper_target = Tirage de la cible du Sniper
die-appat_target = Tirage du Maverick aperçu

## Causes of death

cause-pack = la chasse de la nuit
cause-council = le verdict du conseil
cause-grief = le chagrin d’amour
cause-shot = le dernier coup d’un mourant
cause-lightning = la foudre, pour absence ou abandon
cause-mj = la volonté du MJ
cause-poison = le poison de l’Infirmière
cause-sniper = la balle du Sniper
cause-sacrifice = un sacrifice par amour
cause-borrowed-time = la fin du sursis, ses assaillants étant morts
cause-fury = la furie du Zobal
cause-dagger = la dague du Sram
cause-blow = la colère du Iop
cause-guard = le coup pris à la place d’un autre
