# Writing in a room.

held-which-room = Dans quel salon dois-je transmettre ce message ?
held-which-hunt = Tu chasses dans plusieurs parties cette nuit : ouvre celle que tu veux.
held-looks-like-an-order = Cela ressemble à un ordre, mais je ne l’ai pas compté. /moi rouvre tes choix et leurs boutons.
held-not-sent = <i>Ton message n’a encore été transmis à personne.</i>
held-discarded = Message oublié : personne ne le lira.
button-send-to = 💬 Envoyer : { $room }
button-discard = 🗑 Ne pas envoyer
button-vote-in-public = 🗳 Voter publiquement : { $target }
button-mute = { $muted ->
        [1] 🔔 Rétablir : { $room }
       *[0] 🔕 Mettre en sourdine : { $room }
    }
toast-muted = { $muted ->
        [1] { $room } : tu n’en recevras plus les messages.
       *[0] { $room } : tu en recevras de nouveau les messages.
    }
held-unknown-reply = Le message auquel tu réponds ne mène à aucun salon qui te soit ouvert : rien n’a été transmis.
held-dropped = ⚠️ Je ne garde que { $most } messages en attente. Le plus ancien, « { $text } », ne sera transmis à personne.
relayed = { $sign } Message transmis : <b>{ $room }</b>.
relayed-and-remembered = { $sign } Message transmis : <b>{ $room }</b>. Les suivants iront au même endroit, marqués de ce signe. Après 10 minutes de silence, ou si l’on t’écrit d’ailleurs, je te redemanderai.
sent-bare = Ici, le texte passe sans sa mise en forme ni ses liens.
edit-not-sent = Personne ne verra cette modification, et elle ne change rien. Envoie un nouveau message.
button-write-to-mj = 🎩 Écrire au MJ
mj-line-open = 🎩 <b>Écris ta question ici</b>, dans les 10 minutes : seul le MJ la lira. La console, elle, est réservée au MJ.
which-mj = 🎩 Au MJ de quelle partie veux-tu écrire ? Rien n’a encore été transmis.
