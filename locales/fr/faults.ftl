# When Telegram, or a group, gets in the way.

refused-overtaken = Cet ordre m’est parvenu après un autre, plus récent : c’est le plus récent qui compte.
missed-letters = 📬 Je ne pouvais plus écrire ici. Voici ce que { $where ->
        [group] vous avez
       *[private] tu as
    } manqué.
told-bot-removed = ⏸ On m’a retiré du groupe « { $title } », la partie est donc en pause. Demande qu’on m’y remette, puis tape /reprendre là-bas. Si je n’y suis pas revenu d’ici { $until }, j’arrête la partie, sans vainqueur.
told-bot-removed-from-signup = 🚪 On m’a retiré du groupe « { $title } » : la partie ne peut pas commencer. Demande qu’on m’y remette. Si elle n’est pas lancée d’ici { $until }, j’annule les inscriptions.
told-bot-is-back = 👋 Me revoilà dans le groupe « { $title } ». La partie reste en pause jusqu’à /reprendre là-bas, ou au plus tard jusqu’à { $until }.
told-bot-never-returned = 🛑 On ne m’a pas remis dans le groupe « { $title } » : la partie s’arrête là, et ne comptera dans aucune statistique.
told-resumed = ▶️ <b>La partie de « { $title } » reprend.</b> Prochaine échéance : { $until }. /moi te redonne ta carte et tes choix.
announced-deserted = 🕸 Plus personne ne donne signe de vie. J’arrête donc la partie : elle ne comptera dans aucune statistique.
announced-outage = 🔌 <b>Une panne m’a coupé de vous</b> entre { $at } et { $until }. Un vote ou un ordre donné pendant ce temps a pu se perdre : vérifiez votre vote sur le tableau (/etat), et vos choix en privé (/moi).
told-check-orders = 🔌 Une panne m’a coupé de « { $title } » entre { $at } et { $until }. Si tu as donné un ordre pendant ce temps, il a pu se perdre : vérifie tes choix et leurs échéances avec /moi.
refused-admin-unchecked = Telegram ne m’a pas dit si tu administres ce groupe, donc je n’ai rien fait. Réessaie dans un instant.
refused-silence-unproven = Je n’entends pas ce qui se dit dans ce groupe : rien ne me prouve que { $who } se tait. Qui joue ne peut alors remplacer qu’un joueur qui a abandonné.
letter-delayed = 📬 Un de mes messages ne passe pas. Je le garde, et je réessaie. En attendant : { $where ->
        [group] /etat montre où en est la partie.
       *[private] /moi te redonne tout ce que tu sais, et tes choix.
    }
letter-lost = 📭 { $count ->
        [one] Il manque ici un de mes messages, que Telegram a refusé.
       *[other] Il manque ici { $count } de mes messages, que Telegram a refusés.
    } { $where ->
        [group] /etat, /votes et /chronique donnent l’essentiel.
       *[private] /moi te redonne tout ce que tu sais, et tes choix.
    }
file-delayed = 📎 Je n’arrive pas à envoyer { $name } ici. Je réessaie ; si les fichiers y sont interdits, demandez-le-moi en privé.
file-lost = 📎 Il manque ici le fichier { $name }, que Telegram a refusé.
refused-bot-is-out = Je ne suis plus dans ce groupe : il faut m’y remettre avant de reprendre la partie.
