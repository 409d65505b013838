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
