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
told-side-changed = 🎩 <b>Le MJ te change de camp.</b> Le tien, désormais : { $side }. /moi te dit comment gagner.
