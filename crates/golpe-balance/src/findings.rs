//! The few things in a report that a designer should look at first.

use std::collections::{HashMap, HashSet};

use golpe_battle::{Category, Creature, Pack, Set, Trainer};
use golpe_text::highest_first;

use crate::sets::move_pool;
use crate::{Entrant, Novelty, Report, Roster, Standing};

/// The most findings of one kind.
const FEW: usize = 2;
/// A game is partly played if more than one in this many of its creatures or moves is amiss.
const MUCH: usize = 3;
/// A move is always picked only if at least this many could have passed it over.
const ENOUGH_LEARNERS: usize = 3;

/// Something to look at. No creature with a [`Caveat`](crate::Caveat) is the subject of one about results.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant says what its field holds")]
pub enum Finding<'r> {
    /// These have no attack that is simulated, and so fight with Struggle.
    #[non_exhaustive]
    Struggling { standings: Vec<&'r Standing> },
    /// Much of the game is not simulated: so many of the moves that the field learns, out of all those,
    /// and these creatures have a caveat.
    #[non_exhaustive]
    NotSimulated { moves: [usize; 2], standings: Vec<&'r Standing> },
    /// These are the most novel of the creatures that the base pack lacks.
    #[non_exhaustive]
    Newcomers { standings: Vec<&'r Standing> },
    /// The base pack lacks these types, and none of its own resists them.
    #[non_exhaustive]
    UnresistedTypes { names: Vec<String> },
    /// No opponent beats it.
    #[non_exhaustive]
    Uncountered { standing: &'r Standing },
    /// It is far stronger or weaker than its stat total predicts.
    #[non_exhaustive]
    Outlier { standing: &'r Standing },
    /// Another of the same types and a like stat total outclasses it.
    #[non_exhaustive]
    Outclassed { standing: &'r Standing },
    /// These cannot learn an attack of their own type.
    #[non_exhaustive]
    NoOwnAttack { standings: Vec<&'r Standing> },
    /// Nobody learns these moves. With a base pack, they are those that it lacks.
    #[non_exhaustive]
    Unlearnt { names: Vec<String> },
}

/// What becomes of a pack's moves, by name.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveUse {
    /// Attacks in the moveset of every entrant that had them to choose among more than it could keep.
    pub always: Vec<String>,
    /// Simulated attacks that entrants can learn, and that none has in its moveset.
    pub never: Vec<String>,
    /// Moves that no species or form of the pack can learn, and no trainer has. Those that a base pack lacks come first.
    pub unlearnt: Vec<String>,
}

impl Report {
    /// The findings about the creatures in focus, the most telling first.
    pub fn findings(&self) -> Vec<Finding<'_>> {
        let base = self.roster.options.base.as_ref();
        let novelty = |standing: &Standing| self.entrant(standing).novelty();
        let newest =
            self.standings().first().map(novelty).filter(|&novelty| novelty <= Novelty::New);
        let newcomers: Vec<_> =
            self.standings().iter().filter(|standing| Some(novelty(standing)) == newest).collect();
        let unresisted =
            base.map(|base| unresisted_types(&self.roster.pack, base)).unwrap_or_default();
        let unarmed: Vec<_> = self
            .standings()
            .iter()
            .filter(|standing| !self.entrant(standing).has_own_attack())
            .collect();
        let mut unlearnt = self.move_use().unlearnt;
        unlearnt.retain(|name| base.is_none_or(|base| base.get_move(name).is_none()));

        let mut findings = Vec::from_iter(self.shortfall());
        if !newcomers.is_empty() {
            findings.push(Finding::Newcomers { standings: newcomers });
        }
        if !unresisted.is_empty() {
            findings.push(Finding::UnresistedTypes { names: unresisted });
        }
        findings.extend(self.verdicts());
        if !unarmed.is_empty() {
            findings.push(Finding::NoOwnAttack { standings: unarmed });
        }
        if !unlearnt.is_empty() {
            findings.push(Finding::Unlearnt { names: unlearnt });
        }
        findings
    }

    /// What there is to say if much of the game is not played.
    fn shortfall(&self) -> Option<Finding<'_>> {
        let those = |is_amiss: fn(&Entrant) -> bool| -> Vec<_> {
            self.field().iter().filter(|standing| is_amiss(self.entrant(standing))).collect()
        };
        let struggling = those(|entrant| entrant.creature().moves().is_empty());
        if MUCH * struggling.len() > self.field().len() {
            return Some(Finding::Struggling { standings: struggling });
        }
        let marked = those(|entrant| !entrant.caveats().is_empty());
        let species = self.entrants().iter().map(|entrant| entrant.creature().species());
        let learnt: HashSet<_> =
            species.flat_map(|species| species.learnset().chain(species.moveset())).collect();
        let lost = learnt
            .iter()
            .filter_map(|name| self.roster.pack.get_move(name))
            .filter(|known| !known.is_supported())
            .count();
        let is_much = MUCH * marked.len() > self.field().len() || MUCH * lost > learnt.len();
        is_much.then_some(Finding::NotSimulated { moves: [lost, learnt.len()], standings: marked })
    }

    /// The findings that rest on results, which are about creatures with no caveat.
    fn verdicts(&self) -> Vec<Finding<'_>> {
        let trusted = || {
            self.standings().iter().filter(|standing| self.entrant(standing).caveats().is_empty())
        };
        let uncountered =
            trusted().filter(|standing| standing.is_uncountered && standing.win_rate > 0.5);
        let mut findings: Vec<_> =
            uncountered.take(FEW).map(|standing| Finding::Uncountered { standing }).collect();

        let surprise = |standing: &Standing| standing.main_rate() - standing.predicted;
        let is_armed = |standing: &&Standing| !self.entrant(standing).creature().moves().is_empty();
        let mut outliers: Vec<_> =
            trusted().filter(|standing| standing.is_outlier).filter(is_armed).collect();
        highest_first(&mut outliers, |standing| surprise(standing).abs());
        highest_first(&mut outliers, |standing| -f64::from(self.entrant(standing).novelty() as u8));
        let (strong, weak): (Vec<_>, Vec<_>) =
            outliers.into_iter().partition(|standing| surprise(standing) > 0.0);
        let far = strong.into_iter().take(FEW).chain(weak.into_iter().take(FEW));
        findings.extend(far.map(|standing| Finding::Outlier { standing }));

        let is_replaced = |standing: &&Standing| {
            standing
                .outclassed_by
                .is_some_and(|by| self.entrants()[by].is_peer_of(self.entrant(standing)))
        };
        findings.extend(
            trusted()
                .filter(is_replaced)
                .take(FEW)
                .map(|standing| Finding::Outclassed { standing }),
        );
        findings
    }

    /// Which moves are always picked, never picked, or never learnt.
    pub fn move_use(&self) -> MoveUse {
        let Roster { pack, options, .. } = &self.roster;
        let mut choices: HashMap<&str, Choices> = HashMap::new();
        for entrant in self.entrants() {
            let species = entrant.creature().species();
            let pool = move_pool(
                species,
                options.level,
                pack.is_full() && options.moves.is_by_level(options.level),
            );
            let had_choice = pool.len() > entrant.creature().moves().len();
            let kept: Vec<_> = entrant
                .creatures()
                .flat_map(Creature::moves)
                .map(|known| known.name().as_str())
                .collect();
            for name in pool {
                let choices = choices.entry(name).or_default();
                choices.offered += 1;
                choices.chosen += usize::from(had_choice && kept.contains(&name));
                choices.passed_over += usize::from(!kept.contains(&name));
            }
        }
        let whole = options.whole.as_ref().unwrap_or(pack);
        let learnt = learnt_moves(whole);
        let mut found = MoveUse::default();
        // Struggle is a rule, which packs often list among their moves.
        for listed in pack
            .moves()
            .iter()
            .filter(|listed| golpe_text::key(listed.name().as_str()) != "struggle")
        {
            let name = listed.name().as_str();
            let is_attack = listed.is_supported() && listed.category() != Category::Status;
            let Choices { offered, chosen, passed_over } =
                choices.get(name).copied().unwrap_or_default();
            if !learnt.contains(name) && !is_brought_by_an_effect(whole, name) {
                found.unlearnt.push(name.to_owned());
            } else if is_attack && passed_over == 0 && chosen >= ENOUGH_LEARNERS {
                found.always.push(name.to_owned());
            } else if is_attack && offered > 0 && passed_over == offered {
                found.never.push(name.to_owned());
            }
        }
        let is_new =
            |name: &String| options.base.as_ref().is_none_or(|base| base.get_move(name).is_none());
        highest_first(&mut found.unlearnt, |name| is_new(name).into());
        found
    }
}

/// How many entrants could know a move, how many kept it among more than they could, and how many did not.
#[derive(Clone, Copy, Default)]
struct Choices {
    offered: usize,
    chosen: usize,
    passed_over: usize,
}

/// The moves that some species, form or trainer's creature has.
fn learnt_moves(pack: &Pack) -> HashSet<&str> {
    let of_species =
        pack.species().iter().flat_map(|species| species.learnset().chain(species.moveset()));
    let of_trainers =
        pack.trainers().iter().flat_map(Trainer::sets).filter_map(Set::moves).flatten();
    of_species.chain(of_trainers).collect()
}

fn is_brought_by_an_effect(pack: &Pack, name: &str) -> bool {
    pack.species().iter().any(|species| species.effect().contains(name))
}

fn unresisted_types(pack: &Pack, base: &Pack) -> Vec<String> {
    let names = pack.types().iter().filter(|it| !it.is_pseudo()).map(|it| it.name().to_string());
    let (stock, new): (Vec<_>, Vec<_>) = names.partition(|name| base.get_type(name).is_some());
    let is_unresisted = |name: &String| {
        stock.iter().all(|it| pack.effectiveness(name, &[it]).is_ok_and(|times| times >= 1.0))
    };
    new.into_iter().filter(is_unresisted).collect()
}
