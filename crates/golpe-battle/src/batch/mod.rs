//! Many battles that are stepped at once, for learning.

mod actions;
mod game;
mod layout;
mod observation;

use game::{Ending, Game};
use golpe_odds::Dice;
use observation::{Observer, Tables};

use crate::action::{Action, Actions};
use crate::matchup::Matchup;
use crate::secrets::UsualSets;
use crate::state::TURN_LIMIT;
use crate::{Battle, Choice, Outcome, Setup, Side, Strategy, Team};

const MOST_BATTLES: usize = 1 << 20;

golpe_text::coded! {
    /// Why a batch refuses something. A refusal changes nothing.
    pub enum BatchError {
        NoTeams = "no_teams": "each side needs at least one team",
        MixedPacks = "mixed_packs": "all the teams of a batch must come from one pack",
        Unplayable { reason: String } = "unplayable_team": "a team cannot battle: {reason}",
        BadSize { size: usize, most: usize } = "bad_batch_size": "a batch has from 1 to {most} battles, not {size}",
        BadTurnLimit { turns: u32, most: u32 } = "bad_turn_limit": "the turn limit is from 1 to {most}, not {turns}",
        NoSuchBattle { index: usize } = "no_such_battle": "the batch has no battle at index {index}",
        WrongLength { buffer: String, length: usize, wanted: usize } = "wrong_length":
            "`{buffer}` has {length} values, and needs {wanted}",
        NoSuchAction { seat: usize, action: u8 } = "no_such_action": "seat {seat} was given action {action}, and there is none of that number",
        IllegalAction { seat: usize, action: u8 } = "illegal_action": "seat {seat} was given action {action}, which its mask forbids",
    }
}

/// Many battles, stepped together into buffers that the caller owns.
///
/// A *seat* is a side that the caller plays. Against a bot, battle `i` has seat `i`, which is side A.
/// In self-play it has seats `2 * i` and `2 * i + 1`. Each battle draws its teams from those given.
///
/// A step makes no events and allocates nothing, unless a bot other than [`Strategy::Random`] has to think.
///
/// ```
/// use golpe_battle::{Batch, Buffers, Move, Pack, Rules, Species, Strategy, Team, Type};
///
/// let mut pack = Pack::builder("garden", Rules::Classic);
/// pack.add_type(Type::new("Fire"))?;
/// pack.add_move(Move::new("Ember", "Fire", 40, 25))?;
/// pack.add_species(Species::new("Newt", ["Fire"], 200).with_learnset(["Ember"]))?;
/// let teams = [Team::read(&pack.build(), "Newt")?];
///
/// let mut batch = Batch::new(&teams, &teams, 8, 7)?.with_foe(Some(Strategy::Greedy));
/// let mut observations = vec![0.0; 8 * Batch::FEATURES];
/// let mut masks = vec![0; 8 * Batch::ACTIONS];
/// let (mut rewards, mut terminated, mut truncated) = ([0.0; 8], [false; 8], [false; 8]);
/// for _ in 0..4 {
///     let buffers = Buffers::new(&mut observations, &mut masks, &mut rewards, &mut terminated, &mut truncated);
///     batch.step(&[0; 8], buffers)?;
/// }
/// assert_eq!(terminated, [true; 8]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Batch {
    terms: Terms,
    tables: Tables,
    seed: u64,
    games: Vec<Game>,
}

/// What is the same for every battle of a batch.
#[derive(Debug, Clone)]
struct Terms {
    teams: [Vec<(Team, UsualSets)>; 2],
    foe: Option<Strategy>,
    has_secrets: bool,
    turn_limit: u16,
    has_forfeits: bool,
}

/// Where a [`Batch`] writes. Each has its values for one seat after another.
#[derive(Debug)]
pub struct Buffers<'a> {
    observations: &'a mut [f32],
    masks: &'a mut [i8],
    rewards: &'a mut [f32],
    terminated: &'a mut [bool],
    truncated: &'a mut [bool],
}

impl<'a> Buffers<'a> {
    /// For each seat, there is room for:
    ///
    /// - its [`Batch::FEATURES`] features, each from -1 to 1;
    /// - its mask of [`Batch::ACTIONS`], with 1 for each that is legal;
    /// - its reward: 1 for a win, -1 for a loss, and otherwise 0;
    /// - whether its battle has been decided;
    /// - whether its battle has reached the turn limit.
    pub fn new(
        observations: &'a mut [f32],
        masks: &'a mut [i8],
        rewards: &'a mut [f32],
        terminated: &'a mut [bool],
        truncated: &'a mut [bool],
    ) -> Self {
        Self { observations, masks, rewards, terminated, truncated }
    }

    fn check(&self, seats: usize) -> Result<(), BatchError> {
        check_length("observations", self.observations.len(), seats * Batch::FEATURES)?;
        check_length("masks", self.masks.len(), seats * Batch::ACTIONS)?;
        check_length("rewards", self.rewards.len(), seats)?;
        check_length("terminated", self.terminated.len(), seats)?;
        check_length("truncated", self.truncated.len(), seats)
    }
}

fn check_length(buffer: &str, length: usize, wanted: usize) -> Result<(), BatchError> {
    if length == wanted {
        Ok(())
    } else {
        Err(BatchError::WrongLength { buffer: buffer.to_owned(), length, wanted })
    }
}

impl Terms {
    #[inline]
    fn matchup(&self, teams: [usize; 2]) -> Matchup<'_> {
        let [a, b] = [&self.teams[0][teams[0]].0, &self.teams[1][teams[1]].0];
        Matchup::remembering([a.pack(), b.pack()], [a.members(), b.members()])
    }

    /// The sides that the caller plays.
    #[inline]
    fn seats(&self) -> &'static [Side] {
        if self.foe.is_some() { &[Side::A] } else { &Side::BOTH }
    }
}

impl Batch {
    /// The version of the features and of the numbering of actions. This type keeps it in every release.
    pub const VERSION: u32 = 1;
    /// How many features an observation has, whatever the pack.
    pub const FEATURES: usize = layout::FEATURES;
    /// How many actions there are, whatever the pack.
    pub const ACTIONS: usize = actions::COUNT;
    /// A feature whose name has `id` in it, times this, is the number from 1 of a row of the pack. It is 0
    /// for no row, and for one that has not been shown.
    pub const ID_SCALE: f32 = observation::ID_SCALE;

    /// The name of each feature, in order, such as `move.0.power` and `foe.active.hp`.
    pub fn feature_names() -> Vec<String> {
        layout::feature_names()
    }

    /// The name of each action, in order: 12 moves, 6 switches, 4 moves with Tera, `struggle`, `continue`
    /// and `pass`. A seat that is not asked has only `pass`.
    pub fn action_names() -> Vec<String> {
        (0..Self::ACTIONS as u8).map(actions::name).collect()
    }

    /// The choice that an action stands for, if there is one of this number.
    pub fn choice(action: u8) -> Option<Choice> {
        actions::choice(action)
    }

    /// So many battles of one of the teams `a` against one of `b`, in self-play and with secrets.
    ///
    /// Battle `i` is seeded with `seed + i`, so it plays alike in a batch of any size.
    pub fn new(a: &[Team], b: &[Team], size: usize, seed: u64) -> Result<Self, BatchError> {
        let (Some(first), false) = (a.first(), b.is_empty()) else {
            return Err(BatchError::NoTeams);
        };
        if !(1..=MOST_BATTLES).contains(&size) {
            return Err(BatchError::BadSize { size, most: MOST_BATTLES });
        }
        for team in a.iter().chain(b) {
            if !team.pack().is_clone_of(first.pack()) {
                return Err(BatchError::MixedPacks);
            }
            Setup::new(team, team)
                .map_err(|error| BatchError::Unplayable { reason: error.to_string() })?;
        }
        let teams = [a, b]
            .map(|teams| teams.iter().map(|team| (team.clone(), UsualSets::default())).collect());
        let terms = Terms {
            teams,
            foe: None,
            has_secrets: true,
            turn_limit: TURN_LIMIT,
            has_forfeits: false,
        };
        Ok(Self { terms, tables: Tables::of(first.pack()), seed, games: Vec::new() }.dealt(size))
    }

    fn dealt(mut self, size: usize) -> Self {
        let game = |index| Game::new(&self.terms, Dice::new(self.seed.wrapping_add(index)));
        self.games = (0..size as u64).map(game).collect();
        self
    }

    /// Has a bot play side B or, with `None`, the caller. Every battle starts anew.
    #[must_use]
    pub fn with_foe(mut self, foe: Option<Strategy>) -> Self {
        self.terms.foe = foe;
        let size = self.games.len();
        self.dealt(size)
    }

    /// Says whether each side, the bot included, sees only [what its foe has shown](crate::View::has_secrets).
    /// Every battle starts anew.
    #[must_use]
    pub fn with_secrets(mut self, has_secrets: bool) -> Self {
        self.terms.has_secrets = has_secrets;
        let size = self.games.len();
        self.dealt(size)
    }

    /// Cuts a battle short after so many turns. The rules' own limit, 1,000, is the most.
    pub fn with_turn_limit(mut self, turns: u32) -> Result<Self, BatchError> {
        let limit = u16::try_from(turns).ok().filter(|limit| (1..=TURN_LIMIT).contains(limit));
        self.terms.turn_limit =
            limit.ok_or(BatchError::BadTurnLimit { turns, most: TURN_LIMIT.into() })?;
        Ok(self)
    }

    /// Has an action that its mask forbids lose the battle, where it would be refused.
    #[must_use]
    pub fn with_forfeits(mut self, has_forfeits: bool) -> Self {
        self.terms.has_forfeits = has_forfeits;
        self
    }

    /// How many seats the caller plays.
    pub fn seats(&self) -> usize {
        self.games.len() * self.terms.seats().len()
    }

    /// Starts a battle anew: from a seed, or with the next teams and dice of the seed that it has.
    pub fn restart(&mut self, index: usize, seed: Option<u64>) -> Result<(), BatchError> {
        let game = self.games.get_mut(index).ok_or(BatchError::NoSuchBattle { index })?;
        match seed {
            Some(seed) => *game = Game::new(&self.terms, Dice::new(seed)),
            None => game.restart(&self.terms),
        }
        Ok(())
    }

    /// Writes where every seat stands, as the last step or restart left it.
    pub fn observe(&self, mut buffers: Buffers<'_>) -> Result<(), BatchError> {
        buffers.check(self.seats())?;
        for (index, game) in self.games.iter().enumerate() {
            write(&self.terms, &self.tables, game, &game.matchup(&self.terms), index, &mut buffers);
        }
        Ok(())
    }

    /// Plays an action for each seat, and then writes where each stands.
    ///
    /// A battle that the last step ended starts anew instead, whatever its actions. It gives how many
    /// battles were [forfeited](Self::with_forfeits).
    pub fn step(&mut self, actions: &[u8], mut buffers: Buffers<'_>) -> Result<usize, BatchError> {
        buffers.check(self.seats())?;
        self.check(actions)?;
        let (terms, seats) = (&self.terms, self.terms.seats());
        let mut forfeits = 0;
        for (index, (game, numbers)) in
            self.games.iter_mut().zip(actions.chunks_exact(seats.len())).enumerate()
        {
            let had_ended = game.ending.is_some();
            if had_ended {
                game.restart(terms);
            }
            let matchup = game.matchup(terms);
            if !had_ended {
                let mut chosen = [Some(Action::NONE); 2];
                for (&side, &number) in seats.iter().zip(numbers) {
                    chosen[side as usize] = actions::legal(number, game.state.actions(side));
                }
                if let [Some(a), Some(b)] = chosen {
                    game.play(terms, &matchup, [a, b]);
                } else {
                    game.ending = Some(Ending::Forfeited(chosen.map(|action| action.is_none())));
                    forfeits += 1;
                }
            }
            write(terms, &self.tables, game, &matchup, index, &mut buffers);
        }
        Ok(forfeits)
    }

    fn check(&self, numbers: &[u8]) -> Result<(), BatchError> {
        check_length("actions", numbers.len(), self.seats())?;
        for (seat, &action) in numbers.iter().enumerate() {
            if usize::from(action) >= Self::ACTIONS {
                return Err(BatchError::NoSuchAction { seat, action });
            }
            if !self.terms.has_forfeits
                && let Some((game, side)) = self.seat(seat)
                && game.ending.is_none()
                && actions::legal(action, game.state.actions(side)).is_none()
            {
                return Err(BatchError::IllegalAction { seat, action });
            }
        }
        Ok(())
    }

    fn seat(&self, seat: usize) -> Option<(&Game, Side)> {
        let seats = self.terms.seats();
        Some((self.games.get(seat / seats.len())?, seats[seat % seats.len()]))
    }

    /// Whether a seat's action in the last step was one that its mask forbade.
    pub fn has_forfeited(&self, seat: usize) -> bool {
        self.seat(seat).is_some_and(
            |(game, side)| matches!(game.ending, Some(Ending::Forfeited(by)) if by[side as usize]),
        )
    }

    /// A copy of a battle as it stands, with its dice and its secrets, and with no events.
    pub fn battle(&self, index: usize) -> Result<Battle, BatchError> {
        let game = self.games.get(index).ok_or(BatchError::NoSuchBattle { index })?;
        Ok(game.to_battle(&self.terms))
    }
}

/// Writes where the seats of battle `index` stand.
#[inline]
fn write(
    terms: &Terms,
    tables: &Tables,
    game: &Game,
    matchup: &Matchup,
    index: usize,
    buffers: &mut Buffers,
) {
    let (state, seats) = (&game.state, terms.seats());
    for (seat, &side) in (index * seats.len()..).zip(seats) {
        let knowledge = terms.has_secrets.then_some(&game.knowledge[side.foe() as usize]);
        let observation = &mut buffers.observations[seat * Batch::FEATURES..][..Batch::FEATURES];
        Observer { tables, matchup, state, side, knowledge }.write(observation);

        let mask = &mut buffers.masks[seat * Batch::ACTIONS..][..Batch::ACTIONS];
        mask.fill(0);
        let legal =
            if game.ending.is_some() { Actions::only(Action::NONE) } else { state.actions(side) };
        legal.for_each(|action| mask[usize::from(actions::number(action))] = 1);

        buffers.rewards[seat] = match game.ending {
            Some(Ending::Decided(Outcome::Win(winner))) => {
                if winner == side {
                    1.0
                } else {
                    -1.0
                }
            }
            Some(Ending::Forfeited(by)) if by[side as usize] => -1.0,
            Some(Ending::Forfeited(_)) => 1.0,
            _ => 0.0,
        };
        buffers.truncated[seat] = game.ending == Some(Ending::OutOfTurns);
        buffers.terminated[seat] = game.ending.is_some() && !buffers.truncated[seat];
    }
}
