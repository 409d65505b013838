# Prompts. A power has a title and an `.ask`. It may have `.idle` (what silence does), `.chosen`
# (the order in words), `.button` (when it names nobody), and `.first` and `.next` (what to tap).
# `.done` lists whom it has already reached, and `.dead` closes a testament that outlives its author.
# `.ask`, `.idle` and `.first` get the power's situation as $why.

panel-title = ✦ <b>{ $title }</b>
panel-reminder = { $why ->
        [last-call] 🚨 <b>Dernier appel !</b>
        [count] 📊 <b>Le vote est clos, et ses bulletins sont sur le tableau.</b> Tu peux encore agir avant le verdict.
       *[early] ⏰ <b>J’attends toujours ton choix.</b>
    }
panel-uses = { $count ->
        [one] Tu disposes d’une seule utilisation.
       *[other] Tu disposes de { $count } utilisations.
    }
panel-answer = ✅ Ton choix : <b>{ $what }</b>.
panel-sealed = 🔒 Ton choix, définitif : <b>{ $what }</b>.
panel-no-answer = Tu n’as rien choisi.
panel-was = ▫️ Tu avais choisi : { $what }.
panel-by-testament = 📜 Ton choix, par testament : <b>{ $what }</b>.
panel-void = 🚫 Après un vote interdit, ton bulletin compte blanc aujourd’hui, quoi que tu choisisses.
panel-testament-unused = { $why ->
        [overridden] 📜 Ce choix passe avant ton testament ({ $picks }), qui reste valable pour la suite.
       *[no-name] 📜 Ton testament ({ $picks }) ne s’applique pas ici.
    }
panel-gone = ⚠️ Je ne peux plus choisir { $picks }{ $all ->
        [1] { " " }: tel quel, ce testament ne servira pas.
       *[0] .
    }
panel-forbidden = 🚫 Voter contre { $picks } t’est interdit : si ce testament en vient là, ton bulletin comptera blanc toute la journée.
panel-count = { $why ->
        [exactly] Il en faut { $count }.
        [any] Tu peux en choisir plusieurs.
       *[most] Tu peux en choisir jusqu’à { $count }.
    }
panel-paused = ⏸ Partie en pause : à la reprise, il te restera au moins { $length }.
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
panel-ally-testament = 📜 { $who } : { $what } (par testament, sauf autre ordre)
panel-ally-silent = ▫️ { $who } : pas de cible
panel-until = ⏳ Jusqu’à { $until }
panel-closed = { $why ->
        [served] 📜 Ce testament a servi : <b>{ $picks }</b>.
        [testament] 📜 Sans réponse de ta part, ton testament a tenu lieu d’ordre : <b>{ $picks }</b>.
        [overridden] ✖️ Ce testament est annulé : ton ordre de chasse l’a remplacé.
        [no-name] ✖️ Ce testament n’a pas servi : aucun de ses noms ne pouvait être choisi.
        [barred] ✖️ Ce testament n’a pas servi : tu n’as pas le droit de voter à ce conseil.
        [hunt-closed] ✖️ Ce testament n’a pas servi : la chasse était déjà close.
        [unvalidated] ✖️ Faute de validation, cette cible n’a pas compté.
        [void] 🚫 Après un vote interdit, ton bulletin a compté blanc.
        [dropped] ✖️ Une mort a annulé cet ordre.
        [dead] ✖️ Ta mort y met fin.
        [waiting] ⏸ Tant que ta mort peut être annulée, ce choix attend.
        [spent] ⌛️ Ce pouvoir est épuisé.
        [lost] ✖️ Tu n’as plus ce pouvoir : ce choix est sans effet.
        [tonight] 🌙 C’est ton ordre pour cette nuit : tu peux encore le changer plus bas.
        [replaced] 🔁 Ce siège n’est plus le tien.
        [over] 🏁 La partie est finie.
       *[other] ⌛️ C’est clos.
    }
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
button-done-before = { $who } ✓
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
    .ask = { $why ->
        [now] Puisque tu t’absentes, je voterai pour toi dès maintenant
       *[other] À l’ouverture du prochain conseil, je voterai pour toi
    }, publiquement, contre le premier de ces noms encore en vie. Tu pourras toujours changer ce vote. Pendant une absence déclarée, ce testament sert à chaque conseil.
power-target = La chasse
    .ask = Qui doit mourir cette nuit ? Touche un nom, ou écris « Je cible #Nom# ».
    .idle = { $why ->
        [alone] Personne d’autre ne chasse : sans cible, il n’y aura pas d’attaque.
       *[other] Sans cible, tu laisses tes complices décider.
    }
power-validate = Validation de la cible
    .button = 🔒 Valider mon choix
    .chosen = { $picks_count ->
        [0] ton choix est validé
       *[other] { $first }
    }
power-testament-target = Testament de cible
    .ask = Si tu ne cibles personne d’ici là, je validerai pour toi, peu avant la fin de la prochaine chasse, le premier de ces noms encore en vie.{ $why ->
        [alone] { "" }
       *[other] { " " }Tes complices verront ce testament.
    }
power-successor = Ta succession
    .ask = Dernier devoir du { -leader } : qui reprend ta charge ?
    .idle = Sans réponse, la charge restera vacante.
power-testament-successor = Testament de succession
    .ask = Te voilà { -leader }. Si tu meurs, ta charge ira aussitôt au premier de ces noms encore en vie. Rien ne presse : /testament te ramène ici.
power-shoot = Le dernier tir
    .ask = Il te reste un tir. Qui tombe avec toi ?
power-testament-shoot = Testament du dernier tir
    .ask = Si tu meurs, sauf par la foudre, ton tir abattra aussitôt le premier de ces noms encore en vie. Rien ne presse : /testament te ramène ici.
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
