# Standing for election, and naming one's seat.

## Candidacies

button-stand = 🙋 Me présenter
board-candidates = 🙋 <b>Candidatures</b> (on peut élire n’importe qui) :
board-candidate = • <b>{ $who }</b>
board-candidate-says = • <b>{ $who }</b> : « { $text } »
candidacy-page = 🙋 <b>L’élection de « { $title } »</b>. Si tu te présentes, ton nom passe en tête du tableau, avec quelques mots de toi si tu veux. Ce n’est pas un vote, et l’on peut élire n’importe qui.
candidacy-none = Tu ne te présentes pas.
candidacy-bare = ✅ Ta candidature est au tableau.
candidacy-says = ✅ Ta candidature est au tableau : « { $text } »
button-stand-with-words = { $again ->
        [1] ✍️ Écrire d’autres mots
       *[0] ✍️ Me présenter en quelques mots
    }
button-stand-bare = 🙋 Me présenter sans discours
button-withdraw-candidacy = Retirer ma candidature
write-candidacy = ✍️ <b>Pourquoi t’élire ?</b> Écris-le ici pour « { $title } », en { $most } caractères au plus. Je te montrerai ton texte avant de l’afficher.
confirm-candidacy = 🙋 Tout « { $title } » lira ceci sur le tableau, sous ton nom :
    « { $text } »
    .button = ✅ Afficher ma candidature
refused-no-election = On ne peut se présenter que pendant l’élection du jour 0.

## Seat names

button-seat-name = 🏷 Choisir mon nom de jeu
seat-and-holder = { $who } ({ $holder })
seat-name-page = 🏷 Dans « { $title } », tu joues sous le nom de <b>{ $who }</b>.

    Jusqu’à la distribution, tu peux en choisir un autre, ton pseudo de forum par exemple. Je le garde pour les prochaines parties de ce groupe. Il ne te cache pas : le tableau montre ton nom Telegram à côté.
seat-name-given-way = ⚠️ « { $name } » désigne déjà quelqu’un d’autre à cette table.
button-write-seat-name = ✍️ Choisir un autre nom
button-drop-seat-name = Reprendre mon nom Telegram
write-seat-name = ✍️ <b>Écris ici ton nom de jeu</b> pour « { $title } », en { $most } caractères au plus.
confirm-seat-name = 🏷 Dans « { $title } », tu t’appelleras <b>{ $text }</b>.
    .button = ✅ Prendre ce nom
refused-names-are-fixed = Les cartes sont distribuées : les noms ne changent plus avant la prochaine partie.
refused-name-unusable = Ce nom ne pourrait pas te désigner dans un vote. Envoie-m’en un autre.
refused-name-taken = « { $name } » désigne déjà quelqu’un d’autre à cette table. Envoie-moi un autre nom.
