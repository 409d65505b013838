# Prompts. A power has a title and an `.ask`. It may have `.idle` (what silence does), `.chosen`
# (the order in words), `.button` (when it names nobody), and `.first` and `.next` (what to tap).

panel-title = ✦ <b>{ $title }</b>
panel-reminder = { $why ->
        [last-call] 🚨 <b>Dernier appel !</b>
       *[early] ⏰ <b>J’attends toujours ton choix.</b>
    }
panel-uses = { $count ->
        [one] Tu disposes d’une seule utilisation.
       *[other] Tu disposes de { $count } utilisations.
    }
panel-answer = ✅ Ton choix : <b>{ $what }</b>.
panel-sealed = 🔒 Ton choix, définitif : <b>{ $what }</b>.
panel-no-answer = Tu n’as rien choisi.
panel-nothing = rien
panel-testament = 📜 Sans autre ordre, j’applique ton testament : { $picks }.
panel-idle = Sans réponse de ta part, il ne se passera rien.
panel-unvalidated = { $needed ->
        [1] ⚠️ <b>Pas encore validé :</b> sans validation, ta cible ne compte pas.
       *[0] Sans autre ordre, ce choix sera validé à l’échéance.
    }
panel-ally = { $sealed ->
        [1] 🔒 { $who } : { $what } (validé)
       *[0] 🎯 { $who } : { $what }
    }
panel-ally-silent = ▫️ { $who } : pas de cible
panel-until = ⏳ Jusqu’à { $until }
panel-closed = ⌛️ C’est clos.
panel-next = Déjà choisi : { $picks }. Qui d’autre ?
panel-more = Déjà choisi : { $picks }. Ajoute un nom, ou touche « Terminé ».
panel-write = ✍️ <b>Écris-le-moi maintenant :</b> ton prochain message sera ta réponse, et n’ira dans aucun salon.
panel-confirm = ❓ <b>{ $what }</b> : tu confirmes ? Ce sera définitif.
panel-confirm-forbidden = 🚫 Voter contre <b>{ $what }</b> t’est interdit : ton bulletin compterait blanc toute la journée. Tu confirmes ?
panel-confirm-nothing = ❓ Tu renonces ? Ce sera définitif.
button-change = ✏️ Modifier
button-nothing-tonight = 💤 Rien cette nuit
button-nothing-today = 💤 Rien aujourd’hui
button-waive = Renoncer
button-withdraw = 🗑 Retirer
button-confirm = ✅ Confirmer
button-done = ✅ Terminé
button-back = ↩️ Retour
button-write = ✍️ Écrire…
button-answer-with = ✍️ C’est ma réponse : { $title }
button-my-seat = 🃏 Où en suis-je ?
held-maybe-an-answer = Que dois-je faire de ce message ?
toast-confirm = Encore un geste : touche « Confirmer ».
toast-noted = C’est noté : { $what }.

## The powers of every book

power-elect = Élection du { -leader }
    .ask = Pour qui votes-tu ? Ton vote est { $manner ->
        [ballot] public
       *[asked] secret
    }.
    .idle = Sans vote de ta part, c’est un blanc.
power-vote = Vote du conseil
    .ask = Contre qui votes-tu ? Ton vote est public.
    .idle = Sans vote de ta part, c’est un blanc.
power-testament-vote = Testament de vote
    .ask = À l’ouverture du prochain conseil, je voterai pour toi, publiquement, contre le premier de ces noms encore en vie (trois au plus). Tu pourras toujours changer ce vote.
power-target = La chasse
    .ask = Qui doit mourir cette nuit ? Touche un nom, ou écris « Je cible #Nom# ».
    .idle = Sans cible, tu laisses tes complices décider.
power-validate = Validation de la cible
    .button = 🔒 Valider mon choix
power-testament-target = Testament de cible
    .ask = Si tu ne cibles personne d’ici là, je validerai pour toi, peu avant la fin de la prochaine chasse, le premier de ces noms encore en vie (trois au plus). Tes complices verront ce testament.
power-successor = Ta succession
    .ask = Dernier devoir du { -leader } : qui reprend ta charge ?
    .idle = Sans réponse, la charge restera vacante.
power-testament-successor = Testament de succession
    .ask = Te voilà { -leader }. Si tu meurs, ta charge ira aussitôt au premier de ces noms encore en vie. Rien ne presse : /testament te ramène ici.
power-shoot = Le dernier tir
    .ask = Il te reste un tir. Qui tombe avec toi ?
power-testament-shoot = Testament du dernier tir
    .ask = Si tu meurs, ton tir abattra aussitôt le premier de ces noms encore en vie. Rien ne presse : /testament te ramène ici.
power-couple = Les amoureux
    .ask = Choisis deux joueurs, toi compris si le cœur t’en dit. Ils se découvriront ce soir, et l’un ne survivra pas à l’autre.
    .idle = Sans réponse, il n’y aura pas de couple.
    .chosen = { $picks }
power-resign = Abandonner la partie
    .ask = À la prochaine aube ou au prochain verdict, un remplaçant reprendra ton siège. S’il n’y en a pas, ou si la partie est trop avancée, la foudre s’en chargera. D’ici là, tu peux te raviser.
    .button = 🏳️ J’abandonne
    .chosen = abandonner

## Words that make a private message look like an order

order-verbs = vote, cible, valide, change mon vote
panel-moved = ⤵️ <i>Question reposée plus bas.</i>
