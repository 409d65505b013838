## The demo's page

demo-tagline = Le vrai bot, sans Telegram
demo-skip = Événement suivant
demo-play = Jouer jusqu’à la fin
demo-halt = Reprendre la main
demo-seat = Téléphone de
demo-you = toi
demo-computer = ordinateur
demo-dead = hors jeu
demo-bot = bot
demo-tab-group = Groupe
demo-tab-private = Privé
demo-group = La Taverne
demo-members = { $count } membres
demo-private-of = conversation privée avec { $who }
demo-pinned = Message épinglé
demo-write = Message
demo-send = Envoyer
demo-attach = Joindre une image ou un fichier
demo-commands = Commandes
demo-reply = Répondre
demo-edit = Modifier
demo-edited = modifié
demo-react = Réagir
demo-unveil = Dévoiler
demo-unfold = Déplier ou replier
demo-cancel = Annuler
demo-close = OK
demo-photo = Image
demo-download = Télécharger
demo-latest = Aller au dernier message
demo-copied = Copié.
demo-empty = Rien pour l’instant. C’est ici que tu recevras ta carte et que tu donneras tes ordres secrets.
demo-gone = La démo est arrêtée. Relance « conseil demo » pour rejouer.
demo-bad-file = Ce fichier est vide, ou dépasse les 20 Mo qu’un bot peut lire.
demo-refused = { $kind ->
        [say] Telegram refuserait ce message : il est vide ou trop long, ou son image est illisible ou trop grande.
        [edit] Telegram refuserait cette modification : le texte est vide ou trop long, ou le message n’est plus là.
        [react] Ce message n’est plus là.
        [follow] Ce lien mène hors de la démo.
       *[tap] Ce bouton ne répond plus.
    }
demo-notice-joined = { $who } a rejoint le groupe
demo-notice-left = { $who } a quitté le groupe
demo-notice-pinned = { $who } a épinglé un message

## What to do next

demo-hint-setup = Règle la partie dans le groupe (le trombone 📎 envoie un fichier), puis ouvre les inscriptions : les ordinateurs s’inscriront d’eux-mêmes.
demo-hint-join = Tu es { $who }, les autres sont des ordinateurs. Touche ✋ dans le groupe pour jouer, ou écris /arreter pour préparer ta propre partie.
demo-hint-begin = Tout le monde est là : lance la partie avec le bouton du groupe, ou écris /lancer.
demo-hint-vote = À toi de voter dans le groupe : touche un nom sur le tableau épinglé, ou écris « Je vote » suivi d’un nom.
demo-hint-answer = Le bot attend ta réponse dans la conversation privée.
demo-hint-wait = Le temps ne passe que si tu le décides : passe à l’événement suivant.
demo-hint-dead = Tu es hors jeu. Suis la fin de la partie, ou prends le téléphone de quelqu’un d’autre.
demo-hint-borrowed = Tu tiens le téléphone de { $who } : tu vois ses secrets et tu peux jouer à sa place.
demo-hint-playing = La partie se joue toute seule : un ordinateur tient aussi ta place.
demo-hint-watching = La partie se joue toute seule.
demo-hint-mj = Tu es le MJ : écris /mj dans la conversation privée pour tout voir et intervenir, puis passe à l’événement suivant.
demo-hint-over = C’est fini. Écris /nouvelle dans le groupe pour préparer une autre partie.

## What the people of the demo type

demo-type-new = /nouvelle { $book }
demo-type-language = /langue { $code }
demo-type-me = /moi
demo-type-testament = /testament
demo-type-order = Je choisis { $who }, et je laisse les détails au MJ.
demo-type-vote = { $way ->
        [1] J’ai un mauvais pressentiment. Je vote #{ $who }#
        [2] Il faut bien trancher. Je vote #{ $who }#
        [3] Sans rancune, { $who }… Je vote #{ $who }#
        [4] Tout bien pesé, je vote #{ $who }#
       *[0] Je vote #{ $who }#
    }

## What a computer says of the player it suspects. None may read as an order.

demo-say-hunch = { $way ->
        [1] Je n’ai aucune preuve, mais { $who } ne m’inspire pas confiance.
        [2] Quelque chose sonne faux chez { $who }. Je ne saurais pas dire quoi.
       *[0] J’ai un doute sur { $who }. Une intuition, rien de plus.
    }
demo-say-accuses-me = { $way ->
        [1] Tu me montres du doigt bien vite, { $who }. Qu’as-tu à cacher ?
        [2] { $who } s’en prend à moi : drôle de façon de détourner les regards.
       *[0] Pourquoi moi, { $who } ? C’est plutôt toi qui m’inquiètes.
    }
demo-say-crowd = { $way ->
        [1] Nous sommes plusieurs à douter de toi, { $who }. Une explication ?
        [2] Les soupçons sur { $who } me paraissent fondés.
       *[0] Plus j’y pense, plus je comprends qu’on se méfie de toi, { $who }.
    }
demo-say-wronged = { $way ->
        [1] { $who } s’en prenait à { $dead }, qui était des nôtres. Je ne l’oublie pas.
        [2] Qui voulait voir tomber { $dead } ? { $who }. Et on a vu le résultat.
       *[0] { $who }, tu avais tort pour { $dead }. Une erreur, vraiment ?
    }
demo-say-accused = { $way ->
        [1] { $dead } soupçonnait { $who }, et n’est plus là pour le redire.
        [2] Relisez les derniers jours : { $dead } avait { $who } à l’œil.
       *[0] Et si { $dead } avait vu juste sur { $who } ?
    }
