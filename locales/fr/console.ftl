# The console of an MJ who does not play, and what the players hear of its use.

announced-narration = 🎩 { $text }
announced-mj-strikes = 🎩 Le MJ en a décidé ainsi :
announced-revived = ✨ <b>{ $who }</b> revient à la vie.
announced-cut-short = ⏭ Le MJ avance l’heure{ $step ->
        [hunt] { " " }: la chasse est close, et la nuit s’achève { $until }.
       *[other] .
    }
announced-fault = ⏸ <b>Une erreur de ma part m’oblige à mettre la partie en pause.</b> Rien de ce que j’ai confirmé n’est perdu, et les horloges sont arrêtées. Prévenez la personne qui m’héberge (partie <code>{ $game }</code>), puis tapez /reprendre.
told-mj-writes = 🎩 <b>Le MJ t’écrit :</b> { $text }
told-you-are-back = ✨ <b>Tu es de nouveau en vie</b>, avec ta carte. Tu peux reparler dans le groupe.
told-card-changed = 🎩 <b>Le MJ change ta carte.</b> Voici la nouvelle.
told-pack-left = 🚪 <b>{ $who }</b> n’est plus de votre camp : le MJ en a décidé ainsi.
told-side-changed = 🎩 <b>Le MJ te change de camp.</b> Le tien, désormais : { $side }. /moi te dit comment gagner.

## The console

command-gm = Écrire au MJ, ou ouvrir sa console
told-console-opens = 🎩 <b>La partie de « { $title } » commence, et tu en es le MJ.</b> Je tiens les horloges et j’applique les règles ; ta console te montre tout, et te laisse intervenir quand tu veux. /mj la rouvre.
told-console-closes = 🎩 La partie de « { $title } » est finie, et ta console se ferme. Le dénouement et la chronique sont dans le groupe. Merci de l’avoir menée !
told-free-order =
    ✍️ <b>Ordre libre de { $who }</b> ({ $card }) :
    { $text }

    À toi d’en décider, par la console. Cet ordre peut encore changer jusqu’à l’échéance.
told-free-order-withdrawn = ✍️ <b>{ $who }</b> ({ $card }) ne donne pas d’ordre cette fois.
mj-unreachable = 🎩 Avant de lancer, ouvre notre conversation privée : c’est là que je tiens ta console de MJ.
mj-reachable = 🎩 Parfait, ta console arrivera ici. Retourne dans le groupe pour lancer la partie.
button-console = 🎩 Ouvrir la console
console-title = 🎩 <b>Console du MJ</b> · « { $title } », { $phase }
console-until = ⏳ Prochaine échéance : { $until }.
console-seat = <b>{ $who }</b> : { $card } · { $side }
console-done = ✅ C’est fait, et la chronique le dira.
console-stale = La partie a avancé depuis cet écran : rien n’a été fait. Voici la console à jour.
console-changed = Les conséquences ne sont plus celles que tu as lues : rien n’a été fait. Relis-les avant de confirmer.
console-already = C’est déjà fait : je ne l’ai pas fait une seconde fois.
console-last = ↩️ Dernier acte, encore annulable : <i>{ $what }</i>
console-votes = 🗳 Au prochain décompte : { $what } contre <b>{ $who }</b>.
console-die = 🎲 Le dé à { $faces } faces donne : <b>{ $number }</b>.
forecast-final = ⚠️ Cela clôt l’étape, et ne pourra pas être annulé.
forecast-election = ⚠️ L’élection suit son cours : si elle désigne quelqu’un, la charge lui reviendra.
forecast-count = { $hidden ->
        [1] Le décompte de cette partie peut cacher des voix : le groupe n’en saura rien avant la chronique.
       *[0] Le groupe l’apprendra avec le verdict, et pas avant.
    }
forecast-ending = ⚠️ { $when ->
        [now] <b>Cela met fin à la partie, pour de bon.</b>
        [soon] <b>Cela met fin à la partie</b> dès que les morts auront fait leurs derniers choix, sauf s’ils renversent la situation.
       *[later] <b>Si rien ne change d’ici là, cette mort mettra fin à la partie.</b>
    } Victoire pour : { $winner }.
forecast-nobody = personne
forecast-goes-on = { $hunters ->
        [0] ⚠️ <b>Plus personne ne chassera la nuit.</b> La partie continue pour l’instant, mais elle peut finir dès la prochaine aube ou le prochain verdict.
       *[1] ▶️ La partie continue.
    }
forecast-group = 📣 <b>Le groupe lira :</b>
    <blockquote>{ $text }</blockquote>
forecast-unseen = 🤫 { $board ->
        [1] Rien ne sera annoncé au groupe, mais son tableau peut changer.
       *[0] Rien ne sera annoncé au groupe.
    }
forecast-private = ✉️ <b>En privé :</b>
forecast-nobody-told = Personne ne sera prévenu en privé.
forecast-told = <i>À { $names } :</i> { $text }
forecast-dealt = 🃏 Ta nouvelle carte : <b>{ $card }</b> · { $side }.
forecast-onlookers = 👁 Ces secrets seront aussi lus par : { $names }.
button-end-game = ⚠️ Confirmer, et finir la partie
console-orders = 📝 Les ordres
console-orders-title = 📝 <b>Les ordres</b> · { $phase }{ $count ->
        [0] { " " }: aucun pour l’instant.
       *[other] { "" }
    }
console-awaited = … { $title } : <i>pas encore de réponse</i>
console-rooms = 💬 Les salons
console-rooms-title = 💬 { $count ->
        [0] Personne n’a encore parlé dans un salon.
       *[other] Quel salon veux-tu relire ?
    } { $on ->
        [1] Tout ce qui s’y dit t’arrive ici, en direct.
       *[0] Le direct est coupé.
    }
console-room = 💬 <b>{ $room }</b>
console-line = <b>{ $who }</b> : { $text }
button-listen = { $on ->
        [1] 🔕 Couper le direct
       *[0] 🔔 Écouter en direct
    }
button-refresh = 🔄 Actualiser
button-earlier = ⏪ Plus ancien
button-do-it = ✅ Confirmer
button-other-reader = ↪️ Autre destinataire
button-the-group = 📣 Tout le groupe
button-as-mj = 🎩 Comme MJ de « { $title } »
draft-for-whom = 🎩 <b>Pour qui est ce message ?</b> Personne ne l’a encore lu.
draft-changed = Ce message a changé depuis cet écran : rien n’est parti. Voici sa dernière version.
refused-mj-text-only = Comme MJ, tu ne peux me confier que du texte : rien n’a été transmis.
refused-seated-mj = Tu es sur la liste des joueurs, et un MJ voit toutes les cartes. Retire-toi d’abord.
refused-not-mj = La console est réservée au MJ qui ne joue pas. L’hôte fait ce choix en préparant la partie.

act-narrate = 📣 Raconter
    .next = 📣 Écris-moi ce que le groupe doit lire. Je te le montrerai avant de l’envoyer.
    .sure = 📣 <b>J’envoie ceci au groupe ?</b>
    .send = 📣 Envoyer à tout le groupe
    .sent = ✅ <b>Envoyé au groupe.</b>
    .told = Le MJ raconte : { $who }
act-write = ✉️ Écrire à…
    .ask = ✉️ À qui veux-tu écrire ?
    .next = ✉️ Écris-moi ton message pour <b>{ $who }</b>. Je te le montrerai avant de l’envoyer.
    .sure = ✉️ <b>J’envoie ceci à { $who }, en privé ?</b>
    .send = 📤 Envoyer à { $who }
    .sent = ✅ <b>Envoyé à { $who }, en privé.</b>
    .told = Le MJ écrit à <b>{ $who }</b> : { $what }
act-kill = ☠️ Tuer
    .ask = ☠️ Qui meurt sur-le-champ ?
    .sure = ☠️ <b>{ $who }</b> meurt tout de suite, de ta main.
    .told = Le MJ tue <b>{ $who }</b>.
act-doom = ⌛ Tuer en secret
    .ask = ⌛ Qui meurt à la prochaine aube, ou au prochain verdict ?
    .sure = ⌛ <b>{ $who }</b> mourra à la prochaine aube ou au prochain verdict, sans que la cause en soit dite. D’ici là, tu peux lui faire grâce.
    .told = Le MJ voue <b>{ $who }</b> à une mort prochaine.
act-reprieve = 🕊 Faire grâce
    .ask = 🕊 À qui fais-tu grâce ?
    .sure = 🕊 <b>{ $who }</b> ne mourra pas de ta main.
    .told = Le MJ fait grâce à <b>{ $who }</b>.
act-revive = ✨ Ressusciter
    .ask = ✨ Qui revient à la vie ?
    .sure = ✨ <b>{ $who }</b> revient, avec sa carte et tout ce qui lui a été dit chez les morts.
    .told = Le MJ ressuscite <b>{ $who }</b>.
act-card = 🃏 Changer une carte
    .ask = 🃏 Qui change de carte ?
    .next = 🃏 Quelle carte pour <b>{ $who }</b> ?
    .sure = 🃏 La carte de <b>{ $who }</b> devient : <b>{ $what }</b>, avec ses pouvoirs intacts.
    .told = Le MJ change la carte de <b>{ $who }</b> : { $what }.
act-swap = 🔁 Échanger deux cartes
    .ask = 🔁 Qui échange sa carte ?
    .next = 🔁 Avec qui <b>{ $who }</b> échange sa carte ?
    .sure = 🔁 <b>{ $who }</b> et <b>{ $what }</b> échangent leurs cartes et leurs camps. Les pouvoirs sont remis à neuf.
    .told = Le MJ échange les cartes de <b>{ $who }</b> et de <b>{ $what }</b>.
act-side = 🔀 Changer un camp
    .ask = 🔀 Qui change de camp ?
    .next = 🔀 Quel camp pour <b>{ $who }</b> ?
    .sure = 🔀 Le camp de <b>{ $who }</b> devient : <b>{ $what }</b>. Sa carte ne change pas.
    .told = Le MJ change le camp de <b>{ $who }</b> : { $what }.
act-crown = 👑 Couronner
    .ask = 👑 Qui devient Dictateur ?
    .sure = 👑 <b>{ $who }</b> devient Dictateur.
    .told = Le MJ couronne <b>{ $who }</b>.
act-end = ⏭ Clore l’étape
    .sure = ⏭ { $step ->
        [election] Le vote ferme
        [council] Le vote ferme
        [hunt] La chasse ferme
        [late] L’aube se lève
        [rest] La nuit tombe
       *[other] Le résultat tombe
    } tout de suite, avec les ordres donnés jusqu’ici.
    .told = Le MJ clôt l’étape en cours.
act-order = 📝 Donner un ordre pour…
    .ask = 📝 À la place de qui ?
    .next = 📝 Quel ordre donnes-tu pour <b>{ $who }</b> ? Ceux qui manquent encore sont précédés de « … ».
    .sure = 📝 <b>Je prends cet ordre pour { $who } ?</b> Il ne compte pas comme un signe de vie.
    .send = 📝 Donner cet ordre pour { $who }
    .sent = ✅ <b>Ordre donné pour { $who }.</b>
    .told = Le MJ donne un ordre à la place de <b>{ $who }</b>.
order-for = 📝 <b>{ $title }</b>, à la place de <b>{ $who }</b>
order-standing = Son ordre actuel : { $what }.
order-picked = Déjà choisi : { $picks }.
order-type = Écris-moi cet ordre. Je te le montrerai avant de le prendre.
button-give-order = ✅ Donner cet ordre
button-type-order = ✍️ L’écrire
button-no-order = 🚫 Rien, ou retirer son ordre
act-votes = 🗳 Ajouter ou retirer des voix
    .ask = 🗳 Contre qui ?
    .next = 🗳 Combien de voix en plus, ou en moins, contre <b>{ $who }</b> ?
    .sure = 🗳 <b>{ $what }</b> voix contre <b>{ $who }</b>, au prochain décompte du conseil. Un total ne descend pas sous zéro.
    .told = Le MJ compte { $what } voix contre <b>{ $who }</b>.
act-leader = 🎖 Nommer { -leader }
    .ask = 🎖 Qui devient { -leader } ?
    .sure = 🎖 <b>{ $who }</b> devient { -leader } sur-le-champ. Plus aucun héritier n’est attendu.
    .told = Le MJ nomme <b>{ $who }</b> { -leader }.
act-couple = 💘 Former le couple
    .ask = 💘 Qui va aimer ?
    .next = 💘 Qui partage l’amour de <b>{ $who }</b> ?
    .sure = 💘 <b>{ $who }</b> et <b>{ $what }</b> s’aiment. Aucune carte ne formera d’autre couple.
    .told = Le MJ unit <b>{ $who }</b> et <b>{ $what }</b>.
act-refund = ♻️ Rendre un usage
    .ask = ♻️ À qui rends-tu un usage ?
    .next = ♻️ De quel pouvoir de <b>{ $who }</b> ?
    .sure = ♻️ <b>{ $who }</b> retrouve un usage : <b>{ $what }</b>.
    .told = Le MJ rend un usage à <b>{ $who }</b>.
act-win = 🏆 Déclarer un vainqueur
    .ask = 🏆 Qui gagne ?
    .sure = 🏆 Tu donnes la victoire : <b>{ $who }</b>. La partie comptera dans /stats.
    .told = Le MJ met fin à la partie. Victoire pour : <b>{ $who }</b>.
act-roll = 🎲 Lancer un dé
    .ask = 🎲 Combien de faces ?
    .next = 🎲 Qui voit ce dé à { $who } faces ?
    .sure = 🎲 Je lance un dé à <b>{ $who }</b> faces, <b>{ $what }</b>. La chronique en gardera le résultat.
    .told = Le MJ lance un dé à { $who } faces, { $what }.
roll-public = devant le groupe
roll-private = en secret
act-undo = ↩️ Annuler le dernier acte
    .sure =
        ↩️ <b>J’annule ceci, et tout ce qui en a découlé ?</b>
        <i>{ $what }</i>
        Les ordres donnés depuis tiennent, s’ils sont encore possibles. Ce qui a été lu, chez les morts aussi, ne s’oublie pas.
    .told = Le MJ annule son acte : <s>{ $what }</s>

acts-lives = ☠️ Vie et mort
    .ask = ☠️ <b>Vie et mort.</b> Chaque acte te montre ses effets avant que tu confirmes.
acts-roles = 🃏 Cartes et rôles
    .ask = 🃏 <b>Cartes et rôles.</b> Chaque acte te montre ses effets avant que tu confirmes.
acts-rulings = ⚖️ Arbitrer
    .ask = ⚖️ <b>Arbitrer</b> : un ordre à la place de quelqu’un, des voix au conseil, un dé.
acts-endings = 🏁 Conclure
    .ask = 🏁 <b>Conclure</b> l’étape, ou la partie. Cela ne s’annule pas.
