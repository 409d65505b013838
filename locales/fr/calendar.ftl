# The table's own calendar.

rule-day_hours = Durée d’un jour : { $value } h
rule-night_hours = Durée d’une nuit : { $value } h
rule-verdict_hours = { $value ->
        [0] Le verdict suit de peu la fin du vote
       *[other] Fin du vote { $value } h avant le verdict
    }
lobby-whole-days = 🐢 Rythme forum : jours de { $day } h, nuits de { $night } h.
lobby-early-vote = 🕰 Fin des votes du conseil à { $hour }, verdict à { $verdict } ({ $zone }).
refused-not-at-this-pace = { $key } ne se règle pas à ce rythme. Il faut l’un de ceux-ci : { $allowed }.

## Tomodachi, between the choice and its result

told-lover-in-danger = 💔 <b>{ $who }</b> est en danger de mort. Aucun autre joueur ne sait que je te préviens.
power-die-instead = Sauver ton amour
    .ask = Si rien d’autre ne sauve ton amour, meurs-tu à sa place ? Cette réponse ne vaut que pour cette fois.
    .idle = Sans réponse, je m’en tiens à ta consigne : { $why ->
        [yes] tu meurs à sa place.
       *[no] tu ne te sacrifies pas.
    }
