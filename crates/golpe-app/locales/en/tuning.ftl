tune-met-already = The goal is met already, so nothing needs to change.
tune-met = { $edits ->
        [one] One edit meets the goal.
       *[other] { $edits } edits meet the goal.
    }{ $others ->
        [0] {""}
        [one] {" "}There is one other way.
       *[other] {" "}There are { $others } other ways.
    }
tune-unmet = The goal was not met within the limits. The nearest that was found still leaves out { $names }. More kinds of change, a wider limit or a wider band may reach it.
tune-near = The goal is not confirmed, but the nearest misses it by no more than the luck of the dice could explain. It leaves out { $names }. A slightly wider band would be met.
tune-nothing-helps = The goal is not met, and no edit that is allowed brings it nearer. It leaves out { $names }. More kinds of change, fewer locks or a wider band may reach it.
tune-hurried = The search was stopped early, so this is the best so far.
tune-way = Way { $number }
tune-nearest = The nearest
tune-as-it-is = As it is
tune-off = misses the goal
tune-side-effects = Side effects, in points: { $names }.
tune-no-side-effects = No other creature is shown to move by a point or more.
tune-search-agrees = The stronger bot, search, does not contradict this. It would have shown a miss of about { $points } points.
tune-search-blind = The stronger bot, search, does not contradict this, but its games are too few to tell much of each creature.
tune-search-differs = Warning: this seems to hold only for the quick bot. When the stronger bot, search, plays both sides, these miss the goal by an estimate: { $names }.
tune-search-skipped = There was no time to check this with the stronger bot, search.
tune-method-duels = Rates are one on one, in a field of { $count }.
tune-method-teams = Rates are those of random teams of { $size }, in a field of { $count }.
tune-method = They come from dice that the search never saw, in at least { $games } games for each creature in the goal, and ± is a 95% interval.
tune-written = Way { $number } was written to { $place }.
reason-outspeeds-more = { $name } now outspeeds { $count } more of the field.
reason-outspeeds-fewer = { $name } now outspeeds { $count } fewer of the field.
reason-hits-more = { $name } now knocks out { $count } of the field in fewer hits.
reason-hits-fewer = { $name } now needs more hits to knock out { $count } of the field.
reason-lasts-more = { $name } now takes more hits from { $count } of the field before it faints.
reason-lasts-fewer = { $name } now faints to { $count } of the field in fewer hits.
reason-swaps = { $name } now plays { $taken } in place of { $dropped }.
reason-takes = { $name } now also plays { $taken }.
reason-drops = { $name } no longer plays { $dropped }.

ask-tune = What should change?
ask-tune-about = Finds the smallest edits that meet a goal. Fill in one goal or several, and say what may change.
tune-goals = The goal
tune-even = Make these even (names, with commas)
tune-within = Within (points)
tune-target = Bring this creature
tune-target-band = To a win rate of (%)
tune-all = Keep everyone within (%)
tune-teams = Judge by teams, and not one on one
tune-changes = What may change
tune-stats = Base stats
tune-moves = A move's power or accuracy
tune-learnsets = Learnsets
tune-chart = The type chart
tune-level = Levels of your own sets
tune-keep-total = Keep each stat total
tune-locks = Leave alone (creatures, moves, types or stats)
tune-limit = Most change to a figure (%)
tune-max_edits = Most edits
tune-seconds = Most seconds
tune-sets = Your own sets, as a paste. They are then the whole field
tune-hurry = Stop, and show the best so far
tune-lines = The lines that change
tune-try = See the whole field with these edits
tune-sets-file = Your sets, with these levels:
tune-more-edits = All { $count } edits
tune-nothing-yet = The goal is not met, and no edit had been found to help. It leaves out { $names }.
tune-written-unchanged = There are no edits, so what was written to { $place } changes nothing.
