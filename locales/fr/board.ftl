# The council's board.

board-title = 📋 <b>{ $phase }</b>{ $step ->
        [election] { " " }· élection du { -leader }
        [drawn] { " " }· les présentations
        [council] { " " }· le conseil
        [eve] { " " }· vote clos
        [dusk] { " " }· vote clos
        [evening] { " " }· le soir tombe
        [rest] { " " }· terminée, pas de conseil
        [over] { " " }· partie terminée
       *[other] { "" }
    }
board-leader = 🎖 { -leader } : { $who }{ $votes ->
        [1] { "" }
       *[other] { " " }(son bulletin compte { $votes })
    }
count-row = { $target ->
        [blank] ⚪️ Blanc
       *[other] 🗳 <b>{ $target }</b>
    } ({ $votes }) ← { $names }
count-weighted = { $who } ×{ $votes }
count-extra = { $votes } voix d’office
count-score = <b>{ $who }</b> { $votes }
count-totals = 📊 { $scores }
board-blanks-prevail = ⚪️ <b>En l’état, personne n’est condamné :</b> trop de bulletins sont blancs ou manquants.
board-closed = <i>Ce tableau est clos. Le tableau à jour est plus bas.</i>
board-copy = 🗒 <i>Copie du tableau, faite { $at }. Elle ne se met pas à jour.</i>
button-withdraw-vote = ↩️ Retirer
time-of-a-vote = EEE HH'h'mm
votes-changes = <blockquote expandable><b>Chaque vote, dans l’ordre</b>
    { $lines }</blockquote>
board-silent = <i>Sans vote : { $names }</i>
board-hidden-votes = <i>Ce sont les bulletins publics : le compte final peut en différer.</i>
board-living = 👥 En vie ({ $names_count }) : { $names }
board-dead = ☠️ { $who } : { $card }
board-dead-side = ☠️ { $who } : { $side }
board-fallen = ☠️ { $who }
board-until = ⏳ { $step ->
        [election] Fin du vote
        [drawn] Fin de la journée
        [council] Fin du vote
        [eve] Résultat
        [dusk] Verdict
        [hammer] Fin du vote, au plus tard
        [evening] Tombée de la nuit
        [rest] Tombée de la nuit
       *[hunt] Aube
    } : { $until }
board-hammer = 🔨 <b>{ $votes } voix</b> contre un même nom, ou { $votes } votes blancs, closent aussitôt le vote.
board-hammer-testaments = Les votes par testament ({ $names }) n’y comptent pas.
board-paused = ⏸ Partie en pause.
board-how = Touchez un nom, ou écrivez « Je vote #Nom# ». Vous pouvez changer d’avis { $hammer ->
        [1] tant que le vote est ouvert
       *[0] jusqu’au bout
    }. « Prêt » abrège la journée si tout le monde le touche.
board-how-deaf = Touchez un nom, ou tapez <code>/vote@{ $bot } Nom</code>. Tant que vos messages ne me parviennent pas, un vote en toutes lettres ne compte pas ici. « Prêt » abrège la journée si tout le monde le touche.
board-how-unseen = { $manner ->
        [secret] Le vote est secret : votre bulletin vous attend en message privé.
        [talk] Aujourd’hui, on ne vote pas.
       *[drawn] Le { -leader } sera tiré au sort.
    } « Prêt » abrège la journée si tout le monde le touche.
board-how-night = Fini pour cette nuit ? Touchez « Prêt », quelle que soit votre carte : si tout le monde le fait, la nuit avance.
