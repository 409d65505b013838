# Reading the debate back: /posts, a player's votes, and the grid.

command-posts = Relire les messages d’un joueur
option-posts = Messages gardés pour /posts : { $value }
lobby-posts = 🔎 Pendant la partie, je garde ce que les joueurs écrivent ici, retouches comprises : /posts permet à tout le groupe de le relire.
button-read-back = 🔎 Relire le débat
button-all-players = 👥 Les joueurs
button-their-votes = 🗳 Ses votes
button-their-posts = 💬 Ses messages
button-vote-grid = 📊 Grille des votes
debate-players = 🔎 <b>Relire le débat</b>
    { $kept ->
        [1] Touche un nom pour lire ses messages et ses votes. Le nombre est celui de ses messages.
       *[0] Touche un nom pour voir ses votes, et les votes reçus.
    }
debate-unknown-name = Je ne sais pas qui désigne « { $value } » à cette table.
refused-nothing-to-read = Tu n’as pas de partie à relire. Pour en suivre une sans y jouer, touche « Relire le débat » sous son tableau, dans le groupe.
refused-not-a-reader = Seuls les membres du groupe peuvent relire son débat{ $checked ->
        [1] .
       *[0] , et Telegram ne me dit pas si tu en es. Réessaie dans un moment.
    }

## Posts

posts-title = 💬 <b>{ $who }</b> · { $count } { $count ->
        [one] message
       *[other] messages
    }
posts-with-word = 🔎 Seulement ceux qui contiennent « { $word } »
posts-none = Aucun message à montrer.
posts-how-to-search = <i>Pour chercher un mot :</i> <code>/posts { $who } mot</code>
posts-not-kept = Dans cette partie, je ne garde pas les messages.
posts-erased = Les messages de cette partie ont été effacés : quelqu’un a demandé à être oublié.
posts-unread = ⚠️ Les messages ordinaires du groupe ne me parviennent pas : je ne garde que ceux qui me sont adressés. Nommé administrateur, je lirais tout.
posts-were-unread = ⚠️ Pendant un temps, je n’ai peut-être pas reçu tous les messages du groupe : il peut en manquer.
posts-full = ⚠️ La mémoire de la partie est pleine : depuis { $at }, je ne garde plus ses messages ni ses retouches.
time-of-a-post = EEE d MMM, HH'h'mm
day-in-short = J{ $day }{ $bis ->
        [1] bis
       *[0] { "" }
    }
post-heading = nº { $number } · { $time }
post-of-a-former-holder = avant le remplacement
post-forwarded = transféré
post-lacks-its-first = ✏️ retouche d’un message que je n’avais pas gardé
post-removed = <i>retiré</i>
post-edited = ✏️ modifié { $time }
post-versions-dropped = <i>Versions intermédiaires non gardées : { $count }</i>
post-attachment = 📎 <i>{ $other ->
        [1] autre pièce jointe
       *[0] pièce jointe
    }</i>
button-older-posts = ◀️ Plus anciens
button-newer-posts = Plus récents ▶️
button-all-posts = 💬 Tous ses messages
button-remove-post = 🗑 nº { $number }
ask-post-removal = 🗑 <b>Retirer ton message nº { $number } ?</b>
post-removal-explained = J’en efface toutes les versions, pour de bon. Chacun verra encore son heure, et le mot « retiré ». Cela ne le supprime ni du groupe, ni des pages que j’ai déjà envoyées, et n’annule aucun vote.
button-confirm-post-removal = 🗑 Oui, le retirer
button-keep-post = ↩️ Le garder
toast-post-removed = Message retiré.
refused-not-your-post = On ne peut retirer que ses propres messages.
refused-post-already-removed = Ce message est déjà retiré.
refused-word-too-long = C’est trop long pour une recherche : un mot ou deux, { $most } lettres au plus (moins hors de l’alphabet latin).

## Votes

votes-of-a-player = 🗳 <b>Les votes de { $who }</b>
votes-received = 🎯 <b>Les votes reçus</b>
votes-none-so-far = Aucun pour l’instant.
votes-not-cast = <i>N’a pas voté.</i>
votes-by-the-mj = <i>(saisi par le MJ)</i>
votes-ballot-fell = <i>Au bout du compte, ce bulletin n’a désigné personne.</i>
votes-standing = { $open ->
        [1] En ce moment
       *[0] Au final
    } : { $count }
votes-no-voice = aucune voix
refused-no-such-voter = Je ne sais pas qui désigne « { $value } » à cette table. Indique un joueur, comme /votes { $example }, ou un jour, comme /votes { $most }.
grid-title = 📊 <b>Qui a voté pour qui</b>
grid-empty = Il n’y a pas encore eu de vote public.
grid-blank = (blanc)
grid-name = Nom
grid-result = Verdict
grid-key = <i>– sans vote · † n’est plus en vie</i>
grid-open = ⏳ { $day } : le vote est encore ouvert.
