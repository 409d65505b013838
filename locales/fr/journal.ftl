# The journal of an MJ who does not play, and their alerts.

button-journal = 📖 Le journal
button-players = 👥 Les joueurs
journal-phases = 📖 <b>Le journal</b> : chaque ordre, dé, résultat et cause, comme la chronique les dira. Quelle phase ?
journal-phase = 📖 <b>Journal</b> · { $phase }
journal-empty = Rien à raconter pour l’instant.
journal-players = 👥 De qui veux-tu voir la fiche ?
journal-at-risk = ⚠️ Abandon ou long silence : { $names }.
journal-free-orders = ✍️ Ordre libre à trancher avant la fin de la phase : { $names }.
chronicle-dealt-by-hand = 🎩 Le MJ a choisi la carte de : { $names }.

## A player’s sheet

sheet-leads = 🎖 Dirige le conseil.
sheet-lover = 💘 En couple avec { $who }.
sheet-seen = 👁 Dernier signe de vie : { $at }.
sheet-unseen = 👁 Je n’ai encore noté aucun signe de vie.
sheet-away = 🧳 Retour prévu : { $until }.
sheet-resigned = 🏳️ A abandonné.
sheet-powers = <b>Usages restants</b>
sheet-uses = • { $title } : { $count }
sheet-marks = <b>Marques</b>
sheet-testaments = <b>Testaments et consignes</b>
sheet-orders = <b>Ordres de cette phase</b>
sheet-mark-on = sur { $who }
sheet-mark-by = par { $who }
sheet-mark-until = { $moment ->
        [dawn] jusqu’à l’aube
        [dusk] jusqu’au verdict
       *[next-council] pour le prochain conseil
    }
mark-mj = Mort décidée par le MJ
mark-mj-votes = Voix ajoutées par le MJ
mark-lost-vote = Bulletin tombé avec sa cible
mark-outlived = A survécu à son amour
mark-forfeit = Voix perdue
mark-extra-vote = Une voix de plus contre soi
mark-marked = Marque publique
mark-blocked = Pouvoir bloqué
mark-bitten = Morsure
mark-prey = Proie de la chasse
mark-breathed-on = Souffle du Dragon
mark-scorched = Brûlure
mark-ruches-awaited = Invitation aux Ruches, à venir
mark-inquiry = Enquête en cours
mark-bombed = Bombe
mark-stepped-in = Interposition
mark-empowered = Pouvoir renforcé
mark-probed = Cible du Crâ
mark-corpse = Cadavre à relever
mark-drunk = Ivresse
mark-zombie = Zombie
mark-attack = Attaque
mark-healed = Soin reçu
mark-saved-by-dragonnet = Protection du dragonnet
mark-guard = Lien du Sacrieur
mark-barrier = Poupée de garde
mark-patch = Soin du Sadida
mark-cure = Soin de l’Eniripsa
mark-ward = Masque de garde
mark-pack-shield = Bouclier contre la chasse
mark-spell-shield = Bouclier contre les sorts
mark-tag = Marque
mark-framed = Fausse apparence
mark-protected = Protection
mark-guarded = Garde du corps
mark-won = Victoire acquise
mark-won-now = Victoire immédiate
mark-fell-as = Carte montrée à sa mort
mark-hammered = Majorité atteinte contre soi
mark-banned = Interdiction de voter
mark-banned-always = Interdiction de voter, pour toujours
mark-hypnotised = Hypnose
mark-riddle = Sujet de l’énigme
mark-wronged = Condamnation à tort
mark-code-word = 🔑 Mot de code
mark-must-defect = Doit changer de camp
mark-evidence = Preuve du Procureur
mark-ghost = Fantôme
mark-given-up = Mort que le fantôme n’annulera pas
mark-murder = Meurtre en cours
mark-infection = Infection en cours
mark-doomed = Mort à l’aube
mark-assailant = Agression
mark-contaminated = Contamination
mark-turned = A changé de camp
mark-immune = Immunité
mark-friends = Pacte d’amitié
mark-borrowed-time = Sursis, tant que vivent
mark-dictator = Dictateur
mark-decreed = Décret rendu
mark-about-borrowed = par un pouvoir emprunté
mark-about-hunt = contre la chasse
mark-about-attack = contre les attaques
mark-about-power = contre les pouvoirs

## Explaining a death

button-explain = 🔎 Expliquer la mort de { $who }
explanation = <b>Le MJ explique la mort de { $who }</b> ({ $phase }) :
explanation-gives-away = 🔓 <b>Cela dévoile</b> la cause de cette mort{ $count ->
        [0] , et donc peut-être une carte en jeu.
       *[other] , et tout ce que disent les lignes cochées : pouvoirs en jeu, cartes, voix cachées.
    }
explanation-exposes = ⚠️ <b>Cela dévoile aussi un secret de joueurs en vie : { $names }.</b>
explanation-discreet = Aucun joueur en vie n’y est nommé.
explanation-choose = Touche un numéro pour ajouter ou retirer sa ligne (⚠️ : elle nomme un joueur en vie).
button-publish-explanation = 📣 Publier dans le groupe
explanation-sent = ✅ <b>Publié dans le groupe.</b>
    <blockquote>{ $text }</blockquote>
refused-nothing-to-explain = { $who } est en vie : il n’y a pas de mort à expliquer.
refused-already-explained = Cette explication a déjà été publiée.

## Alerts

told-alert-resigns = 🏳️ <b>{ $who } abandonne.</b> Le groupe ne le sait pas. Si tu ne fais rien, les règles s’appliquent à la prochaine aube ou au prochain verdict : un remplaçant en début de partie, sinon la foudre.
told-alert-stays = 👋 <b>{ $who }</b> se ravise, et reste dans la partie.
told-alert-silent = { $why ->
        [unheard] 🔕 Plus de nouvelles de <b>{ $who }</b>, mais je n’entends pas le groupe : la foudre ne frappera pas.
       *[silent] 🔕 Plus de nouvelles de <b>{ $who }</b>, que je viens d’avertir. Son siège est en jeu après { $until }.
    }
told-alert-struck = ⚡️ La foudre a frappé <b>{ $who }</b>, { $resigned ->
        [1] qui avait abandonné.
       *[0] qui ne donnait plus signe de vie.
    }
told-alert-order-waits =
    ⏳ <b>L’ordre libre de { $who }</b> ({ $card }) :
    { $text }

    Si tu ne l’as pas encore tranché, la phase se termine { $until }. Je n’en ferai rien sans toi.
told-alert-bench = 🪑 <b>{ $who }</b> arrive sur le banc des remplaçants.
told-alert-seat-waits = ⚠️ Abandon ou long silence : <b>{ $who }</b>.
told-excused = 🎩 { $why ->
        [resigned] <b>Le MJ met ton abandon de côté</b> : tu gardes ton siège. Si tu veux toujours partir, refais /abandon.
       *[silent] <b>Le MJ excuse ton silence</b> : le compte repart de zéro. /absent si tu dois t’éloigner.
    }
act-excuse = 🙏 Excuser
    .told = Le MJ excuse <b>{ $who }</b>.
    .ask = 🙏 Qui excuses-tu ?
    .sure = 🙏 Le silence de <b>{ $who }</b> est compté à partir de maintenant, et son éventuel abandon est annulé.
button-excuse = 🙏 Excuser { $who }
button-call-substitute = 📣 Appeler un remplaçant dans le groupe
button-from-the-bench = 🪑 Choisir sur le banc
substitute-wanted = 🪑 <b>Le MJ cherche un remplaçant</b>, pour reprendre un siège et sa carte en cours de partie. Qui se propose ?
toast-substitute-wanted = L’appel est dans le groupe, sans aucun nom. Je te préviens si quelqu’un se propose.
bench-empty = 🪑 Le banc est vide.
bench-choose = 🪑 Qui reprend le siège de <b>{ $who }</b> ?
bench-confirm = 🪑 <b>{ $by }</b> reprend le siège de <b>{ $who }</b>, avec sa carte et tout ce qui lui a été dit. Le groupe l’apprendra, et la personne remplacée ne pourra pas revenir.
bench-done = ✅ <b>{ $by }</b> a repris le siège de <b>{ $who }</b>.
refused-seat-changed-hands = Le siège de { $who } a changé de mains depuis ce message : rien n’a été fait.
