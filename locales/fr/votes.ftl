# Voting, by a tap or in words.

button-blank = ⚪️ Blanc
button-ready = ⏩ Prêt
button-vote-here = 🗳 Voter d’ici
toast-voted = { $target ->
        [blank] Vote blanc enregistré.
       *[other] Vote enregistré { $day ->
            [0] pour
           *[other] contre
        } { $target }.
    }
toast-forbidden-vote = Voter contre { $who } t’est interdit : ton bulletin compterait blanc toute la journée. Touche encore ce nom pour le faire quand même.
toast-ready = { $ready ->
        [1] C’est noté. Si tous les vivants en font autant, on avance. Personne ne voit qui est prêt.
       *[0] C’est noté, tu veux encore du temps.
    }
unknown-name = Je ne sais pas qui tu désignes, donc rien n’est compté. L’un de ceux-ci ?
edits-do-not-count = Un message modifié ne compte pas. Pour voter ou cibler, envoie un nouveau message.
hunt-is-private = Une cible ne compte qu’ici, en privé, jamais dans le groupe.
dead-do-not-speak = 🤫 Les morts ne parlent pas au conseil : j’ai retiré ton message de « { $title } ». /moi te dit où tu peux parler.
dead-edit-too-old = 🤫 Les morts ne parlent pas au conseil. Si tu viens de modifier un ancien message dans « { $title } », supprime-le : il est trop vieux pour que je le retire.
votes-none = Aucun vote public le jour { $day }.
history-heading = <b>· { $phase } ·</b>
history-order = ✦ { $title } : { $what }
