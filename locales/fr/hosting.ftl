# Running a game: pauses, extensions, substitutes, the host's role, and stopping.

command-pause = Mettre la partie en pause
command-resume = Reprendre la partie
command-extend = Prolonger la phase en cours
command-replace = Donner un siège à un remplaçant
command-kick = Retirer quelqu’un de la liste
command-host = Passer le rôle d’hôte
command-stop = Arrêter la partie

after-the-pause = { $length } après la reprise
deadline-date = Nouvelle échéance : { $until }.
deadline-left = À la reprise, il restera au moins { $length }.
extend-menu = ⏳ De combien faut-il prolonger ?{ $grid ->
        [1] { " " }L’échéance reste à l’heure habituelle.
       *[0] { "" }
    }
extend-rounded = ⏳ L’échéance reste à l’heure habituelle : prolonger de { $length }, c’est donc prolonger de <b>{ $real }</b>.
button-extend = ✅ Confirmer : { $length } de plus
extend-asked = ⏳ Prolongation demandée.
button-never-mind = ↩️ Ne rien changer
nothing-changed = Rien n’a changé.
choose-kick = 🚪 Qui faut-il retirer de la liste ?
kicked = 🚪 <b>{ $who }</b> n’est plus sur la liste.
host-confirm = 🎩 { $fate ->
        [follows] <b>{ $who }</b> deviendra MJ, et verra toutes les cartes. { $mj } perdra la console
       *[closes] <b>{ $who }</b> deviendra l’hôte, sans console : <b>la partie n’aura plus de MJ</b>, et { $mj } perdra la console
    }{ $barred ->
        [1] , sans pouvoir jouer cette partie.
       *[0] .
    }
choose-replace = 🔁 Quel siège passe au premier remplaçant ? Son occupant ne pourra pas revenir.
choose-host = 🎩 Qui devient l’hôte ? Pour quelqu’un qui ne joue pas, réponds /hote à l’un de ses messages.
seat-chosen = C’est fait : { $who }.
stop-confirm = Arrêter la partie, c’est définitif : toutes les cartes seront révélées.
stop-confirmed = Arrêt confirmé.
button-stop = 🛑 Arrêter la partie

announced-new-host = 🎩 <b>{ $who }</b> devient { $mj ->
        [1] MJ de la partie. Sa console l’attend en privé : /mj.
       *[0] l’hôte de la partie.
    }
told-left-the-group = 🚪 Tu n’es plus dans le groupe « { $title } », mais <b>ta place t’attend</b> : fais-toi réinviter pour suivre le conseil. D’ici là, /vote et /etat marchent ici, et /abandon libère ton siège. Sans signe de vie, tu finiras par le perdre.
announced-signup-expired = 🕸 Une semaine sans nouvelle inscription ni lancement : je range les cartes. /nouvelle ouvre une autre partie.

## What most of the living must agree to

motion-stop = 🛑 <b>Faut-il arrêter la partie ?</b> Ce serait définitif, et toutes les cartes seraient révélées. Aux vivants d’en décider.
motion-pause = ⏸ <b>Faut-il encore mettre la partie en pause ?</b> Ce serait pour un mois au plus. Aux vivants d’en décider.
motion-extend = ⏳ <b>Faut-il prolonger encore ?</b> Aux vivants d’en décider.
motion-resume = ▶️ <b>Faut-il reprendre la partie ?</b> Aux vivants d’en décider.
motion-count = { $names_count ->
        [0] Pour : personne. Il faut { $needed } voix.
       *[other] Pour : { $names } ({ $names_count } sur les { $needed } voix nécessaires).
    }
button-agree = 👍 Je suis pour
toast-motion = { $backs ->
        [1] Ta voix est comptée.
       *[0] Ta voix est retirée.
    }

## Refusals

refused-extension-length = Indique une durée de { $most } jours au plus : /prolonger 12h, /prolonger 30min ou /prolonger 2j.
refused-no-substitute = Le banc des remplaçants est vide. On s’y inscrit avec le bouton 🪑.
refused-deadline-moved = L’échéance a changé depuis ce message : rien n’a été fait. Tape de nouveau /prolonger.
refused-not-on-the-list = Cette personne n’est plus sur la liste, ou tient déjà une carte.
refused-nobody-to-kick = { $stage ->
        [running] Le banc des remplaçants est vide. Pour qui tient une carte, c’est /remplacer.
       *[other] Il n’y a personne sur la liste.
    }
refused-bench-stays = Qui joue ne choisit pas les remplaçants : seul un hôte ou un administrateur qui ne joue pas peut en retirer un.
refused-still-playing = Qui joue ne peut remplacer qu’un joueur qui a abandonné, ou qui se tait depuis un jour et une nuit. Ce n’est pas le cas de { $who }.
refused-already-host = { $who } est déjà l’hôte.
refused-mj-stays = Seuls le MJ et les administrateurs qui ne jouent pas peuvent changer de MJ.
