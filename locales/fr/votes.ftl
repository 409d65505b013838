# Voting, by a tap or in words.

button-blank = ⚪️ Blanc
button-ready = ⏩ Prêt
button-vote-here = 🗳 Voter d’ici
toast-voted = { $target ->
        [none] Vote retiré.
        [blank] Vote blanc enregistré.
       *[other] Vote enregistré { $verb ->
            [elect] pour
           *[other] contre
        } { $target }.
    }
toast-forbidden-vote = Voter contre { $who } t’est interdit : ton bulletin compterait blanc toute la journée. Touche encore ce nom pour le faire quand même.
toast-ready = { $ready ->
        [1] C’est noté. Si tous les vivants en font autant, on avance. Personne ne voit qui est prêt.
       *[0] C’est noté, tu veux encore du temps.
    }
ask-vote = Je n’ai rien compté, faute d’être sûr. Si c’est un vote, touche ton choix.
ask-edited-vote = Un message modifié ne compte pas. Si c’est un vote, touche ton choix.
ask-target = Je n’ai rien compté, faute d’être sûr. Si tu choisis une cible, touche son nom.
ask-validation = Je n’ai rien validé, faute d’être sûr. Valider ton choix contre <b>{ $who }</b> ? Tu ne pourras plus en changer.
ask-forbidden-vote = ⚠️ <b>Ton vote contre { $who } n’est pas compté.</b> Il t’est interdit : si tu le maintiens, ton bulletin comptera blanc toute la journée, même si tu en changes.
forbidden-vote-looks-cast = Dans le groupe, je l’ai accueilli comme tout autre vote, pour ne pas te trahir. Le tableau ne le montrera que si tu le maintiens.
vote-is-void = 🚫 Ton vote s’affiche au tableau, mais il comptera blanc : un vote interdit a annulé ton bulletin pour la journée.
button-vote-anyway = Voter quand même contre { $who }
button-change-nothing = ✖️ Ne rien changer
button-no-target = ↩️ Retirer ma cible
button-validate-for-good = 🔒 Oui, je valide
toast-nothing-changed = Entendu, rien ne change.
refused-no-vote-to-withdraw = Tu n’as pas de vote à retirer.
refused-not-your-question = Cette question s’adresse à quelqu’un d’autre. Pour voter, utilise le tableau.
refused-question-closed = Cette question n’attend plus de réponse : rien n’a changé.
edits-do-not-count = Un message modifié ne compte pas. Pour voter ou cibler, envoie un nouveau message.
hunt-is-private = Une cible ne compte qu’ici, en privé, jamais dans le groupe.
dead-do-not-speak = 🤫 Les morts ne parlent pas au conseil : j’ai retiré ton message de « { $title } ». /moi te dit où tu peux parler.
dead-edit-too-old = 🤫 Les morts ne parlent pas au conseil. Si tu viens de modifier un ancien message dans « { $title } », supprime-le : il est trop vieux pour que je le retire.
votes-none = Aucun vote public le jour { $day }.
history-heading = <b>· { $phase } ·</b>
history-order = ✦ { $title } : { $what }
