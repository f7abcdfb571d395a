leagues = Leagues
week = Week
week-number = Week { $number }
night_games = Games a night
start-friends = A few bowlers
start-teams = Two teams
team-name-of = Name of team { $number }
team-against = { $first } v { $second }
role = Plays as
role-bowler = Bowler
role-blind = Blind
role-vacancy = Vacancy
roles-about = A blind is an absent bowler, and needs an average. A vacancy needs no name. A league keeps its teams, so that you type them only once.
series-search = Search by bowler, team, league, place, date or week
series-deleted-only = Deleted series
series-find = Search
series-none-found = No series has all of those words.

sheet-keys = Keys
sheet-conflict = Another device scored this first. Look at the sheet before you go on.
sheet-impossible = That ball is not possible here.
sheet-dropped = Not entered:
sheet-waiting = Waiting to be saved:
sheet-stay = Stay
sheet-take-turns = Take turns
deck-open = Pins left
redo = Redo
step-undone = Undone: { $step }.
step-redone = Redone: { $step }.
step-ball = { $name }'s { $mark } in frame { $frame }
step-correction = the correction of { $name }'s frame { $frame }
step-game = the entry of { $name }'s whole game { $game }
step-deletion = the deletion of { $name }'s game { $game }
step-addition = the addition of { $name }'s game { $game }
step-deletions = the deletion of the series
step-additions = the addition of game { $game }
step-details = a change to the line-up or the details
team-finished = This team has finished
extra-game = An extra game
winner-handicap = With handicap, { $names } { $count ->
        [one] wins
       *[other] tie
    } with { $score }.
winner-scratch = Scratch, { $names } { $count ->
        [one] wins
       *[other] tie
    } with { $score }.
winner-night = The night's points: { $first } { $won }, { $second } { $lost }.
needs-level = The teams are level.
needs-to-lead = To lead, { $team } must gain { $pins } pins on the other team.
needs-to-win = To win, { $team } must add { $pins } pins. One fewer ties.
needs-too-many = A gap of { $gap } is more than { $team } can still make up.
scratch = Scratch
handicap = Handicap
to-win-scratch = To win scratch
points = Points
points-game = Points, this game
points-night = Points, tonight
handicap-worked = Handicap { $handicap } = ({ $basis } − { $average }) × { $percent }%
handicap-given = Handicap { $handicap }, as given
handicap-lacking = No average, and so no handicap: { $names }.
handicap-give = Give an average
handicap-figure = Handicap, if not from the average
handicap-again = Take the averages and the terms from the league again
line-more = Total, paste and more
line-absent = Absent: score a blind
line-arrived = Has arrived
line-substitute = Substitute or average
game-deleted = { $name }'s game is deleted.
game-restore = Restore
series-edit = Line-up and details
series-back = Back to the sheet
series-save = Save
series-delete = Delete this series
series-delete-about = A deleted series counts nowhere. You can find it under Deleted series, and restore it.
series-is-deleted = This series is deleted.
series-restore = Restore it
line-up = Line-up
line-up-about = For a substitute or a vacancy that is filled, type the new name. Unless you choose under From, the new bowler takes the games that are not over, and a corrected average holds for all of a bowler's games. An empty average is the bowler's own in this league. The sheet's Undo takes back any of these changes.
line-from = From
line-from-usual = Automatic
line-add = Add a bowler
odds-basis-few = An estimate from a typical { $average } average, since { $games ->
        [one] one saved game is
       *[other] { $games } saved games are
    } too few to go by alone.

leagues-about = A league keeps its teams, its terms and its schedule. Each week then starts with one tap, and the standings keep themselves.
no-leagues = There is no league yet. Make one, or import a file that has a League column.
league-new = A new league
league-edit = Teams and terms
league-terms = Terms
league-terms-about = With no number of weeks, all teams meet twice. New points count for the whole season. A new basis, percent, blind or vacancy counts from the next night on.
league-teams-about = Write a team's bowlers one to a line, in their order, each with a comma and an entering average. A team that is smaller than the largest has vacancies.
league-more-teams = Room for more teams
league-print = Print
league-summary = Handicap { $percent }% of { $basis }{ $week ->
        [0] {""}
       *[other] , to week { $week }
    }
league-no-teams = This league has no teams yet. Give it some, or import a file with the columns Team and Opponent.
league-schedule = The whole schedule
league-start = Start
league-start-of = Start week { $week }: { $first } v { $second }
league-bowlers = Bowlers
league-bowlers-about = The handicap is the one for next week. A bowler with no games has the entering average. Blinds and vacancies are not counted.
standings = Standings
points-won = Won
points-lost = Lost
pins = Pins
pins-with-handicap = Pins with hcp
team-members-of = Bowlers of team { $number }
team-rests = This week's rest: { $team }
team-none = No team
blind_penalty = A blind's penalty
vacancy_score = A vacancy's score
weeks = Weeks
game_points = Points for a game
total_points = Points for total pins

history-games = Latest games
history-all-series = All series
merge-other = Another spelling of this bowler
merge = Merge it into this one
merge-also = Also known as { $name }
merge-separate = Not the same bowler

import-preview = Preview
import-is-preview = Preview: nothing is stored yet
import-confirm = Import these games
import-changes-nothing = This file would change nothing.
import-sample = The first new games
import-dry-run = This was a dry run, so nothing was stored.
imported-replaced = Replaced: { $count }.
count-new = New
count-replaced = Replaced
imports = Earlier imports
import-did = Added: { $added }. Changed: { $changed }.
import-undone = Undone
import-undo-about = Undoing an import deletes the games that it added, and gives back the scores that it replaced. The latest goes first.
