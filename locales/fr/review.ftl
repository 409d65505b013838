# The MJ's review of each dawn and verdict.

rule-review = Relecture par un MJ qui ne joue pas : { $value ->
        [1] oui
       *[0] non
    }
rule-review_minutes = Durée d’une relecture : { $value } min au plus
lobby-review = 🔍 Le MJ relit chaque aube et chaque verdict avant de les publier, en { $length } au plus. Il peut y épargner ou y ajouter une mort.
refused-review-needs-an-mj = La relecture demande un MJ qui ne joue pas. Deviens MJ, ou retire-la des options (mj=oui, ou review=non).

## What the players read

announced-under-review = 🔍 <b>Les ordres sont clos.</b> { $step ->
        [late] L’aube
       *[dusk] Le verdict
    } passe d’abord par le MJ, comme chaque fois, et paraîtra au plus tard { $until }.
announced-still-under-review = 🔍 C’est celle de la relecture du MJ : les ordres restent clos.
announced-review-switched = 🔍 { $answer ->
        [yes] Désormais, le MJ relit chaque aube et chaque verdict avant leur annonce.
       *[no] Désormais, les aubes et les verdicts paraissent sans relecture.
    }
announced-pardoned = 🎩 Le MJ laisse la vie sauve à <b>{ $who }</b>.
board-under-review = 🔍 Ordres clos, le MJ relit. { $step ->
        [late] Aube
       *[dusk] Verdict
    } au plus tard : { $until }
refused-under-review = Les ordres sont clos pendant la relecture du MJ : celui-ci n’a pas été pris en compte. /etat dit quand elle finit.
chronicle-pardoned = Le conseil condamne <b>{ $who }</b>, mais le MJ lui fait grâce.
chronicle-death-averted = 🕊 Le MJ épargne <b>{ $who }</b>, que devait emporter { $cause }.

## What the MJ reads

mark-mj-spares = À l’abri, par décision du MJ
button-review = 🔍 La relecture
console-under-review = 🔍 <b>Les ordres sont clos : un résultat attend ta relecture.</b>
review-begins-now = ⏭ Les ordres ferment tout de suite, et le résultat t’arrive pour relecture.
review-title = 🔍 <b>{ $step ->
        [late] L’aube à relire
       *[dusk] Le verdict à relire
    }</b> · { $phase }
review-until = Aucun joueur n’en sait rien. Sans geste de ta part, je publie { $until }.
review-paused = ⏸ La partie est en pause : rien ne sera publié avant sa reprise.
review-hidden = 🤫 <b>Causes et secrets</b>
review-public = 📣 <b>Le groupe lira</b>
review-ends-the-game = ⚠️ <b>Ce résultat met fin à la partie.</b>
review-add-death = ⌛ Qui meurt aussi ? Le groupe n’en saura pas la cause.
review-published = ✅ Ce résultat est publié.
review-stale = Ce résultat a déjà été publié : rien n’a été changé.
review-changed = Le résultat n’est plus celui que tu as lu : rien n’a été fait. Le voici à jour.
scene-too-late = Le résultat est déjà publié, sans cette scène. Tu peux encore la raconter au groupe.
review-setting = 🔍 { $on ->
        [1] Aucun résultat n’attend. Chaque aube et chaque verdict t’arrive ici d’abord, et se publie de lui-même après { $length }.
       *[0] Les aubes et les verdicts paraissent sans toi. Avec la relecture, tu as { $length } pour les retoucher.
    } Si tu changes cela, le groupe en est prévenu.
button-switch-review = { $on ->
        [1] Ne plus relire
       *[0] 🔍 Relire chaque résultat
    }
button-amend = { $act ->
        [spare] 🕊 Épargner { $who }
        [unspare] ↩️ Ne plus épargner { $who }
       *[reprieve] ↩️ Ne plus tuer { $who }
    }
button-add-death = ⌛ Ajouter une mort
button-write-scene = 🎬 Écrire la scène
button-erase-scene = 🗑 Retirer la scène
button-publish = { $ends ->
        [1] ⚠️ Publier, et finir la partie
       *[0] ✅ Publier
    }
refused-no-review = Aucun résultat n’attend de relecture : rien n’a été fait.
refused-review-unchanged = La relecture est déjà réglée ainsi.

act-scene = 🎬 La scène
    .next = 🎬 Écris-moi la scène. Le groupe la lira juste avant le résultat, à la place de mon récit, même s’il se publie de lui-même.
    .sure = 🎬 <b>Je garde ceci comme scène ?</b> Elle remplace la précédente, et partira avec le résultat.
    .send = 🎬 Garder pour le résultat
    .sent = ✅ <b>Scène gardée.</b> Le groupe la lira à la publication.
act-spare = 🕊 Épargner
    .ask = 🕊 Qui survit à la prochaine aube, ou au prochain verdict ?
    .sure = 🕊 Rien ne tuera <b>{ $who }</b> à la prochaine aube ou au prochain verdict. Le groupe ne le saura que si le conseil l’y condamne.
    .told = Le MJ met <b>{ $who }</b> à l’abri de la prochaine aube ou du prochain verdict.
act-unspare = ↩️ Ne plus épargner
    .ask = ↩️ Qui n’est plus à l’abri ?
    .sure = ↩️ <b>{ $who }</b> n’est plus à l’abri.
    .told = Le MJ n’épargne plus <b>{ $who }</b>.
act-publish = ✅ Publier
    .sure = ✅ Le résultat paraît tout de suite.
    .told = Le MJ publie le résultat.
act-review = 🔍 Régler la relecture
    .ask = 🔍 Relis-tu chaque aube et chaque verdict ?
    .sure = 🔍 Le groupe sera prévenu de ce changement.
    .told = { $who ->
        [yes] Les résultats passent désormais par le MJ.
       *[no] Les résultats ne passent plus par le MJ.
    }
