# What a page says in place of an error that advises a flag.
on-page-rows_attack = the chart was read with attacking types down and defending types across; if that is wrong, send it again and tick “Its chart has defending types down the side”
on-page-rows_defend = the chart was read with defending types down and attacking types across
on-page-missing_chart = there is no type chart; add types.csv, or choose gen9 under “Type chart to use”
on-page-pairs_read = the chart was read a pair a row, starting with { $first } attacking { $second }, and 1 for any pair left out; if it should be the other way round, send it again and tick “Its chart has defending types down the side”
on-page-types_overruled = the types come from the chart chosen under “Type chart to use”, so their settings here are not used
on-page-only_in_full = these files are read only under the full rules: { $names }
on-page-no_trainers = this pack has no trainers; an Essentials folder has them only under the full rules
on-page-pack_errors = errors in the pack: { $count }; mend them, and send it again
on-page-whose_games = no column says whose games these are; write a name under “Bowler, if the file names none”
on-page-date_order = the dates do not settle whether `{ $text }` has its day or its month first; choose one under “Dates such as 3/4/2026”
