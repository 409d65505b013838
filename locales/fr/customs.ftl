# The table's customs.

## At the set-up and the sign-up

setup-page-customs = 🤝 Usages de la table
custom-silent_nights = Nuits silencieuses : { $value }
custom-players_only = Fil réservé aux joueurs : { $value }
custom-last_words = Dernières paroles : { $value }
custom-open_rooms = Salons publiés à la fin : { $value }
rule-silent_nights = Nuits silencieuses : du verdict à l’aube, on n’écrit pas dans le fil de la partie.
rule-players_only = Fil réservé aux joueurs : le public lit, mais n’y écrit pas.
rule-last_words = Dernières paroles : on peut en laisser à l’avance, et le groupe les lit à la mort de qui les a écrites.
rule-open_rooms = Salons publiés à la fin : la chronique montrera tout ce qui s’y est écrit, et par qui. Seule la ligne du MJ reste privée.
customs-lack-deleting = ⚠️ Sans le droit de supprimer des messages, je ne peux faire taire personne : je compte sur vous.

## Silence

announced-silent-night = 🤫 Silence jusqu’à l’aube{ $deletes ->
        [1] {" "}: je retire ce qui s’écrit ici.
       *[0] . Je n’ai pas le droit de supprimer vos messages : je compte sur vous.
    }
board-silent-night = 🤫 Nuit silencieuse : on n’écrit pas ici avant l’aube.
board-players-only = 🤫 Ce fil est réservé aux joueurs jusqu’à la fin de la partie.
customs-removed = 🤫 { $custom ->
        [silent_nights] La nuit est silencieuse dans « { $title } » : j’ai retiré ton message, et il ne compte pour rien. La parole revient à l’aube.
       *[players_only] Le fil de « { $title } » est réservé aux joueurs jusqu’à la fin de la partie : j’ai retiré ton message.
    }
customs-removed-text = Le voici, pour plus tard :
    <blockquote expandable>{ $text }</blockquote>

## Last words

button-last-words = 🪶 Mes dernières paroles
last-words-page = 🪶 <b>Tes dernières paroles</b> dans « { $title } ». Le groupe les lira à ta mort, quelle qu’en soit la cause, et jamais si tu survis. D’ici là, tu peux les changer, et { $mj ->
        [1] seul le MJ peut les voir.
       *[0] personne ne les voit.
    }
last-words-none = Tu n’en as pas laissé.
last-words-left = ✅ « { $text } »
button-write-last-words = { $again ->
        [1] ✍️ Les récrire
       *[0] ✍️ Les écrire
    }
button-erase-last-words = 🗑 Les effacer
write-last-words = ✍️ <b>Écris ici tes dernières paroles</b> pour « { $title } », en { $most } caractères au plus. Je te les montrerai avant de les garder.
confirm-last-words = 🪶 À ta mort, « { $title } » lira ceci :
    « { $text } »
    .button = ✅ Garder ces paroles
announced-last-words = 🪶 Dernières paroles de { $who } : « <i>{ $text }</i> »
told-last-words-back = 🪶 Le groupe a lu tes dernières paroles. Je les garde pour ta mort, et /testament permet de les changer.
refused-no-last-words = On ne laisse pas de dernières paroles à cette table.
refused-last-words-too-late = Trop tard : les dernières paroles s’écrivent de son vivant.

## Whatever a player writes for the table

words-wait = <i>Pour l’instant, rien n’est fait : ton message n’est ni transmis, ni compté comme un ordre.</i>
refused-words-too-long = C’est trop long : { $count } caractères, pour { $most } au plus. Envoie-moi plus court.
refused-words-not-media = Il me faut ici du texte seul, sans image ni fichier.

## Rooms opened after the game

rooms-will-open = 📖 À cette table, la chronique publiera tout ce qui s’écrit dans les salons, avec le nom des auteurs, même ce qui est anonyme ou s’efface en cours de partie. Seule la ligne du MJ reste privée.
chronicle-rooms = Dans les salons
chronicle-room-line = <b>{ $who }</b> : { $text }
chronicle-room-media = 📎 <i>(pièce jointe non conservée)</i>
chronicle-rooms-empty = Personne n’y a rien écrit.
chronicle-rooms-erased = Ce qui s’y est écrit a été effacé, avec les données d’une personne qui l’a demandé.
