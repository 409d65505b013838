# /moi: catching up in one message.

catch-up-title = 🧭 <b>{ $phase }</b> · <i>« { $title } »</i>
to-do = { $state ->
        [owed] 👉 <b>À faire : { $title }</b>
        [answered] ✦ <b>{ $title }</b>
       *[optional] ✦ <b>{ $title }</b>, si tu le souhaites
    }
to-do-nothing = { $life ->
        [alive] 👌 <b>Aucun choix ne t’attend pour l’instant.</b>
       *[dead] ☠️ <b>Tu n’es plus en vie :</b> aucun choix ne t’attend.
    }
to-do-testament = 📜 <b>À revoir : { $title }</b>
button-choice = { $owed ->
        [1] 👉 { $title }
       *[0] ✦ { $title }
    }
catch-up-news = 📰 <b>Depuis ta dernière visite</b>
catch-up-no-news = 📰 Rien de nouveau depuis ta dernière visite.
catch-up-told = 🤫 <b>Rien que pour toi</b>
catch-up-no-votes = 📊 Personne n’a encore voté.
catch-up-rest = 🗂 <b>Le reste :</b> ton siège, les morts, ta carte et ce que tu as appris plus tôt.
catch-up-older = <i>Ce qui est plus ancien se trouve sous « Toute ma partie ».</i>
death-by-verdict = <i>Cause : le verdict du conseil.</i>
death-at-night = <i>Dans la nuit, de cause inconnue.</i>
death-unexplained = <i>Cause non révélée.</i>
headline-narration = 🎩 Le MJ a fait une annonce, à lire dans le groupe.
button-whole-game = 📖 Toute ma partie
recap-told = 🤫 <b>Tout ce que tu as fait et appris en privé</b>
recap-public = 📰 <b>Ce que tout le monde a vu</b>
card-under-spoiler = 🙈 Ta carte est là-dessous. Touche-la à l’abri des regards.
time-zone = ZZZZ
