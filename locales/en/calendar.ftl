# The table's own calendar.

rule-day_hours = A day lasts { $value } h
rule-night_hours = A night lasts { $value } h
rule-verdict_hours = { $value ->
        [0] The verdict comes soon after the vote
       *[other] The vote closes { $value } h before the verdict
    }
lobby-whole-days = 🐢 Forum pace: days of { $day } h, nights of { $night } h.
lobby-early-vote = 🕰 The council’s vote closes at { $hour }, and the verdict comes at { $verdict } ({ $zone }).
refused-not-at-this-pace = { $key } cannot be set at this pace. It needs one of these: { $allowed }.

## Tomodachi, between the choice and its result

told-lover-in-danger = 💔 <b>{ $who }</b> is in mortal danger. No other player knows that I am warning you.
power-die-instead = Saving your lover
    .ask = If nothing else saves your lover, do you die in their place? This answer is for this time only.
    .idle = If you do not answer, your standing answer holds: { $why ->
        [yes] you die in their place.
       *[no] you make no sacrifice.
    }
