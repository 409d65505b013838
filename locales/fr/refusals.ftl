# Why something was refused. None of these may rest on a secret that its reader lacks.

## Orders

refused-game-over = Cette partie est terminée.
refused-dead = Les morts ne peuvent pas faire cela.
refused-no-power = Tu n’as pas ce pouvoir en ce moment.
refused-spent = Ce pouvoir est épuisé.
refused-not-called = Ce pouvoir ne sert que lorsque je te le demande.
refused-wrong-time = Ce n’est pas le moment pour cela.
refused-too-late = Trop tard : l’échéance est passée.
refused-final = Ton choix est définitif.
refused-binding = Ce choix peut encore changer, mais pas être retiré.
refused-prompt-closed = Ce choix n’est plus ouvert. /moi montre ceux qui le sont.
refused-not-an-option = { $who } ne fait pas partie des choix possibles.
refused-dead-target = { $who } n’est plus de ce monde.
refused-not-oneself = Ce pouvoir ne peut pas te viser toi-même.
refused-twice-running = Tu ne peux pas choisir { $who } deux fois de suite.
refused-same-name = Il faut des noms différents.
refused-too-few = { $count ->
        [one] Il faut un nom.
       *[other] Il faut { $count } noms.
    }
refused-too-many = { $count ->
        [0] Cet ordre ne prend pas de nom.
        [one] Un seul nom, pas plus.
       *[other] { $count } noms au plus.
    }
refused-hunt-closed = La chasse de cette nuit est close.
refused-no-target = Choisis d’abord une cible.
refused-target-in-pack = { $who } est de ton camp.
refused-capitals = Ta cible et ta validation ne comptent qu’EN MAJUSCULES. Les boutons marchent toujours.
refused-text-only = Cette réponse doit être du texte : rien n’a été pris en compte.
refused-no-public-vote = Aucun vote public n’est ouvert en ce moment.
refused-no-ready = « Prêt » ne sert pas en ce moment.
refused-all-ready = Tout le monde est déjà prêt : l’échéance ne bougera plus.
refused-paused = La partie est déjà en pause.
refused-not-paused = La partie n’est pas en pause.
refused-motion-closed = Cette proposition n’est plus aux voix.

## Absences and rooms

refused-not-away = Tu n’as pas d’absence en cours.
refused-absence-length = Une absence peut aller jusqu’à { $until }, pas plus loin.
refused-absence-format = Je n’ai pas compris cette durée. Essaie /absent 2j, /absent 36h ou /absent 28/12, ou /absent tout court.
refused-no-room = Tu n’as aucun salon où écrire en ce moment, et aucun MJ humain ne mène cette partie : ce message n’a été transmis à personne. /regles répond aux questions de règles, et /moi montre ce que tu peux faire.
refused-room-closed = Ce salon ne t’est pas ouvert en ce moment : rien n’a été transmis.
refused-words-only = Ce salon n’accepte que du texte : rien n’a été transmis.
refused-forbidden-word = « { $word } » ne peut pas s’écrire ici : ni nom de joueur, ni nom de carte, ni date. Rien n’a été transmis ; trouve un détour.
refused-already-sent = Ce message est déjà parti.
refused-never-sent = Ce message n’a été transmis à personne, et je ne l’ai plus. Écris-le de nouveau.
refused-no-edit = { $room } : tu ne peux pas y modifier ce message. Ses lecteurs gardent ce qu’ils ont lu.
refused-no-mj = La console est réservée au MJ qui ne joue pas, et ta partie n’en a pas : c’est moi qui la mène, et personne ne lit tes questions. /regles décrit le livre et chaque carte.
